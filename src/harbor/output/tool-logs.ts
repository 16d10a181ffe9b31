/** Reads the logs of MCP calls and of page tools. A task can write to both. */
import { basename } from "node:path";
import { CALL_LOG_DIR, callsIn, NESTED_CALL_LOG, STDERR_DIR, textOf } from "../../formats/logs.js";
import type { LoggedCall, NestedCallLine, ServerLog } from "../../formats/logs.js";
import { PAGE_LOG, pageCallsIn, ranIn, whyUnobserved } from "../../formats/page-log.js";
import type { PageLogLine } from "../../formats/page-log.js";
import type { CallStep, TrialSummary } from "../../formats/record.js";
import { isTable } from "../../util/hash.js";
import { instantOf, millisOf } from "./time.js";
import { foldersIn, listedIn, readLog, readLogFile } from "./trial-dir.js";

type Offers = Pick<TrialSummary, "offeredTools" | "hiddenTools" | "pageTools">;

export interface ToolLogs {
  /** Each is null when the trial has no such log. `picture` holds the id in the picture log. */
  mcp: CallStep[] | null;
  page: CallStep[] | null;
  /** How many of `page` the browser saw while no MCP call was open. */
  apart: number;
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
  const lines = attempt("pageTools", () => readLog<NestedCallLine>(agentDirs, NESTED_CALL_LOG));
  const seen = attempt("pageTools", () => readBrowserLog(agentDirs));
  const lost = lines?.find((line) => line.event === "lost");
  const mcp = logs && attempt("calls", () => callsIn(logs));
  const page = attempt("pageTools", () => pageCallsIn(seen ?? [], lines ?? [])) ?? [];
  return {
    mcp: mcp && attempt("calls", () => stepsOf(mcp, "mcp")),
    // That no page's tool was called does not show that an agent with no other log made no call.
    page: lines || page.length > 0 ? attempt("pageTools", () => stepsOf(page, "page")) : null,
    apart: page.filter((call) => call.seen && !mcp?.some((outer) => ranIn(call, outer))).length,
    servers: attempt("calls", () => serversOf(agentDirs, logs ?? [])) ?? [],
    offers:
      attempt("offeredTools", () => offersIn(logs ?? [], lines, seen)) ?? offersIn([], null, null),
    lost: lost && String(lost.reason),
  };
}

function readMcpLogs(agentDirs: string[]): ServerLog[] | null {
  if (foldersIn(agentDirs, CALL_LOG_DIR).length === 0) return null;
  return listedIn(agentDirs, CALL_LOG_DIR)
    .filter((path) => path.endsWith(".jsonl"))
    .map((path) => ({ server: basename(path, ".jsonl"), lines: readLogFile(path) }));
}

/** A server whose call log was deleted still has its stderr. */
function serversOf(agentDirs: string[], logs: ServerLog[]): string[] {
  const withStderr = listedIn(agentDirs, STDERR_DIR).map((path) => basename(path, ".log"));
  return [...new Set([...logs.map(({ server }) => server), ...withStderr])];
}

/** Every browser is watched, but the log says nothing of an arm that neither offers nor calls tools. */
function readBrowserLog(agentDirs: string[]): PageLogLine[] | null {
  const lines = readLog<PageLogLine>(agentDirs, PAGE_LOG);
  const matters = (line: PageLogLine): boolean =>
    line.event === "call" || (line.event === "watching" && line.offered);
  return lines?.some(matters) ? lines : null;
}

function offersIn(
  logs: ServerLog[],
  pageLines: NestedCallLine[] | null,
  seen: PageLogLine[] | null,
): Offers {
  const lists = logs.flatMap(({ lines }) => lines).filter((line) => line.event === "tools");
  const ofServers = lists
    .flatMap(({ tools }) => tools)
    .filter(isTable)
    .map(
      (tool) =>
        [String(tool.name), { via: "mcp", definitionChars: JSON.stringify(tool).length }] as const,
    );
  const registrations = (pageLines ?? []).filter((line) => line.event === "registered");
  const registered = registrations.flatMap(({ namespace, tools }) =>
    Array.isArray(tools) ? tools.map((tool) => ({ namespace, tool })) : [],
  );
  const own = (seen ?? [])
    .filter((line) => line.event === "tool")
    .filter(({ tool }) => !registered.some((other) => other.tool === tool));
  const ofPages = [...registered, ...own]
    .map(({ namespace, tool }) => `${namespace}/${tool}`)
    .sort()
    .map((name) => [name, { via: "page", definitionChars: null }] as const);
  const unobserved = whyUnobserved(seen ?? [], pageLines ?? []);
  return {
    offeredTools: Object.fromEntries<Offers["offeredTools"][string]>([...ofServers, ...ofPages]),
    hiddenTools: [...new Set(lists.flatMap(({ hidden }) => hidden ?? []).map(String))],
    pageTools: (pageLines ?? seen) && {
      reregistrations: Math.max(0, registrations.length - 1),
      unobserved: unobserved ? String(unobserved) : null,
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

function durationOf({ durationMs }: LoggedCall): number | null {
  const isPlausible = typeof durationMs === "number" && durationMs >= 0 && durationMs < 2 ** 31;
  return isPlausible ? durationMs : null;
}
