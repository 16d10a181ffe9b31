/** What set-up leaves for `mcp-call-log`, and where that writes. */
import { existsSync, readFileSync } from "node:fs";
import type { ToolRules } from "../../formats/plan.js";
import { TOOL_RULES_FILE } from "../../formats/tool-rules.js";
import { CALL_LOG_DIR, STDERR_DIR } from "../../formats/logs.js";
import { inTask, taskFile } from "./task.js";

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

/** Where set-up offers the server that it has started. */
export function serverSocket(server: string): string {
  return inTask(`/opt/bench/servers/${server}.sock`);
}

export function toolRulesOf(server: string): ToolRules | undefined {
  const file = taskFile(TOOL_RULES_FILE);
  if (!existsSync(file)) return undefined;
  return (JSON.parse(readFileSync(file, "utf8")) as Record<string, ToolRules>)[server];
}
