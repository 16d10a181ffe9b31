/** Which trials the gate replays, and what it makes of the replays. */
import { toolsOf } from "../../formats/calls.js";
import type { Gate, TaskReplay } from "../../formats/gate.js";
import type { TrialSummary } from "../../formats/record.js";
import type { Run } from "../../records/run.js";
import { asRecorded, rescore } from "../../records/scores.js";
import { plural } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import type { Regression } from "./rule.js";

export function isFinalize(tool: string): boolean {
  return tool === "finalize";
}

/** Whether base's arm has a toolset, and the change can alter what its tools return. */
export function testsTools({ plan, comparisons }: Run): boolean {
  const base = plan?.arms.find(({ name }) => name === comparisons[0]?.baseline);
  const differs = plan?.gate?.scope.differs;
  const reaches = differs?.some((part) => part !== "agent" && part !== "prompt") ?? true;
  return base?.toolset !== null && reaches;
}

function hasReplays(run: Run): boolean {
  const gate = run.plan?.gate;
  return Boolean(gate?.firstWave) && !gate?.skipsReplays && testsTools(run);
}

/** An agent looks before it clicks and a replay does not, so it stays out of a live account. */
function tooRiskyToReplay({ signedInTasks = [], replaysSignedIn }: Gate): string[] {
  return replaysSignedIn ? [] : signedInTasks;
}

function hasCallsToReplay(record: TrialSummary): boolean {
  const tallies = Object.entries(toolsOf(record));
  return tallies.some(([tool, { via }]) => via !== "model" && !isFinalize(tool));
}

/**
 * For each task that is yet to be replayed, base's best trial: by score, then by the changed tools
 * that it called. A task at which base has scored nothing has none.
 */
export function replaySources(run: Run): TrialSummary[] {
  const { plan, comparisons } = run;
  if (!plan?.gate || !hasReplays(run)) return [];
  const { scope, replays } = plan.gate;
  const risky = tooRiskyToReplay(plan.gate);
  const worth = (record: TrialSummary): number => {
    const called = Object.entries(toolsOf(record)).filter(
      ([tool]) => scope.tools?.includes(tool) ?? true,
    );
    const worked = called.filter(([, { calls, failed }]) => calls > failed).length;
    // A call that failed by chance is played too, so calling more tools counts first.
    return worked && called.length + worked / (called.length + 1);
  };
  // Uses the gate's own score, so that choosing another later does not add replays to do.
  const { trials } = rescore({ ...asRecorded(run), scoring: plan.scoring });
  const candidates = trials
    .flatMap(({ arm, record }) => (arm === comparisons[0]?.baseline && record ? [record] : []))
    .filter((record) => record.score && hasCallsToReplay(record) && !risky.includes(record.task))
    .filter(({ task }) => !replays.some((replay) => replay.task === task && !replay.fault))
    .sort((a, b) => b.score! - a.score! || worth(b) - worth(a));
  return [...groupBy(candidates, ({ task }) => task).values()].map(([best]) => best!);
}

const BROKE: Record<string, string> = {
  error: "failed in every replay under head, and worked in both under base",
  empty: "returned nothing in the replays under head, and returned data under base",
  lost: "returned the task's expected answer in the replays under base, and no call did under head",
};

/** One for each tool that broke. */
export function replayRegressions(replays: TaskReplay[]): Regression[] {
  const broken = replays.flatMap(({ task, differences }) =>
    differences.filter((one) => one.isRegression).map((one) => ({ ...one, task })),
  );
  return [...groupBy(broken, ({ tool }) => tool)].map(([tool, [first]]) => {
    const { kind, call, task } = first!;
    const message = `Tool ${tool} ${BROKE[kind] ?? ""} (task ${task}, call ${call}).`;
    return { test: "replay", subject: tool, p: null, message };
  });
}

/** What the replays did not cover. */
export function replayNotes(run: Run): string[] {
  if (run.plan?.gate?.skipsReplays)
    return ["Replays were turned off, so results were not compared."];
  if (!run.plan?.gate || !hasReplays(run)) return [];
  const { replays } = run.plan.gate;
  const owed = new Set([...replays, ...replaySources(run)].map(({ task }) => task));
  const risky = tooRiskyToReplay(run.plan.gate);
  const without = run.plan.tasks
    .map(({ id }) => id)
    .filter((task) => !owed.has(task) && !risky.includes(task));
  return [
    ...(risky.length > 0
      ? [
          `Not replayed, as their clicks would be repeated in an account on a live site: ${risky.join(", ")}. If that is harmless, set replay to true.`,
        ]
      : []),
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
