/** The JSON-lines logs that programs write in the agent's folder, and how to read them back. */
import { closeSync, existsSync, fstatSync, openSync } from "node:fs";
import { readdirSync, readFileSync, readSync } from "node:fs";
import { basename, join } from "node:path";
import { isTable } from "../util/hash.js";
import { parseJson } from "../util/json.js";

/** Holds `<server>.jsonl`, created empty before the agent starts. */
export const CALL_LOG_DIR = "mcp-calls";
/** Holds `<server>.log`: what that server wrote to stderr, in set-up and then under the agent. */
export const STDERR_DIR = "mcp-stderr";
/** Far more than a record keeps, so that redaction sees a secret of many lines whole. */
export const STDERR_BYTES = 64 * 1024;
/** Written by a toolset whose tools call a page's tools. */
export const NESTED_CALL_LOG = "site-tools.jsonl";
/** An agent's requests to its model. model-log.ts has its lines. */
export const MODEL_LOG = "model-calls.jsonl";
/** Each value that the browser saw in a password, card or one-time-code field. No record holds it. */
export const TYPED_SECRETS_LOG = "typed-secrets.jsonl";

export interface TypedSecretLine {
  value: string;
}

export interface ToolDefinition {
  name: string;
  description?: string;
  inputSchema: unknown;
}

/** A call is logged when it starts, so that one cut short by a kill is still there. */
export type CallLogLine =
  /** Whenever the list that the agent gets changes. `hidden` names the tools kept from it so far. */
  | { event: "tools"; at: string; tools: ToolDefinition[]; hidden: string[] }
  | { event: "call"; id: string; tool: string; arguments: unknown; at: string }
  | { event: "result"; id: string; result?: unknown; error?: unknown; durationMs: number };

export type NestedCallLine =
  /** Every line of this kind after the first is a re-registration. */
  | {
      event: "registered";
      namespace: string;
      tools: string[];
      inputSchemas?: Record<string, unknown>;
      at: string;
    }
  | {
      event: "call";
      namespace: string;
      tool: string;
      arguments?: unknown;
      ok: boolean;
      /** The status, and the error text of a call that failed. */
      outcome: string;
      at: string;
      durationMs: number;
    }
  | { event: "unobserved"; reason: string; at: string }
  /** From here on, a cell or a call is under way whose calls are not in the log yet, or none is. */
  | { event: "pending"; isPending: boolean }
  /** A call of the agent's ran without the tools, as they could not be registered again. */
  | { event: "lost"; reason: string; at: string };

export interface LoggedCall {
  /** Its id in the call log. A nested call has none. */
  id?: string;
  server: string;
  tool: string;
  arguments: unknown;
  at: string;
  /** The MCP result or the JSON-RPC error. Like the two below, null while unanswered. */
  result: unknown;
  ok: boolean | null;
  durationMs: number | null;
}

/** Whether a request to a model that failed with this status may well succeed later. */
export function isOutage(status: number | null): boolean {
  return status === null || status === 408 || status === 429 || status >= 500;
}

/** The objects in a JSON-lines file. A line cut short by a kill is passed over. */
export function readJsonLines<T>(path: string): T[] {
  return readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .flatMap((line) => (parseJson(line) as T | undefined) ?? []);
}

/** The last `STDERR_BYTES` of a file, less a line that is cut: half a secret cannot be recognised. */
export function readEnd(path: string): string {
  const file = openSync(path, "r");
  try {
    const start = Math.max(0, fstatSync(file).size - STDERR_BYTES);
    const bytes = Buffer.alloc(STDERR_BYTES);
    const text = bytes.toString("utf8", 0, readSync(file, bytes, 0, STDERR_BYTES, start));
    return start === 0 ? text : text.replace(/^(?:[^\n]*\n(?=[^])|\S*)/, "");
  } finally {
    closeSync(file);
  }
}

/** Every logged call in starting order, or null when the trial has no call log. */
export function readCalls(agentDir: string): LoggedCall[] | null {
  const logs = readCallLogs(agentDir);
  return logs && callsIn(logs);
}

/** Each server's lines, or null when the trial has no call log. */
export function readCallLogs(agentDir: string): ServerLog[] | null {
  const dir = join(agentDir, CALL_LOG_DIR);
  if (!existsSync(dir)) return null;
  return readdirSync(dir)
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => ({ server: basename(name, ".jsonl"), lines: readJsonLines(join(dir, name)) }));
}

export interface ServerLog {
  server: string;
  lines: CallLogLine[];
}

export function callsIn(logs: ServerLog[]): LoggedCall[] {
  return logs.flatMap(callsOfServer).sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

function callsOfServer({ server, lines }: ServerLog): LoggedCall[] {
  const calls = new Map<string, LoggedCall>();
  for (const line of lines) {
    if (line.event === "tools") continue;
    if (line.event === "call") {
      const started = { server, tool: String(line.tool), arguments: line.arguments, at: line.at };
      calls.set(line.id, { ...started, id: line.id, result: null, ok: null, durationMs: null });
      continue;
    }
    const call = calls.get(line.id);
    if (!call) continue;
    call.result = line.error ?? line.result ?? null;
    call.ok = line.error === undefined && !(line.result as { isError?: boolean } | null)?.isError;
    call.durationMs = line.durationMs;
  }
  return [...calls.values()];
}

/** ATIF or MCP content as text. Pictures and sound cannot be redacted, so only their kind is kept. */
export function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (content === null || content === undefined) return "";
  if (Array.isArray(content)) return content.map(textOf).join("\n");
  if (isTable(content)) {
    if (content.type === "image" || content.type === "audio") return `[${content.type}]`;
    if (content.type === "text" && typeof content.text === "string") return content.text;
    if (Array.isArray(content.content) && content.content.length > 0)
      return withStructured(textOf(content.content), content.structuredContent);
  }
  return JSON.stringify(content);
}

/** Some clients show the model a result's `structuredContent`. Most servers repeat it in the text. */
function withStructured(text: string, structured: unknown): string {
  if (structured === undefined || structured === null) return text;
  const json = JSON.stringify(structured);
  // Python's servers wrap a value that is not an object as `{ result }`.
  const wrapped = isTable(structured) && Object.keys(structured).length === 1 && structured.result;
  const copies = [
    json,
    typeof wrapped === "string" ? wrapped : JSON.stringify(wrapped || structured),
  ];
  const tight = (one: string): string => one.replace(/\s+/g, "");
  return copies.some((copy) => tight(text).includes(tight(copy))) ? text : `${text}\n${json}`;
}
