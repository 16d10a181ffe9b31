/** How far the same strata moved between two occasions, where each may also drift on its own. */
import { groupBy } from "../util/group.js";
import { mean, sum } from "./summary.js";

export interface Shift {
  /** Strata of one cluster may drift together. */
  cluster: string;
  /** The second mean less the first. */
  value: number;
  /** Of `value`, if all draws had come from one distribution. */
  variance: number;
}

/** Fewer clusters say too little about how clusters differ. */
const MIN_CLUSTERS = 5;

export function shiftOf(first: number[], second: number[], cluster: string): Shift {
  const all = [...first, ...second];
  const centre = mean(all)!;
  const spread = mean(all.map((value) => (value - centre) ** 2))!;
  const variance = spread * (1 / first.length + 1 / second.length);
  return { cluster, value: mean(second)! - mean(first)!, variance };
}

/**
 * The mean shift in standard errors. The error is the largest of three: from the draws alone, from
 * how strata differ, and from how clusters differ. So a few strata that moved far count for little.
 */
export function standardShift(shifts: Shift[]): number {
  const centre = mean(shifts.map(({ value }) => value)) ?? 0;
  if (centre === 0) return 0;
  const between = (groups: Shift[][]): number => {
    const squares = groups.map((group) => sum(group.map(({ value }) => value - centre)) ** 2);
    return groups.length > 1 ? (sum(squares) * groups.length) / (groups.length - 1) : 0;
  };
  const clusters = [...groupBy(shifts, ({ cluster }) => cluster).values()];
  const variance = Math.max(
    sum(shifts.map((shift) => shift.variance)),
    between(shifts.map((shift) => [shift])),
    clusters.length >= MIN_CLUSTERS ? between(clusters) : 0,
  );
  return (centre * shifts.length) / Math.sqrt(variance);
}
