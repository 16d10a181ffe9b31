import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { hashOf } from "./hash.js";

/** Uniform numbers in [0, 1). */
export type Random = () => number;

/** The same seed gives the same numbers on every machine. Not for secrets. */
export function seededRandom(seed: unknown): Random {
  const generator = xoroshiro128plus(parseInt(hashOf(seed), 16));
  return () => uniformFloat64(generator);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}
