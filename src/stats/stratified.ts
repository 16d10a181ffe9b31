/** The difference between two groups within fixed strata, where only the draws inside each vary. */
import { tCritical } from "./distributions.js";
import { pooledScoreP, pooledTimeP, swapped } from "./one-sided.js";
import type { Estimate } from "./paired.js";
import { eachSide, type Stratum } from "./permutation.js";
import { mean, sum } from "./summary.js";

function varianceOfMean(values: readonly number[]): number {
  const centre = mean(values)!;
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1) / values.length;
}

/** A draw that is about a tenth off. */
const LOG_SURPRISE = 0.1;

/** The mean over tasks of head's mean score less base's. */
export function scoreDifference(tasks: readonly Stratum[], alpha: number): Estimate | null {
  const test = (isLower: boolean): number => 2 * pooledScoreP(isLower ? tasks : tasks.map(swapped));
  return stratifiedDifference(tasks, alpha, true, test);
}

/** The geometric mean over tasks of base's time over head's. */
export function meanSpeedup(tasks: readonly Stratum[], alpha: number): Estimate | null {
  const test = (isSlower: boolean): number =>
    2 * pooledTimeP(isSlower ? tasks : tasks.map(swapped), 1);
  const logs = tasks.map((task) => eachSide(swapped(task), (times) => times.map(Math.log)));
  const found = stratifiedDifference(logs, alpha, false, test);
  if (!found) return null;
  const { value, inference } = found;
  const ends = inference && { low: Math.exp(inference.low), high: Math.exp(inference.high) };
  return { value: Math.exp(value), inference: inference && { ...inference, ...ends } };
}

/**
 * `bounded` values lie from 0 to 1, and others are logarithms. The interval only shows the size of
 * a difference: whether there is one is for the two-sided `test`, which is spared when the interval holds 0.
 */
function stratifiedDifference(
  strata: readonly Stratum[],
  alpha: number,
  bounded: boolean,
  test: (isHeadLower: boolean) => number,
): Estimate | null {
  if (strata.length === 0) return null;
  const gaps = strata.map(({ base, head }) => mean(head)! - mean(base)!);
  const value = mean(gaps)!;
  const sizes = strata.map(({ base, head }) => [base.length, head.length] as const);
  const degrees = sum(sizes.map(([a, b]) => Math.max(1, a + b - 2)));
  if (degrees < 2) return { value, inference: null };
  // One draw has no spread of its own. How far its gap lies from the others' errs on the wide side.
  const [centre, scale] = strata.length > 1 ? [value, strata.length / (strata.length - 1)] : [0, 1];
  const variances = strata.map(({ base, head }, index) =>
    Math.min(base.length, head.length) > 1
      ? varianceOfMean(base) + varianceOfMean(head)
      : scale * (gaps[index]! - centre) ** 2,
  );
  const observed = sum(variances) / strata.length ** 2;
  // An imagined surprise in each group keeps a width when every draw agrees.
  const totals = [sum(sizes.map(([a]) => a)), sum(sizes.map(([, b]) => b))];
  const imagined = sum(totals.map((total) => ((bounded ? 1 : LOG_SURPRISE) / total) ** 2));
  // The test shuffles the groups, so it meets the gap between them as spread too.
  const shuffled = observed + (value / 2) ** 2 * sum(totals.map((total) => 1 / total));
  const reach = tCritical(degrees, alpha) * Math.sqrt(observed + imagined);
  const limit = bounded ? 1 : Infinity;
  const inference = {
    low: Math.max(-limit, value - reach),
    high: Math.min(limit, value + reach),
    p: Math.abs(value) > reach ? test(value < 0) : 1,
    sites: degrees + 1,
    errorAt: (growth: number) => Math.sqrt(Math.max(shuffled / growth, imagined / growth ** 2)),
  };
  return { value, inference };
}
