/** What set-up leaves for `mcp-call-log`, and where that writes. */
import { CALL_LOG_DIR, STDERR_DIR } from "../../formats/logs.js";
import { inTask } from "./task.js";

export function callLogFile(server: string): string {
  return inTask(`/logs/agent/${CALL_LOG_DIR}/${server}.jsonl`);
}

export function stderrFile(server: string): string {
  return inTask(`/logs/agent/${STDERR_DIR}/${server}.log`);
}

/** The variables that the server needs. Agents forward few of their own. */
export function serverEnvFile(server: string): string {
  return inTask(`/opt/bench/servers/${server}.json`);
}
