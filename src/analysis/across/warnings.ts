/** What limits a comparison of two runs. */
import { summariseArms } from "../compare/arms.js";
import { withCases, type Warning } from "../compare/facts.js";
import { timedDifferently } from "../compare/fairness.js";
import { summariseTasks } from "../compare/tasks.js";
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
export function warningsAcross(runs: TwoRuns, shared: Shared): Warning[] {
  return [
    timing(runs),
    ...timedDifferently(runs.flatMap(({ trials }) => trials)),
    ...chosenForFailing(runs),
    ...unshared(runs, "task", shared.tasks, ({ plan }) => plan.tasks.map(({ id }) => id)),
    ...unshared(runs, "arm", shared.arms, ({ plan }) => plan.arms.map(({ name }) => name)),
    ...unknownContents(runs),
    ...runs.flatMap(ownWarnings),
  ];
}

function timing([{ plan: first }, { plan: second }]: TwoRuns): Warning {
  const seconds = (Date.parse(second.createdAt) - Date.parse(first.createdAt)) / 1000;
  return { kind: "sites_may_have_changed", cases: [], seconds };
}

function chosenForFailing(runs: TwoRuns): Warning[] {
  const biased = isSelected(runs);
  return runs.flatMap(({ plan }, side): Warning[] => {
    const { failedIn } = plan.chosen;
    if (failedIn === null) return [];
    return [{ kind: "chosen_for_failing", cases: [], side: side + 1, failedIn, biased }];
  });
}

function unshared(
  runs: TwoRuns,
  noun: "task" | "arm",
  shared: string[],
  namesOf: (run: PlannedRun) => string[],
): Warning[] {
  const both = new Set(shared);
  return runs.flatMap((run, side) => {
    const own = namesOf(run).filter((name) => !both.has(name));
    return withCases<Warning>({ kind: "unshared", cases: own, side: side + 1, noun });
  });
}

function unknownContents(runs: TwoRuns): Warning[] {
  const cases = runs.flatMap(({ plan }, side) => {
    const parts = Object.values(plan.fingerprint?.tasks ?? {}).flatMap((own) => Object.values(own));
    const unsteady = new Set(parts.flatMap((one) => Object.keys(one).filter((key) => !one[key])));
    return (plan.fingerprint ? [...unsteady] : [null]).map((part) => ({ side: side + 1, part }));
  });
  return withCases({ kind: "unknown_contents", cases });
}

function ownWarnings(run: PlannedRun, side: number): Warning[] {
  return findWarnings(run, summariseArms(run, summariseTasks(run)), [])
    .filter(({ kind }) => kind !== "spread_blocks" && kind !== "timed_differently")
    .map((one) => ({ ...one, run: side + 1 }));
}
