/** Turns the logs of direct and nested calls into a record's fields. A task can write to both. */
import { lstatSync, readdirSync } from "node:fs";
import { sep } from "node:path";
import { nestedName } from "../../formats/calls.js";
import type { CallCounts, CallLists, ToolTallies } from "../../formats/calls.js";
import { CALL_LOG_DIR, NESTED_CALL_LOG, readCalls, readJsonLines } from "../../formats/logs.js";
import type { LoggedCall, NestedCallLine } from "../../formats/logs.js";
import type { ToolCall } from "../../formats/record.js";
import { MIB } from "../../util/files.js";
import { groupBy } from "../../util/group.js";
import { instantOf, millisOf } from "./time.js";
import { textOf } from "./trajectory.js";
import { isOwn, MAX_OUTPUT_BYTES } from "./trial-dir.js";

export interface ToolLogs {
  counts: CallCounts;
  /** When the first call started. */
  firstAt: string | undefined;
  /** Why the agent had to work without the tools on offer, if it had to. */
  lost: string | undefined;
  lists(): CallLists;
  /** The log's id of each direct call, in the order of the list. */
  ids(): unknown[];
}

/** `attempt` gives null for a field that cannot be read. */
export function readToolLogs(
  agentDirs: string[],
  attempt: <T>(field: string, read: () => T) => T | null,
): ToolLogs {
  const direct = attempt("calls", () => readCallLog(agentDirs));
  const lines = attempt("siteTools", () => readNestedLog(agentDirs));
  const lost = lines?.find((line) => line.event === "lost");
  return {
    counts: { calls: direct && countCalls(direct), siteTools: lines && countNested(lines) },
    firstAt: direct?.[0]?.at,
    lost: lost && String(lost.reason),
    ids: () => direct?.map(({ id }) => id) ?? [],
    lists: () => ({
      calls: attempt("detail.calls", () => direct?.map(toolCallOf)) ?? [],
      siteToolCalls:
        attempt("detail.siteToolCalls", () => nestedCallsOf(lines ?? []).map(toolCallOf)) ?? [],
    }),
  };
}

/** Null when the trial has no call log. */
function readCallLog(agentDirs: string[]): LoggedCall[] | null {
  const logged = agentDirs.filter((dir) => isOwn(dir + sep + CALL_LOG_DIR, "folder"));
  if (logged.length === 0) return null;
  return logged
    .flatMap((dir) => {
      const logs = dir + sep + CALL_LOG_DIR;
      for (const name of readdirSync(logs)) checkLog(logs + sep + name);
      return readCalls(dir) ?? [];
    })
    .filter(isTimed);
}

/** Null when the trial has no log of nested calls. */
function readNestedLog(agentDirs: string[]): NestedCallLine[] | null {
  const logs = agentDirs.map((dir) => dir + sep + NESTED_CALL_LOG).filter((p) => isOwn(p, "file"));
  if (logs.length === 0) return null;
  logs.forEach(checkLog);
  return logs.flatMap((path) => readJsonLines<NestedCallLine>(path));
}

function countCalls(calls: LoggedCall[]): NonNullable<CallCounts["calls"]> {
  const answered = calls.filter((call) => call.ok !== null);
  const last = answered.reduce(
    (latest, call) => Math.max(latest, millisOf(call.at)! + (durationOf(call) ?? 0)),
    -Infinity,
  );
  return {
    total: calls.length,
    byTool: tally(calls, true),
    pending: calls.length - answered.length,
    lastReturnedAt: answered.length > 0 ? new Date(last).toISOString() : null,
  };
}

function countNested(lines: NestedCallLine[]): NonNullable<CallCounts["siteTools"]> {
  const registrations = lines.filter((line) => line.event === "registered");
  const names = registrations.flatMap(({ namespace, tools }) =>
    Array.isArray(tools) ? tools.map((tool) => `${namespace}/${tool}`) : [],
  );
  const calls = nestedCallsOf(lines).map((call) => ({ ...call, tool: nestedName(call) }));
  const unobserved = lines.find((line) => line.event === "unobserved");
  return {
    registered: [...new Set(names)].sort(),
    reregistrations: Math.max(0, registrations.length - 1),
    // The log of a nested call holds its status, not what it returned.
    byTool: tally(calls, false),
    unobserved: unobserved ? String(unobserved.reason) : null,
  };
}

function toolCallOf(call: LoggedCall): ToolCall {
  return {
    server: call.server,
    tool: call.tool,
    arguments: JSON.stringify(call.arguments ?? {}),
    result: call.ok === null ? null : textOf(call.result),
    ok: call.ok,
    startedAt: instantOf(call.at)!,
    durationMs: durationOf(call),
  };
}

function nestedCallsOf(lines: NestedCallLine[]): LoggedCall[] {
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
    }))
    .filter(isTimed);
}

function tally(calls: LoggedCall[], hasResults: boolean): ToolTallies {
  const tallies = [...groupBy(calls, (call) => call.tool)].map(([tool, own]) => {
    const answered = own.filter((call) => call.ok !== null);
    const counts: ToolTallies[string] = {
      calls: own.length,
      failed: own.filter((call) => !call.ok).length,
      durationsMs: answered.flatMap((call) => durationOf(call) ?? []),
      ...(hasResults && { resultChars: answered.map((call) => textOf(call.result).length) }),
    };
    return [tool, counts] as const;
  });
  return Object.fromEntries(tallies);
}

/** Our programs stamp every call, so a line without a time is not theirs. */
function isTimed(call: LoggedCall): boolean {
  return millisOf(call.at) !== null;
}

function durationOf({ durationMs }: LoggedCall): number | null {
  const isPlausible = typeof durationMs === "number" && durationMs >= 0 && durationMs < 2 ** 31;
  return isPlausible ? durationMs : null;
}

function checkLog(path: string): void {
  const stats = lstatSync(path);
  if (!stats.isFile()) throw new Error("the log is not a plain file.");
  if (stats.size > MAX_OUTPUT_BYTES) {
    throw new Error(`the log is over the limit of ${MAX_OUTPUT_BYTES / MIB} MiB.`);
  }
}
