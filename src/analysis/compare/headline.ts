/** A run's result in one sentence, which claims no difference that is not clear. */
import type { DecidingScore } from "../../records/scores.js";
import { plural, points, times } from "../../util/format.js";
import type { ArmSummary } from "./arms.js";
import type { Comparison } from "./comparison.js";

interface Results {
  complete: boolean;
  score: DecidingScore;
  arms: ArmSummary[];
  comparisons: Comparison[];
}

const MAX_CLAUSES = 3;

export const NO_VERDICT = "No trial has a score, so there is no verdict.";

export function headlineOf({ complete, score, arms, comparisons }: Results): string {
  if (arms.every((arm) => arm.graded === 0)) return NO_VERDICT;
  const result = comparisons.length > 0 ? comparePairs(comparisons, arms) : counts(arms);
  return `By ${basisOf(score)}${complete ? "" : ", in an incomplete run"}, ${result}.`;
}

export function basisOf({ selfReported, name, tasks }: DecidingScore): string {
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
  return pairs.every((pair) => pair.successDiff.clarity === "not_enough_data")
    ? ", on too few tasks to show a difference"
    : ", with no clear difference";
}

/** What the treatment clearly did, such as "used fewer tokens". */
export function clearFindings(pair: Comparison): string | undefined {
  const { successDiff, scoreDiff, speedup, tokenRatio } = pair;
  const [success, score, speed, tokens] = [successDiff, scoreDiff, speedup, tokenRatio].map(
    (effect) => (effect.clarity === "clear" ? effect.estimate : null),
  );
  const by = (difference: number): string => `by ${points(Math.abs(difference)).slice(1)} points`;
  const found = [
    success && `succeeded ${success > 0 ? "more" : "less"} often (${by(success)})`,
    pair.partialCredit && score && `scored ${score > 0 ? "higher" : "lower"} (${by(score)})`,
    speed &&
      (speed > 1
        ? `was faster (${times(speed)} the speed)`
        : `was slower (${times(speed)} the speed)`),
    tokens && `used ${tokens > 1 ? "more" : "fewer"} tokens (${times(tokens)})`,
  ].filter((phrase) => typeof phrase === "string");
  return found.length > 0 ? LIST.format(found) : undefined;
}

function clearDifferences(pair: Comparison, arms: ArmSummary[]): string | undefined {
  const found = clearFindings(pair);
  if (!found) return undefined;
  const { baseline, treatment, successDiff, scoreDiff } = pair;
  const own = arms.filter(({ name }) => name === baseline || name === treatment);
  // A difference in speed is given with what was found about success, so it is not read alone.
  const rest = [successDiff, scoreDiff].some(({ clarity }) => clarity === "clear")
    ? ""
    : `, with no clear difference in success (${rates(own)})`;
  return `against ${baseline}, ${treatment} ${found}${rest}`;
}

const LIST = new Intl.ListFormat("en-GB");

function rates(arms: ArmSummary[]): string {
  return arms.map((arm) => `${arm.name} ${arm.success} of ${arm.graded}`).join(", ");
}

function counts(arms: ArmSummary[]): string {
  if (arms.length > MAX_CLAUSES + 1) {
    const shares = arms.flatMap((arm) => arm.successRate ?? []).map((rate) => rate * 100);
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
    arms.map(({ name, success, graded }, index) =>
      index === 0
        ? `${name} succeeded in ${success} of ${plural(graded, "graded trial")}`
        : `${name} in ${success} of ${graded}`,
    ),
  );
}
