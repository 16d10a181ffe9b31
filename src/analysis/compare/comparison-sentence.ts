import type { Difference } from "./arm-differences.js";
import type { Comparison } from "./comparison.js";
import type { Effect } from "./effect.js";
import { intervalOf, points, times } from "../../util/format.js";

/** How one measure is put into words. */
interface Wording {
  /** The estimate at which the arms are equal. */
  equal: number;
  figure: typeof times;
  unit: string;
  finding(estimate: number): string;
  gap(difference: number): string;
}

function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`;
}

const gapInPoints = (fraction: number): string =>
  count(Number(points(Math.abs(fraction))), "point");

const SUCCESS: Wording = {
  equal: 0,
  figure: points,
  unit: " points",
  finding: (estimate) => `${gapInPoints(estimate)} ${estimate > 0 ? "higher" : "lower"}`,
  gap: gapInPoints,
};

const SPEED: Wording = {
  equal: 1,
  figure: times,
  unit: "",
  finding: (ratio) =>
    ratio > 1 ? `${times(ratio)} as fast` : `slower, at ${times(ratio)} the speed`,
  gap: times,
};

const TOKENS: Wording = {
  equal: 1,
  figure: times,
  unit: "",
  finding: (ratio) => `${times(ratio)} as many`,
  gap: times,
};

/** `doubt` says why an interval that excludes equality still shows no difference. */
function describeEffect(
  { estimate, low, high, clarity, needed }: Effect,
  words: Wording,
  doubt?: string,
): string {
  if (estimate === null) return "not enough data";
  const seen = `${words.figure(estimate)}${words.unit}`;
  const settle = needed
    ? `; about ${count(needed.trials, "trial")} would settle a gap of ${words.gap(needed.difference)}`
    : "";
  if (clarity === "not_enough_data" || low === null || high === null) {
    return `not enough data (${seen} so far${settle})`;
  }
  const interval = `95% interval ${intervalOf(low, high, words.figure)}`;
  if (clarity === "clear") return `${words.finding(estimate)} (${interval})`;
  const excludesEqual = low > words.equal || high < words.equal;
  if (excludesEqual && doubt) return `in doubt, as ${doubt} (${seen}, ${interval})`;
  const corrected = excludesEqual ? " once corrected for several pairs" : "";
  return `no clear difference${corrected} (${seen}, ${interval}${settle})`;
}

function describeDifference({ setting, baseline, treatment }: Difference): string {
  const shorten = (value: string | null): string =>
    (value ?? "unset").replace(/^([0-9a-f]{7})[0-9a-f]{33}$/, "$1");
  const [before, after] = [shorten(baseline), shorten(treatment)];
  const brief = [before, after].every((value) => value.length <= 40 && !value.includes("\n"));
  return brief ? `${setting} ${after} instead of ${before}` : `another ${setting}`;
}

const DIFFERENCES_SHOWN = 4;

function describeArms({ baseline, treatment, differences }: Omit<Comparison, "sentence">): string {
  const shown = differences.slice(0, DIFFERENCES_SHOWN).map(describeDifference);
  const more = differences.length - shown.length;
  if (more > 0) shown.push(count(more, "more setting"));
  return `${treatment} against ${baseline}${shown.length > 0 ? ` (${shown.join("; ")})` : ""}`;
}

export function describeComparison(
  comparison: Omit<Comparison, "sentence">,
  selfReported: boolean,
): string {
  const { pairedTasks, pairedSites, timedTasks, tasksWithoutLimit, tokenRatio } = comparison;
  const arms = describeArms(comparison);
  if (pairedTasks === 0) return `${arms}: not enough data, as no task was graded in both arms.`;
  const shared = pairedSites < pairedTasks;
  const where =
    pairedSites === 1 ? " on one site, and for that site alone" : ` on ${pairedSites} sites`;
  const apart = comparison.timeGap
    ? `the arms ran about ${comparison.timeGap.span} apart`
    : undefined;
  const speed =
    timedTasks === 0
      ? "Speed: no task has a timed success in both arms."
      : `Median speed on the ${count(timedTasks, "task")} both solved: ${describeEffect(comparison.speedup, SPEED, apart)}.`;
  const meanSpeed =
    tasksWithoutLimit > 0
      ? `unknown, as no time limit is recorded for ${count(tasksWithoutLimit, "task")} with a failure`
      : describeEffect({ ...comparison.timeToSuccess, needed: null }, SPEED, apart);
  return [
    `${arms}, over ${count(pairedTasks, "task")}${shared ? where : ""}.`,
    `${selfReported ? "Self-reported success" : "Success"}: ${describeEffect(comparison.successDiff, SUCCESS)}.`,
    ...(comparison.partialCredit ? [`Mean score: ${describeScore(comparison.scoreDiff)}.`] : []),
    speed,
    `Mean speed with failures charged the time limit: ${meanSpeed}.`,
    ...(tokenRatio.estimate === null
      ? []
      : [`Median tokens: ${describeEffect({ ...tokenRatio, needed: null }, TOKENS)}.`]),
  ].join(" ");
}

function describeScore(scoreDiff: Effect): string {
  return scoreDiff.estimate === null
    ? "not compared, as some scores lie outside 0 to 1"
    : describeEffect(scoreDiff, SUCCESS);
}
