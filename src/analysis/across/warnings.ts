/** What limits a comparison of two runs. */
import { plural } from "../../util/format.js";
import { summariseArms } from "../compare/arms.js";
import { finding, findingIfAny, type Finding } from "../compare/finding.js";
import { summariseTasks } from "../compare/tasks.js";
import { span } from "../compare/time-gap.js";
import { findWarnings } from "../compare/warnings.js";
import type { PlannedRun, Shared, TwoRuns } from "./join.js";

/**
 * One run's tasks may have been picked by the other's failures, directly or through runs between
 * them. Luck alone then makes the later run look better.
 */
export function isSelected([{ plan: first }, { plan: second }]: TwoRuns): boolean {
  const isReversed = first.chosen.failedIn === second.runId || first.createdAt > second.createdAt;
  const [earlier, later] = isReversed ? [second, first] : [first, second];
  return later.chosen.failedIn !== null && later.chosen.failedIn !== earlier.chosen.failedIn;
}

/** `runs` are narrowed to what they share. */
export function warningsAcross(runs: TwoRuns, shared: Shared): Finding[] {
  return [
    timing(runs),
    ...chosenForFailing(runs),
    ...unshared(runs, "task", shared.tasks, ({ plan }) => plan.tasks.map(({ id }) => id)),
    ...unshared(runs, "arm", shared.arms, ({ plan }) => plan.arms.map(({ name }) => name)),
    ...unknownContents(runs),
    ...runs.flatMap(ownWarnings),
  ];
}

function timing([{ plan: first }, { plan: second }]: TwoRuns): Finding {
  const gap = (Date.parse(second.createdAt) - Date.parse(first.createdAt)) / 1000;
  const when =
    Math.abs(gap) < 90
      ? "within two minutes of"
      : `about ${span(Math.abs(gap))} ${gap > 0 ? "after" : "before"}`;
  const text =
    `Run 2 started ${when} run 1. The sites may have changed between the runs, and so may the ` +
    "model and the machine's load, so a difference need not come from the configuration. " +
    "Two arms of one run meet the same conditions.";
  return finding("sites_may_have_changed", text);
}

function chosenForFailing(runs: TwoRuns): Finding[] {
  const bias = isSelected(runs)
    ? " Some such tasks pass the next time by chance alone, and a task that passed cannot be seen " +
      "to break. Run every task again to measure the change."
    : " Their figures do not stand for the benchmark.";
  return runs.flatMap(({ plan: { chosen } }, side) =>
    chosen.failedIn === null
      ? []
      : finding(
          "chosen_for_failing",
          `The tasks of run ${side + 1} were chosen because they failed in run ${chosen.failedIn}.${bias}`,
        ),
  );
}

function unshared(
  runs: TwoRuns,
  noun: "task" | "arm",
  shared: string[],
  namesOf: (run: PlannedRun) => string[],
): Finding[] {
  const both = new Set(shared);
  return runs.flatMap((run, side) => {
    const own = namesOf(run).filter((name) => !both.has(name));
    const text = `${plural(own.length, `${noun} is`, `${noun}s are`)} only in run ${side + 1}, and left out of every figure.`;
    return findingIfAny(`uneven_${noun}s`, text, own);
  });
}

function unknownContents(runs: TwoRuns): Finding[] {
  const items = runs.flatMap(({ plan }, side) => {
    if (!plan.fingerprint) return `run ${side + 1} is from a release that kept no fingerprint`;
    const parts = Object.values(plan.fingerprint.tasks).flatMap((tasks) => Object.values(tasks));
    const unsteady = new Set(parts.flatMap((one) => Object.keys(one).filter((key) => !one[key])));
    return [...unsteady].map((part) => `run ${side + 1} made ${part} differently each time`);
  });
  const text = "A change in the files of a server, a task or a verifier may not be named here.";
  return findingIfAny("unknown_contents", text, items);
}

function ownWarnings(run: PlannedRun, side: number): Finding[] {
  return findWarnings(run, summariseArms(run, summariseTasks(run)), [])
    .filter(({ kind }) => kind !== "spread_blocks")
    .map((one) => ({ ...one, text: `Run ${side + 1}: ${one.text}` }));
}
