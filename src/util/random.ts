import { hashOf } from "./hash.js";

/** Uniform numbers in [0, 1). */
export type Random = () => number;

/** A Weyl sequence passed through the 32-bit finaliser of MurmurHash3. Not for secrets. */
export function seededRandom(seed: unknown): Random {
  let state = parseInt(hashOf(seed), 16) | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}
