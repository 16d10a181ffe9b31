/** Compares each arm with itself across two runs, on the tasks that both have. */
import type { Run } from "../../records/run.js";
import { decidingScore } from "../../records/scores.js";
import { InputError } from "../../util/errors.js";
import { plural } from "../../util/format.js";
import type { Difference } from "../compare/arm-differences.js";
import { describeComparison } from "../compare/comparison-sentence.js";
import type { Comparison } from "../compare/comparison.js";
import { compareArms, inDoubt } from "../compare/comparisons.js";
import { basisOf, clearFindings, NO_VERDICT } from "../compare/headline.js";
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
  const { selfReported } = decidingScore(joined);
  const selected = isSelected(runs);
  const comparisons = compareArms(joined, Math.min(...runs.map(alphaOf))).map((pair, index) => {
    const arm = shared.arms[index]!;
    const { successDiff, scoreDiff, timeToSuccess, timeGap } = pair;
    const figures = {
      arm,
      ...pair,
      differences: armChanges(runs, arm),
      changedParts: changedParts(runs, arm, shared.tasks),
      timeGap: timeGap && { ...timeGap, text: `The runs' trials ran about ${timeGap.span} apart.` },
      ...(selected && {
        successDiff: inDoubt(successDiff),
        scoreDiff: inDoubt(scoreDiff),
        timeToSuccess: inDoubt(timeToSuccess),
      }),
    };
    const sentence = describeComparison(figures, selfReported, {
      subject: `${arm} in run 2 against run 1`,
      sides: "runs",
      doubt: selected ? "the tasks were chosen for failing" : undefined,
    });
    return { ...figures, sentence };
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
    changedTasks: changedTasks(joined, shared.arms),
  };
  return { report: { ...report, headline: headlineAcross(report, selected) }, joined, runs };
}

const MAX_ARMS = 4;

function headlineAcross(report: RunsReport, selected: boolean): string {
  const { arms, comparisons, complete, score, tasks, totals } = report;
  if (totals.graded === 0) return NO_VERDICT;
  const clauses = comparisons.map((pair, index) => {
    const [before, after] = [arms[2 * index]!, arms[2 * index + 1]!];
    const found = clearFindings(pair);
    const figures = pair.partialCredit
      ? `a mean score of ${before.meanScore!.toFixed(2)} to ${after.meanScore!.toFixed(2)}`
      : `${before.success} of ${before.graded} to ${after.success} of ${after.graded} successes`;
    const text =
      pair.pairedTasks === 0
        ? `${pair.arm} has no task graded in both runs`
        : `${pair.arm} went from ${figures}${found ? `, and ${found}` : ""}`;
    return { text, isClear: found !== undefined };
  });
  const shown = clauses
    .toSorted((a, b) => Number(b.isClear) - Number(a.isClear))
    .slice(0, MAX_ARMS);
  const more = clauses.length - shown.length;
  const result = [
    ...shown.map(({ text }) => text),
    ...(more > 0 ? [`${plural(more, "more arm is", "more arms are")} below`] : []),
  ].join("; ");
  const paired = comparisons.filter((pair) => pair.pairedTasks > 0);
  const isTooFew = paired.every((pair) => pair.successDiff.clarity === "not_enough_data");
  const doubt = isTooFew ? "that is too few tasks to show a difference" : "no difference is clear";
  const ending = shown[0]!.isClear || paired.length === 0 ? "" : `; ${doubt}`;
  const scope = `${plural(tasks.length, "task")}${selected ? " chosen for failing" : " in both runs"}`;
  return `By ${basisOf(score)}, on ${scope}${complete ? "" : ", with some trials not graded"}, ${result}${ending}.`;
}
