/** How far the same strata moved between two occasions, where each may also drift on its own. */
import { groupBy } from "../util/group.js";
import type { Stratum } from "./permutation.js";
import { mean, sum } from "./summary.js";

export interface Drift {
  /** Strata of one cluster may drift together. */
  cluster: string;
  /** Head's mean less base's. */
  value: number;
  /** Of `value`, if all draws had come from one distribution. */
  variance: number;
}

/** Fewer clusters say too little about how clusters differ. */
const MIN_CLUSTERS = 5;

export function driftOf({ base, head }: Stratum, cluster: string): Drift {
  const all = [...base, ...head];
  const centre = mean(all)!;
  const spread = mean(all.map((value) => (value - centre) ** 2))!;
  const variance = spread * (1 / base.length + 1 / head.length);
  return { cluster, value: mean(head)! - mean(base)!, variance };
}

/**
 * The mean drift in standard errors. The error is the largest of three: from the draws alone, from
 * how strata differ, and from how clusters differ. So a few strata that moved far count for little.
 */
export function standardDrift(drifts: Drift[]): number {
  const centre = mean(drifts.map(({ value }) => value)) ?? 0;
  if (centre === 0) return 0;
  const between = (groups: Drift[][]): number => {
    const squares = groups.map((group) => sum(group.map(({ value }) => value - centre)) ** 2);
    return groups.length > 1 ? (sum(squares) * groups.length) / (groups.length - 1) : 0;
  };
  const clusters = [...groupBy(drifts, ({ cluster }) => cluster).values()];
  const variance = Math.max(
    sum(drifts.map((drift) => drift.variance)),
    between(drifts.map((drift) => [drift])),
    clusters.length >= MIN_CLUSTERS ? between(clusters) : 0,
  );
  return (centre * drifts.length) / Math.sqrt(variance);
}
