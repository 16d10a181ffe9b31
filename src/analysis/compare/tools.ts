/** How an arm used each of its tools. */
import { toolsOf } from "../../formats/calls.js";
import type { Trial } from "../../records/run.js";
import { median, sum } from "../../stats/index.js";
import { groupBy } from "../../util/group.js";
import { order } from "../../util/hash.js";

export interface ToolSummary {
  name: string;
  calls: number;
  /** Calls that returned an error, or that had no answer when the trial ended. */
  failed: number;
  medianMs: number | null;
  /** The median length of a result's text. */
  medianResultChars: number | null;
}

/** The most called first. An infra error's calls are left out: a lost browser fails any tool. */
export function summariseTools(trials: Trial[]): ToolSummary[] {
  const tallies = trials.flatMap(({ status, record }) =>
    record && status !== "infra" ? Object.entries(toolsOf(record)) : [],
  );
  return [...groupBy(tallies, ([name]) => name)]
    .map(([name, entries]) => {
      const own = entries.map(([, tally]) => tally);
      return {
        name,
        calls: sum(own.map((tally) => tally.calls)),
        failed: sum(own.map((tally) => tally.failed)),
        medianMs: median(own.flatMap((tally) => tally.durationsMs)),
        medianResultChars: median(own.flatMap((tally) => tally.resultChars)),
      };
    })
    .sort((a, b) => b.calls - a.calls || order(a.name, b.name));
}
