import { tTwoSided } from "./distributions.js";
import { ascending, sum } from "./summary.js";

/** Two things that are compared: a baseline, and what is held against it. */
export interface Sides<T> {
  base: T;
  head: T;
}

export function eachSide<From, To>(sides: Sides<From>, map: (side: From) => To): Sides<To> {
  return { base: map(sides.base), head: map(sides.head) };
}

/** The values that each side had at one task. */
export type Stratum = Sides<readonly number[]>;

/** A stratum's scores, counted up from its lowest, of which head draws `size`. */
interface Urn {
  scores: number[];
  size: number;
  drawn: number;
}

/** About a twentieth of a second of arithmetic. */
const EXACT_STEPS = 3e7;

/** The chance of each sum of `size` scores drawn without replacement. */
function drawDistribution({ scores, size }: Urn): Float64Array {
  // One row for each number of scores drawn, holding the ways to reach each sum.
  const width = sum(ascending(scores).slice(-size)) + 1;
  const ways = new Float64Array((size + 1) * width).fill(1, 0, 1);
  let reach = 0;
  for (const score of scores) {
    for (let count = size; count > 0; count--) {
      const from = (count - 1) * width;
      const last = from + Math.min(reach, width - 1 - score);
      for (let at = from; at <= last; at++) ways[at + width + score]! += ways[at]!;
    }
    reach += score;
  }
  const row = ways.subarray(size * width);
  const all = row.reduce((total, count) => total + count);
  return row.map((count) => count / all);
}

/** The distribution of a sum, as far as `first` reaches. */
function convolve(first: Float64Array, second: Float64Array): Float64Array {
  const both = new Float64Array(first.length);
  for (let at = 0; at < first.length; at++) {
    const chance = first[at]!;
    const reach = chance === 0 ? 0 : Math.min(second.length, both.length - at);
    for (let more = 0; more < reach; more++) both[at + more]! += chance * second[more]!;
  }
  return both;
}

function exactLower(urns: Urn[], observed: number): number {
  const nothing = new Float64Array(observed + 1).fill(1, 0, 1);
  const chances = urns.map(drawDistribution).reduce(convolve, nothing);
  return Math.min(1, sum([...chances]));
}

function normalLower(urns: Urn[], observed: number): number {
  let [expected, variance] = [0, 0];
  for (const { scores, size } of urns) {
    const centre = sum(scores) / scores.length;
    const squares = sum(scores.map((score) => (score - centre) ** 2));
    expected += size * centre;
    variance += (squares * size * (scores.length - size)) / (scores.length * (scores.length - 1));
  }
  const z = (observed + 0.5 - expected) / Math.sqrt(variance);
  const tail = tTwoSided(z, 1e6) / 2;
  return z < 0 ? tail : 1 - tail;
}

/**
 * The one-sided permutation test within strata (Pitman 1937): the chance that head's
 * whole-number scores sum to so little, with labels shuffled inside each stratum. On 0/1 scores it is the exact
 * Cochran-Mantel-Haenszel test, and on ranks the stratified Wilcoxon test. Every relabelling is
 * counted, so there is no seed; beyond `EXACT_STEPS` the sum is taken as normal.
 */
export function permutationLower(strata: readonly Stratum[]): number {
  const urns = strata.flatMap(({ base, head }): Urn[] => {
    const all = [...base, ...head];
    if (base.length === 0 || head.length === 0 || new Set(all).size === 1) return [];
    const lowest = all.reduce((a, b) => Math.min(a, b));
    const drawn = sum(head) - lowest * head.length;
    return [{ scores: all.map((score) => score - lowest), size: head.length, drawn }];
  });
  const observed = sum(urns.map((urn) => urn.drawn));
  const steps = urns.map(({ scores, size }) => sum(scores) * (scores.length * size + observed));
  // Past 1,000 scores, the number of ways to draw them overflows.
  const countable = urns.every((urn) => urn.scores.length <= 1000);
  return countable && sum(steps) <= EXACT_STEPS
    ? exactLower(urns, observed)
    : normalLower(urns, observed);
}
