/** The distributions behind the intervals and tests. */
import jStat from "jstat";

/** Every interval is a 95% interval. */
export const ALPHA = 0.05;
/** The standard normal quantile at 1 - ALPHA / 2. */
export const Z = 1.959963984540054;

export const logChoose = jStat.combinationln;

export function betaCdf(x: number, a: number, b: number): number {
  return jStat.beta.cdf(x, a, b);
}

/** The chance that Student's t lies further from zero than `t`, on either side. */
export function tTwoSided(t: number, degrees: number): number {
  return betaCdf(degrees / (degrees + t * t), degrees / 2, 0.5);
}

/** The t at which `tTwoSided` is `alpha`. */
export function tCritical(degrees: number, alpha = ALPHA): number {
  return -jStat.studentt.inv(alpha / 2, degrees);
}
