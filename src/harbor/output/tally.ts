/** Counts a trial's calls for its summary. */
import { isUnanswered, toolName, type ToolTallies } from "../../formats/calls.js";
import type { CallStep, Step, TrialSummary } from "../../formats/record.js";
import { sum } from "../../stats/summary.js";
import { groupBy } from "../../util/group.js";

/**
 * `own` are the calls that the agent made itself, and `page` those of page tools. Each is null
 * where no log saw them. A page's tool runs inside one of the agent's calls, if it made any, but
 * for the `apart` that it called over CDP.
 */
export function countCalls(
  own: CallStep[] | null,
  page: CallStep[] | null,
  apart = 0,
): TrialSummary["calls"] {
  const counted = own?.length || !page ? own : page;
  if (!counted) return null;
  const answered = counted.filter((call) => !isUnanswered(call));
  const last = answered.reduce(
    (latest, { startedAt, durationMs }) =>
      startedAt ? Math.max(latest, Date.parse(startedAt) + (durationMs ?? 0)) : latest,
    0,
  );
  return {
    total: counted.length + (counted === own ? apart : 0),
    byTool: tally([...(own ?? []), ...(page ?? [])]),
    pending: counted.length - answered.length,
    lastReturnedAt: last > 0 ? new Date(last).toISOString() : null,
  };
}

function tally(calls: CallStep[]): ToolTallies {
  const tallies = [...groupBy(calls, toolName)].map(([name, same]) => {
    const counts: ToolTallies[string] = {
      via: (same.find(({ via }) => via !== "model") ?? same[0]!).via,
      calls: same.length,
      failed: same.filter((call) => call.ok === false || isUnanswered(call)).length,
      repeated: countRepeats(same),
      durationsMs: same.flatMap(({ durationMs }) => durationMs ?? []),
      // What a page's tool returned is counted in the call that it ran in.
      resultChars: same.flatMap(({ via, result }) =>
        via === "page" ? [] : (result?.length ?? []),
      ),
    };
    return [name, counts] as const;
  });
  return Object.fromEntries(tallies);
}

/** A second look at a page that has changed is no repeat, so the result must be the same too. */
function countRepeats(calls: CallStep[]): number {
  const answered = calls.filter(({ result }) => result !== null);
  const alike = [...groupBy(answered, (call) => call.arguments).values()];
  return answered.length - sum(alike.map((same) => new Set(same.map((c) => c.result)).size));
}

/** Gives a call its server and its tool's own name, if it was answered by one of `servers`. */
export function withServer(step: Step, servers: string[]): Step {
  if (step.kind !== "call" || step.via !== "model" || step.result === null) return step;
  for (const server of servers) {
    // As Claude Code, Codex and the scripted agent name a server's tool.
    const prefix = [`mcp__${server}__`, `${server}__`].find((one) => step.tool.startsWith(one));
    if (prefix) return { ...step, server, tool: step.tool.slice(prefix.length) };
  }
  return step;
}

/**
 * The calls to `servers` that the call log lacks, which an agent with a shell can empty. Codex makes
 * its calls from code, so one of those is known to be missing only when its server's log is empty.
 */
export function countUnlogged(calls: CallStep[], servers: string[]): number {
  const silent = servers.filter(
    (name) => !calls.some(({ via, server }) => via === "mcp" && server === name),
  );
  const callsSilent = (code: string): boolean =>
    [...code.matchAll(/\bmcp__([\w-]{1,100}?)__\w{1,100}\(/g)].some(([, name]) =>
      silent.includes(name!),
    );
  return calls.filter(
    ({ via, server, arguments: code }) => via === "model" && (server !== "" || callsSilent(code)),
  ).length;
}
