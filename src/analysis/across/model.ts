/** Compares each arm with itself across two runs, on the tasks that both have. */
import type { Plan } from "../../formats/plan.js";
import type { Run } from "../../records/run.js";
import { InputError } from "../../util/errors.js";
import type { Difference } from "../compare/arm-differences.js";
import { summariseArms } from "../compare/arms.js";
import type { Comparison } from "../compare/comparison.js";
import { alphaOf, compareArms } from "../compare/comparisons.js";
import { inDoubt } from "../compare/effect.js";
import { holding, type Warning } from "../compare/facts.js";
import { buildReport, runInfo, type Report, type RunInfo } from "../compare/model.js";
import { summariseTasks } from "../compare/tally.js";
import { areTimedDifferently } from "../compare/time-gap.js";
import { findWarnings } from "../compare/warnings.js";
import {
  joinRuns,
  narrow,
  sharedBy,
  underSameScore,
  type PlannedRun,
  type Shared,
  type TwoRuns,
} from "./join.js";
import { changedTasks, type ChangedTask } from "./outcomes.js";
import { armChanges, changedParts, runDifferences, type ChangedPart } from "./set-up.js";

export interface ArmAcrossRuns extends Comparison {
  arm: string;
  changedParts: ChangedPart[];
}

/** A report in which each arm stands once for each run. */
export interface RunsReport extends Report {
  /** The baseline, then the other. */
  runs: RunInfo[];
  /** In settings of the whole run. Each comparison has those of its arm. */
  differences: Difference[];
  changedTasks: ChangedTask[];
  /** The later run had only tasks that failed before, so no change in success counts as shown. */
  chosenForFailing: boolean;
  comparisons: ArmAcrossRuns[];
}

export interface Compared {
  report: RunsReport;
  /** The trials behind the report, as one run and as two. */
  joined: Run;
  runs: TwoRuns;
}

export function compareRuns(given: TwoRuns): Compared {
  if (given[0].plan.id === given[1].plan.id && given[0].plan.runId === given[1].plan.runId) {
    const id = given[0].plan.runId;
    throw new InputError(`Both arguments are run ${id}. Name two runs: "bench runs" lists them.`);
  }
  const shared = sharedBy(given);
  const { runs, warnings } = underSameScore([narrow(given[0], shared), narrow(given[1], shared)]);
  const joined = joinRuns(runs);
  const selected = isSelected(runs);
  const comparisons = compareArms(joined, Math.min(...runs.map(alphaOf))).map((pair, index) => {
    const arm = shared.arms[index]!;
    const { successDiff, scoreDiff, timeToSuccess, onTheseTasks } = pair;
    return {
      arm,
      ...pair,
      differences: armChanges(runs, arm),
      changedParts: changedParts(runs, arm, shared.tasks),
      ...(selected && {
        successDiff: inDoubt(successDiff),
        scoreDiff: inDoubt(scoreDiff),
        timeToSuccess: inDoubt(timeToSuccess),
        onTheseTasks: {
          ...onTheseTasks,
          successDiff: inDoubt(onTheseTasks.successDiff),
          scoreDiff: inDoubt(onTheseTasks.scoreDiff),
        },
        advice: null,
      }),
    };
  });
  const report: RunsReport = {
    ...buildReport(joined, comparisons),
    comparisons,
    warnings: [...warnings, ...warningsAcross(runs, shared)],
    diagnosis: [],
    judgeUsage: null,
    problems: runs.flatMap((run) => run.problems),
    runs: runs.map((run) => runInfo(run)!),
    differences: runDifferences(runs),
    chosenForFailing: selected,
    changedTasks: changedTasks(joined, shared.arms),
  };
  return { report, joined, runs };
}

/**
 * One run's tasks may have been picked by the other's failures, directly or through runs between
 * them. Luck alone then makes the later run look better.
 */
function isSelected([{ plan: first }, { plan: second }]: TwoRuns): boolean {
  const isReversed = first.chosen.failedIn === second.runId || first.createdAt > second.createdAt;
  const [earlier, later] = isReversed ? [second, first] : [first, second];
  return later.chosen.failedIn !== null && later.chosen.failedIn !== earlier.chosen.failedIn;
}

/** What limits the comparison. `runs` are narrowed to what they share. */
function warningsAcross(runs: TwoRuns, shared: Shared): Warning[] {
  const [first, second] = runs.map(({ plan }) => Date.parse(plan.createdAt));
  const biased = isSelected(runs);
  const unshared = (noun: "task" | "arm", namesOf: (plan: Plan) => string[]): Warning[] =>
    runs.map(({ plan }, side) => {
      const both = new Set(shared[`${noun}s`]);
      const cases = namesOf(plan).filter((name) => !both.has(name));
      return { kind: "unshared", cases, side: side + 1, noun };
    });
  return holding<Warning>([
    { kind: "sites_may_have_changed", seconds: (second! - first!) / 1000 },
    areTimedDifferently(runs.flatMap(({ trials }) => trials)) && { kind: "timed_differently" },
    ...runs.flatMap(({ plan }, side): Warning[] => {
      const { failedIn } = plan.chosen;
      return failedIn ? [{ kind: "chosen_for_failing", side: side + 1, failedIn, biased }] : [];
    }),
    ...unshared("task", (plan) => plan.tasks.map(({ id }) => id)),
    ...unshared("arm", (plan) => plan.arms.map(({ name }) => name)),
    unknownContents(runs),
    ...runs.flatMap(ownWarnings),
  ]);
}

function unknownContents(runs: TwoRuns): Warning {
  const cases = runs.flatMap(({ plan }, side) => {
    const parts = Object.values(plan.fingerprint?.tasks ?? {}).flatMap((own) => Object.values(own));
    const unsteady = new Set(parts.flatMap((one) => Object.keys(one).filter((key) => !one[key])));
    return (plan.fingerprint ? [...unsteady] : [null]).map((part) => ({ side: side + 1, part }));
  });
  return { kind: "unknown_contents", cases };
}

function ownWarnings(run: PlannedRun, side: number): Warning[] {
  return findWarnings(run, summariseArms(run, summariseTasks(run)), [])
    .filter(({ kind }) => kind !== "spread_blocks" && kind !== "timed_differently")
    .map((one) => ({ ...one, run: side + 1 }));
}
