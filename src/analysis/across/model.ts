/** Compares each arm with itself across two runs, on the tasks that both have. */
import type { Run } from "../../records/run.js";
import { InputError } from "../../util/errors.js";
import type { Difference } from "../compare/arm-differences.js";
import type { Comparison } from "../compare/comparison.js";
import { compareArms } from "../compare/comparisons.js";
import { inDoubt } from "../compare/effect.js";
import { buildReport, runInfo, type Report, type RunInfo } from "../compare/model.js";
import { alphaOf } from "../compare/origin.js";
import { joinRuns, narrow, sharedBy, type TwoRuns } from "./join.js";
import { changedTasks, type ChangedTask } from "./outcomes.js";
import { underSameScore } from "./same-score.js";
import { armChanges, changedParts, runDifferences, type ChangedPart } from "./set-up.js";
import { isSelected, warningsAcross } from "./warnings.js";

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
