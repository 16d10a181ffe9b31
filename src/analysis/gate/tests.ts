/** The gate's four one-sided tests. Their levels add up to 6.5%; counts being whole, less is used. */
import { taroneLevel } from "../../stats/corrections.js";
import { permutationLower } from "../../stats/permutation.js";
import { fisherFloor, fisherLower, type Share } from "../../stats/proportions.js";
import { median, midranks } from "../../stats/summary.js";
import type { Sides } from "./evidence.js";

export const POOLED_LEVEL = 0.02;
const FISHER_LEVEL = 0.0125;

export function pooledSuccessP(tasks: readonly Sides<Share>[]): number {
  const scores = ({ hits, total }: Share): number[] =>
    new Array<number>(total).fill(0).fill(1, 0, hits);
  return permutationLower(
    tasks.map(({ base, head }) => ({ first: scores(base), second: scores(head) })),
  );
}

export function pooledTimeP(tasks: readonly Sides<number[]>[]): number {
  return permutationLower(
    tasks.map(({ base, head }) => {
      const ranks = midranks([...base, ...head]);
      // Ties give half ranks, and the test counts in whole numbers.
      const whole = ranks.map((rank) => rank * 2);
      // Head is slower when base's ranks are low.
      return { first: whole.slice(base.length), second: whole.slice(0, base.length) };
    }),
  );
}

/** Head's time over base's: the median over tasks of the ratio of their medians. */
export function timeRatio(tasks: readonly Sides<number[]>[]): number | null {
  return median(
    tasks.flatMap(({ base, head }) => {
      const [before, after] = [median(base), median(head)];
      return before && after ? [after / before] : [];
    }),
  );
}

export function fisherP({ base, head }: Sides<Share>): number {
  return fisherLower(base, head);
}

/** Whether the family's member at `index` fails, or would with these counts in its place. */
export type FamilyTest = (index: number, shares: Sides<Share>) => boolean;

/** Fisher tests that share one level, so that more tasks or tools bring no more false alarms. */
export function fisherFamily(family: readonly Sides<Share>[]): FamilyTest {
  const floorOf = ({ base, head }: Sides<Share>): number => fisherFloor(base, head);
  const floors = family.map(floorOf);
  return (index, shares) => {
    const p = fisherP(shares);
    return p <= FISHER_LEVEL && p <= taroneLevel(floors.with(index, floorOf(shares)), FISHER_LEVEL);
  };
}
