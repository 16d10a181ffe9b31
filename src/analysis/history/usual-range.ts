import type { Estimate } from "../../util/format.js";
import { tCritical } from "../../stats/distributions.js";
import { sum } from "../../stats/index.js";

export interface Range {
  low: number;
  high: number;
}

/** Fewer earlier runs than this say too little about what is usual. */
export const MIN_EARLIER_RUNS = 4;
/** About a quarter of weekly runs: older ones measured other websites. */
const MAX_EARLIER_RUNS = 12;
/** Strict, as every run tests two measures for each pair of arms. */
const ALPHA = 0.01;

/**
 * The 99% prediction interval from the earlier estimates, oldest first. It is never narrower than
 * the new run's own 95% interval, or one unlucky trial would stand out among identical runs.
 * Null when there is too little to go on. Ratios are taken on the log scale.
 */
export function usualRange(
  earlier: number[],
  now: Estimate,
  scale: "linear" | "log",
): Range | null {
  if (earlier.length < MIN_EARLIER_RUNS || now.low === null || now.high === null) return null;
  const [to, from] = scale === "log" ? [Math.log, Math.exp] : [Number, Number];
  const values = earlier.slice(-MAX_EARLIER_RUNS).map((value) => to(value));
  const count = values.length;
  const centre = sum(values) / count;
  const spread = Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (count - 1));
  const predicted = tCritical(count - 1, ALPHA) * spread * Math.sqrt(1 + 1 / count);
  const reach = Math.max(predicted, (to(now.high) - to(now.low)) / 2);
  return { low: from(centre - reach), high: from(centre + reach) };
}
