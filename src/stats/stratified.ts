/** The difference between two groups within fixed strata, where only the draws inside each vary. */
import { tCritical } from "./distributions.js";
import type { Estimate } from "./paired.js";
import type { Stratum } from "./permutation.js";
import { mean, sum } from "./summary.js";

function varianceOfMean(values: readonly number[]): number {
  const centre = mean(values)!;
  return sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1) / values.length;
}

/** A draw that is about a tenth off. */
const LOG_SURPRISE = 0.1;

interface Method {
  alpha: number;
  /** The values lie from 0 to 1. Otherwise they are logarithms. */
  bounded: boolean;
  /** The two-sided p-value, given whether the second group looks lower. */
  test(isLower: boolean): number;
}

/**
 * The mean over strata of the second group's mean less the first's. The interval only shows the
 * size of a difference: whether there is one is for `test`, which is spared when the interval holds 0.
 */
export function stratifiedDifference(
  strata: readonly Stratum[],
  { alpha, bounded, test }: Method,
): Estimate | null {
  if (strata.length === 0) return null;
  const gaps = strata.map(({ first, second }) => mean(second)! - mean(first)!);
  const value = mean(gaps)!;
  const sizes = strata.map(({ first, second }) => [first.length, second.length] as const);
  const degrees = sum(sizes.map(([a, b]) => Math.max(1, a + b - 2)));
  if (degrees < 2) return { value, inference: null };
  // One draw has no spread of its own. How far its gap lies from the others' errs on the wide side.
  const [centre, scale] = strata.length > 1 ? [value, strata.length / (strata.length - 1)] : [0, 1];
  const variances = strata.map(({ first, second }, index) =>
    Math.min(first.length, second.length) > 1
      ? varianceOfMean(first) + varianceOfMean(second)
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
