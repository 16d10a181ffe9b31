/** The gate's one-sided tests. Each p-value is the chance of head doing so badly by luck. */
import { taroneLevel } from "../../stats/corrections.js";
import { logChoose } from "../../stats/distributions.js";
import { permutationLower } from "../../stats/permutation.js";
import { fisherFloor, fisherLower, type Share } from "../../stats/proportions.js";
import { median, midranks } from "../../stats/summary.js";
import { eachSide, type Sides } from "./counts.js";

export function pooledSuccessP(tasks: readonly Sides<Share>[]): number {
  const scores = ({ hits, total }: Share): number[] =>
    new Array<number>(total).fill(0).fill(1, 0, hits);
  return permutationLower(
    tasks.map(({ base, head }) => ({ first: scores(base), second: scores(head) })),
  );
}

/** For partial credit. The test counts in whole numbers, so scores are taken in hundredths. */
export function pooledScoreP(tasks: readonly Sides<number[]>[]): number {
  return permutationLower(
    tasks.map((task) => {
      const { base, head } = eachSide(task, (side) => side.map((one) => Math.round(one * 100)));
      return { first: base, second: head };
    }),
  );
}

/** That head takes over `ratio` times base's time. */
export function pooledTimeP(tasks: readonly Sides<number[]>[], ratio: number): number {
  return permutationLower(
    tasks.map(({ base, head }) => {
      const ranks = midranks([...base.map((time) => time * ratio), ...head]);
      // Ties give half ranks, and the test counts in whole numbers.
      const whole = ranks.map((rank) => rank * 2);
      // Head is slower when base's ranks are low.
      return { first: whole.slice(base.length), second: whole.slice(0, base.length) };
    }),
  );
}

/** That head takes under `ratio` times base's time. */
export function quickerThanP(tasks: readonly Sides<number[]>[], ratio: number): number {
  const swapped = tasks.map(({ base, head }) => ({ base: head, head: base }));
  return pooledTimeP(swapped, 1 / ratio);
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

/** One task's or tool's test. `floor` is no more than the lowest p-value it could reach. */
export interface Member {
  p: number;
  floor: number;
}

export function fisherMember(shares: Sides<Share>): Member {
  return { p: fisherP(shares), floor: fisherFloor(shares.base, shares.head) };
}

export function scoreMember(scores: Sides<number[]>): Member {
  const ways = logChoose(scores.base.length + scores.head.length, scores.head.length);
  return { p: pooledScoreP([scores]), floor: Math.exp(-ways) };
}

/** Whether the test at `index` fails. Pass a result to ask the same of that result in its place. */
export type FamilyTest = (index: number, member?: Member) => boolean;

/** Tests that share one level, so that more tasks or tools bring no more false alarms. */
export function family(members: readonly Member[], level: number): FamilyTest {
  const floors = members.map(({ floor }) => floor);
  return (index, { p, floor } = members[index]!) =>
    p <= level && p <= taroneLevel(floors.with(index, floor), level);
}
