/** One-sided tests within tasks. Each p-value is the chance of head doing so badly by luck. */
import { taroneLevel } from "./corrections.js";
import { logChoose } from "./distributions.js";
import { eachSide, permutationLower, type Sides, type Stratum } from "./permutation.js";
import { fisherFloor, fisherLower, type Share } from "./proportions.js";
import { median, midranks } from "./summary.js";

export function pooledSuccessP(tasks: readonly Sides<Share>[]): number {
  const scores = ({ hits, total }: Share): number[] =>
    new Array<number>(total).fill(0).fill(1, 0, hits);
  return permutationLower(tasks.map((task) => eachSide(task, scores)));
}

/** For partial credit. The test counts in whole numbers, so scores are rounded to `steps` steps. */
export function pooledScoreP(tasks: readonly Stratum[], steps = 100): number {
  const whole = (scores: readonly number[]): number[] =>
    scores.map((one) => Math.round(one * steps));
  return permutationLower(tasks.map((task) => eachSide(task, whole)));
}

/** That head takes over `ratio` times base's time. */
export function pooledTimeP(tasks: readonly Stratum[], ratio: number): number {
  return permutationLower(
    tasks.map(({ base, head }) => {
      const ranks = midranks([...base.map((time) => time * ratio), ...head]);
      // Ties give half ranks, and the test counts in whole numbers.
      const whole = ranks.map((rank) => rank * 2);
      // Head is slower when base's ranks are low.
      return { base: whole.slice(base.length), head: whole.slice(0, base.length) };
    }),
  );
}

/** That head takes under `ratio` times base's time. */
export function quickerThanP(tasks: readonly Stratum[], ratio: number): number {
  return pooledTimeP(tasks.map(swapped), 1 / ratio);
}

export function swapped<T>({ base, head }: Sides<T>): Sides<T> {
  return { base: head, head: base };
}

/** Head's time over base's: the median over tasks of the ratio of their medians. */
export function timeRatio(tasks: readonly Stratum[]): number | null {
  return median(
    tasks.flatMap(({ base, head }) => {
      const [before, after] = [median(base), median(head)];
      return before && after ? [after / before] : [];
    }),
  );
}

/** One task's or tool's test. `floor` is no more than the lowest p-value it could reach. */
export interface Member {
  p: number;
  floor: number;
}

export function fisherMember(shares: Sides<Share>): Member {
  return { p: fisherLower(shares), floor: fisherFloor(shares) };
}

export function scoreMember(scores: Sides<number[]>): Member {
  const ways = logChoose(scores.base.length + scores.head.length, scores.head.length);
  return { p: pooledScoreP([scores]), floor: Math.exp(-ways) };
}

/**
 * Tests that share one level, so that more tasks or tools bring no more false alarms. It says
 * whether the one at `index` fails, or would fail with another result in its place.
 */
export function family(
  members: readonly Member[],
  level: number,
): (index: number, member?: Member) => boolean {
  const floors = members.map(({ floor }) => floor);
  return (index, { p, floor } = members[index]!) =>
    p <= level && p <= taroneLevel(floors.with(index, floor), level);
}
