/** A run's result in one sentence, which claims no difference that is not clear. */
import type { RunsReport } from "../../analysis/across/model.js";
import type { ArmSummary } from "../../analysis/compare/arms.js";
import type { Comparison } from "../../analysis/compare/comparison.js";
import type { Report } from "../../analysis/compare/model.js";
import type { DecidingScore } from "../../records/scores.js";
import { plural, points, times } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import { isAcrossRuns } from "../across.js";

const MAX_CLAUSES = 3;

export const NO_VERDICT = "No trial has a score, so there is no verdict.";

export function headlineOf(report: Report): string {
  const { complete, score, arms, comparisons } = report;
  if (arms.every((arm) => arm.graded === 0)) return NO_VERDICT;
  if (isAcrossRuns(report)) return headlineAcross(report);
  const result = comparisons.length > 0 ? comparePairs(comparisons, arms) : counts(arms);
  return `By ${basisOf(score)}${complete ? "" : ", in an incomplete run"}, ${result}.`;
}

function basisOf({ selfReported, name, tasks }: DecidingScore): string {
  if (selfReported) return "the agent's own claims";
  return `the ${name} ${Object.keys(tasks).length > 1 ? "scores" : "score"}`;
}

function comparePairs(pairs: Comparison[], arms: ArmSummary[]): string {
  const clear = pairs.flatMap((pair) => clearDifferences(pair, arms) ?? []);
  if (clear.length === 0) return `${counts(arms)}${noDifference(pairs)}`;
  const [more, unclear] = [clear.length - MAX_CLAUSES, pairs.length - clear.length];
  return [
    ...clear.slice(0, MAX_CLAUSES),
    ...(more > 0 ? [`${plural(more, "more pair differs", "more pairs differ")} too`] : []),
    ...(unclear > 0
      ? [`${plural(unclear, "other pair shows", "other pairs show")} no clear difference`]
      : []),
  ].join("; ");
}

function noDifference(pairs: Comparison[]): string {
  if (pairs.every((pair) => pair.pairedTasks === 0)) return ", with no task graded in two arms";
  return pairs.every(hasTooFewTrials)
    ? ", on too few trials to show a difference"
    : ", with no clear difference";
}

function hasTooFewTrials({ successDiff, onTheseTasks }: Comparison): boolean {
  return [successDiff, onTheseTasks.successDiff].every((one) => one.clarity === "not_enough_data");
}

type Measure = "successDiff" | "scoreDiff" | "speedup" | "tokenRatio";

const by = (difference: number): string => `by ${points(Math.abs(difference)).slice(1)} points`;

const PHRASES: Record<Measure, (estimate: number) => string> = {
  successDiff: (gap) => `clearly succeeded ${gap > 0 ? "more" : "less"} often (${by(gap)})`,
  scoreDiff: (gap) => `clearly scored ${gap > 0 ? "higher" : "lower"} (${by(gap)})`,
  speedup: (ratio) => `was clearly ${ratio > 1 ? "faster" : "slower"} (${times(ratio)} the speed)`,
  tokenRatio: (ratio) => `clearly used ${ratio > 1 ? "more" : "fewer"} tokens (${times(ratio)})`,
};

/** What the treatment clearly did, and where: "clearly used fewer tokens (0.50×) on tasks like these". */
function clearResults(pair: Comparison): string | undefined {
  const measures = (Object.keys(PHRASES) as Measure[]).filter(
    (measure) => measure !== "scoreDiff" || pair.partialCredit,
  );
  const found = measures.flatMap((measure) => {
    const [here, beyond] = [
      measure === "tokenRatio" ? null : pair.onTheseTasks[measure],
      pair[measure],
    ].map((effect) => (effect?.clarity === "clear" ? effect.estimate : null));
    const estimate = beyond ?? here ?? null;
    const scope = [here !== null && "on these tasks", beyond !== null && "on tasks like these"];
    if (estimate === null) return [];
    return { phrase: PHRASES[measure](estimate), scope: scope.filter(Boolean).join(" and ") };
  });
  const clauses = [...groupBy(found, ({ scope }) => scope)].map(
    ([scope, own]) => `${LIST.format(own.map(({ phrase }) => phrase))} ${scope}`,
  );
  return clauses.length > 0 ? clauses.join(", and ") : undefined;
}

function clearDifferences(pair: Comparison, arms: ArmSummary[]): string | undefined {
  const found = clearResults(pair);
  if (!found) return undefined;
  const { baseline, treatment, onTheseTasks } = pair;
  const outcomes = [pair, onTheseTasks].flatMap((one) => [one.successDiff, one.scoreDiff]);
  const own = arms.filter(({ name }) => name === baseline || name === treatment);
  // A difference in speed is given with what was found about success, so it is not read alone.
  const rest = outcomes.some(({ clarity }) => clarity === "clear")
    ? ""
    : `, with no clear difference in success (${rates(own)})`;
  return `against ${baseline}, ${treatment} ${found}${rest}`;
}

const LIST = new Intl.ListFormat("en-GB");

/** Such as "6 of 8", or "6–8 of 10" where two are undecided. */
export function successesOf({ success, graded, undecided }: ArmSummary, withNoun = false): string {
  const [hits, total] = [
    undecided > 0 ? `${success}–${success + undecided}` : success,
    graded + undecided,
  ];
  return `${hits} of ${withNoun ? plural(total, undecided > 0 ? "trial" : "graded trial") : total}`;
}

function rates(arms: ArmSummary[]): string {
  return arms.map((arm) => `${arm.name} ${successesOf(arm)}`).join(", ");
}

function counts(arms: ArmSummary[]): string {
  if (arms.length > MAX_CLAUSES + 1) {
    const shares = arms
      .flatMap((arm) => [arm.successRate ?? [], arm.successRange?.high ?? []].flat())
      .map((rate) => rate * 100);
    const [low, high] = [Math.min(...shares), Math.max(...shares)].map(Math.round);
    return `the ${arms.length} arms succeeded in ${low === high ? low : `${low}% to ${high}`}% of graded trials`;
  }
  if (arms.some((arm) => arm.partial > 0)) {
    const means = arms.map(({ name, meanScore }, index) =>
      [name, index === 0 && "had a mean score of", meanScore?.toFixed(2) ?? "none"]
        .filter(Boolean)
        .join(" "),
    );
    return LIST.format(means);
  }
  return LIST.format(
    arms.map((arm, index) =>
      index === 0
        ? `${arm.name} succeeded in ${successesOf(arm, true)}`
        : `${arm.name} in ${successesOf(arm)}`,
    ),
  );
}

const MAX_ARMS = 4;

function headlineAcross(report: RunsReport): string {
  const { arms, comparisons, complete, score, tasks, chosenForFailing: selected } = report;
  const clauses = comparisons.map((pair, index) => {
    const [before, after] = [arms[2 * index]!, arms[2 * index + 1]!];
    const found = clearResults(pair);
    const figures = pair.partialCredit
      ? `a mean score of ${before.meanScore!.toFixed(2)} to ${after.meanScore!.toFixed(2)}`
      : `${successesOf(before)} to ${successesOf(after)} successes`;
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
  const isTooFew = paired.every(hasTooFewTrials);
  const doubt = isTooFew ? "that is too few trials to show a difference" : "no difference is clear";
  const ending = shown[0]!.isClear || paired.length === 0 ? "" : `; ${doubt}`;
  const scope = `${plural(tasks.length, "task")}${selected ? " chosen for failing" : " in both runs"}`;
  return `By ${basisOf(score)}, on ${scope}${complete ? "" : ", with some trials not graded"}, ${result}${ending}.`;
}
