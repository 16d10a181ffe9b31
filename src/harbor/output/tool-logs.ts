/** Reads the logs of MCP calls and of page tools. A task can write to both. */
import { lstatSync, readdirSync } from "node:fs";
import { basename, sep } from "node:path";
import { CALL_LOG_DIR, callsIn, NESTED_CALL_LOG } from "../../formats/logs.js";
import { readCallLogs, readJsonLines, STDERR_DIR } from "../../formats/logs.js";
import type { LoggedCall, NestedCallLine, ServerLog } from "../../formats/logs.js";
import type { CallStep, TrialSummary } from "../../formats/record.js";
import { MIB } from "../../util/files.js";
import { isTable } from "../../util/hash.js";
import { instantOf, millisOf } from "./time.js";
import { textOf } from "./trajectory.js";
import { isOwn, MAX_OUTPUT_BYTES } from "./trial-dir.js";

type Offers = Pick<TrialSummary, "offeredTools" | "hiddenTools" | "pageTools">;

export interface ToolLogs {
  /** Each is null when the trial has no such log. `picture` holds the id in the picture log. */
  mcp: CallStep[] | null;
  page: CallStep[] | null;
  /** The servers whose calls were to be logged. */
  servers: string[];
  offers: Offers;
  /** Why the agent had to work without the tools on offer, if it had to. */
  lost: string | undefined;
}

/** `attempt` gives null for a field that cannot be read. */
export function readToolLogs(
  agentDirs: string[],
  attempt: <T>(field: string, read: () => T) => T | null,
): ToolLogs {
  const logs = attempt("calls", () => readMcpLogs(agentDirs));
  const lines = attempt("pageTools", () => readPageLog(agentDirs));
  const lost = lines?.find((line) => line.event === "lost");
  return {
    mcp: logs && attempt("calls", () => stepsOf(callsIn(logs), "mcp")),
    page: lines && attempt("pageTools", () => stepsOf(pageCallsIn(lines), "page")),
    servers: attempt("calls", () => serversOf(agentDirs, logs ?? [])) ?? [],
    offers: attempt("offeredTools", () => offersIn(logs ?? [], lines)) ?? offersIn([], null),
    lost: lost && String(lost.reason),
  };
}

function readMcpLogs(agentDirs: string[]): ServerLog[] | null {
  const logged = agentDirs.filter((dir) => isOwn(dir + sep + CALL_LOG_DIR, "folder"));
  if (logged.length === 0) return null;
  return logged.flatMap((dir) => {
    const logs = dir + sep + CALL_LOG_DIR;
    for (const name of readdirSync(logs)) checkLog(logs + sep + name);
    return readCallLogs(dir) ?? [];
  });
}

/** A server whose call log was deleted still has its stderr. */
function serversOf(agentDirs: string[], logs: ServerLog[]): string[] {
  const withStderr = agentDirs
    .map((dir) => dir + sep + STDERR_DIR)
    .flatMap((dir) => (isOwn(dir, "folder") ? readdirSync(dir) : []))
    .map((name) => basename(name, ".log"));
  return [...new Set([...logs.map(({ server }) => server), ...withStderr])];
}

function readPageLog(agentDirs: string[]): NestedCallLine[] | null {
  const logs = agentDirs.map((dir) => dir + sep + NESTED_CALL_LOG).filter((p) => isOwn(p, "file"));
  if (logs.length === 0) return null;
  logs.forEach(checkLog);
  return logs.flatMap((path) => readJsonLines<NestedCallLine>(path));
}

function offersIn(logs: ServerLog[], pageLines: NestedCallLine[] | null): Offers {
  const lists = logs.flatMap(({ lines }) => lines).filter((line) => line.event === "tools");
  const ofServers = lists
    .flatMap(({ tools }) => tools)
    .filter(isTable)
    .map(
      (tool) =>
        [String(tool.name), { via: "mcp", definitionChars: JSON.stringify(tool).length }] as const,
    );
  const registrations = (pageLines ?? []).filter((line) => line.event === "registered");
  const ofPages = registrations
    .flatMap(({ namespace, tools }) =>
      Array.isArray(tools) ? tools.map((tool) => `${namespace}/${tool}`) : [],
    )
    .sort()
    .map((name) => [name, { via: "page", definitionChars: null }] as const);
  const unobserved = pageLines?.find((line) => line.event === "unobserved");
  return {
    offeredTools: Object.fromEntries<Offers["offeredTools"][string]>([...ofServers, ...ofPages]),
    hiddenTools: [...new Set(lists.flatMap(({ hidden }) => hidden ?? []).map(String))],
    pageTools: pageLines && {
      reregistrations: Math.max(0, registrations.length - 1),
      unobserved: unobserved ? String(unobserved.reason) : null,
    },
  };
}

/** Our programs stamp every call, so a line without a time is not theirs. */
function stepsOf(calls: LoggedCall[], via: CallStep["via"]): CallStep[] {
  return calls
    .filter((call) => millisOf(call.at) !== null)
    .map((call) => ({
      kind: "call",
      via,
      server: call.server,
      tool: call.tool,
      arguments: JSON.stringify(call.arguments ?? {}),
      result: call.ok === null ? null : textOf(call.result),
      ok: call.ok,
      startedAt: instantOf(call.at),
      durationMs: durationOf(call),
      picture: call.id,
    }));
}

function pageCallsIn(lines: NestedCallLine[]): LoggedCall[] {
  return lines
    .filter((line) => line.event === "call")
    .map((line) => ({
      server: String(line.namespace),
      tool: String(line.tool),
      arguments: line.arguments,
      at: line.at,
      result: line.outcome,
      ok: line.ok === true,
      durationMs: line.durationMs,
    }));
}

function durationOf({ durationMs }: LoggedCall): number | null {
  const isPlausible = typeof durationMs === "number" && durationMs >= 0 && durationMs < 2 ** 31;
  return isPlausible ? durationMs : null;
}

export function checkLog(path: string): void {
  const stats = lstatSync(path);
  if (!stats.isFile()) throw new Error("the log is not a plain file.");
  if (stats.size > MAX_OUTPUT_BYTES) {
    throw new Error(`the log is over the limit of ${MAX_OUTPUT_BYTES / MIB} MiB.`);
  }
}
