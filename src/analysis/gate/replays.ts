/** Which trials the gate replays, and what it makes of the replays. */
import { toolsOf } from "../../formats/calls.js";
import type { TaskReplay } from "../../formats/gate.js";
import type { TrialSummary } from "../../formats/record.js";
import type { Run } from "../../records/run.js";
import { asRecorded, rescore } from "../../records/scores.js";
import { plural } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import type { Regression } from "./rule.js";

/**
 * For each task that is yet to be replayed, base's best trial: by score, then by the changed tools
 * that worked in it. A task at which base has scored nothing has none.
 */
export function replaySources(run: Run): TrialSummary[] {
  const { plan, comparisons } = run;
  if (!plan?.gate?.firstWave) return [];
  const { scope, replays } = plan.gate;
  const worth = (record: TrialSummary): number =>
    Object.entries(toolsOf(record)).filter(
      ([tool, { calls, failed }]) => calls > failed && (scope.tools?.includes(tool) ?? true),
    ).length;
  // Uses the gate's own score, so that choosing another later does not add replays to do.
  const { trials } = rescore({ ...asRecorded(run), scoring: plan.scoring });
  const candidates = trials
    .flatMap(({ arm, record }) => (arm === comparisons[0]?.baseline && record ? [record] : []))
    .filter(({ score, calls }) => score && calls?.total)
    .filter(({ task }) => !replays.some((replay) => replay.task === task))
    .sort((a, b) => b.score! - a.score! || worth(b) - worth(a));
  return [...groupBy(candidates, ({ task }) => task).values()].map(([best]) => best!);
}

/** One for each tool that broke. */
export function replayRegressions(replays: TaskReplay[]): Regression[] {
  const broken = replays.flatMap(({ task, differences }) =>
    differences.filter((one) => one.isRegression).map((one) => ({ ...one, task })),
  );
  return [...groupBy(broken, ({ tool }) => tool)].map(([tool, [first]]) => {
    const { kind, call, task } = first!;
    const how = kind === "error" ? "failed" : "returned nothing";
    const was = kind === "error" ? "worked" : "returned data";
    const message = `Tool ${tool} ${how} in every replay under head, and ${was} in both under base (task ${task}, call ${call}).`;
    return { test: "replay", subject: tool, p: null, message };
  });
}

/** What the replays did not cover. */
export function replayNotes(run: Run): string[] {
  if (!run.plan?.gate?.firstWave) return [];
  const { replays } = run.plan.gate;
  const owed = new Set([...replays, ...replaySources(run)].map(({ task }) => task));
  const without = run.plan.tasks.map(({ id }) => id).filter((task) => !owed.has(task));
  return [
    ...(without.length > 0
      ? [`Not replayed, as no base trial with tool calls succeeded: ${without.join(", ")}.`]
      : []),
    ...replays.flatMap(({ task, skipped }) => {
      const [first] = skipped;
      if (!first) return [];
      return `The replay of ${task} left out ${plural(skipped.length, "call")}, first ${first.tool}. ${first.reason}`;
    }),
  ];
}
