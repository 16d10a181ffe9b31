/** What set-up leaves for `mcp-call-log`, and how a server is started behind it. */
import { CALL_LOG_DIR } from "../../formats/logs.js";
import { inTask } from "./task.js";

export function callLogFile(server: string): string {
  return inTask(`/logs/agent/${CALL_LOG_DIR}/${server}.jsonl`);
}

/** The variables that the server needs. Agents forward few of their own. */
export function serverEnvFile(server: string): string {
  return inTask(`/opt/bench/servers/${server}.json`);
}

export function behindCallLog(server: { name: string; command: string; args?: string[] }): {
  name: string;
  command: string;
  args: string[];
} {
  const { name, command, args = [] } = server;
  return { name, command: "mcp-call-log", args: ["--name", name, "--", command, ...args] };
}
