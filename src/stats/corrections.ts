import { ALPHA } from "./distributions.js";

/** P-values adjusted by the step-down method of Holm (1979), in the order given. */
export function holm(pValues: readonly number[]): number[] {
  const order = pValues.map((p, index) => ({ p, index })).sort((a, b) => a.p - b.p);
  const adjusted = [...pValues];
  let highest = 0;
  order.forEach(({ p, index }, rank) => {
    highest = Math.max(highest, p * (pValues.length - rank));
    adjusted[index] = Math.min(1, highest);
  });
  return adjusted;
}

/**
 * The level for each of several discrete tests, given the lowest p-value that each could reach.
 * It is Bonferroni's, shared only among the tests able to reach it (Tarone 1990).
 */
export function taroneLevel(floors: readonly number[], alpha: number): number {
  const able = floors.filter((floor) => floor <= alpha).sort((a, b) => a - b);
  let shares = 1;
  while ((able[shares] ?? 1) <= alpha / shares) shares++;
  return alpha / shares;
}

/**
 * The level of the `look`th look at data that grew in between. The first cannot know of the others,
 * so it keeps the whole of ALPHA. The series converges, however long someone goes on looking.
 */
export function alphaAtLook(look: number): number {
  return ALPHA / look ** 2;
}

export function alphaAtNextLook(alpha: number): number {
  return alphaAtLook(Math.sqrt(ALPHA / alpha) + 1);
}

/** The levels of all looks add up to π²/6 times the first, so this keeps them within `share` of ALPHA. */
export function shareOverLooks(share: number): number {
  return (share * 6) / Math.PI ** 2;
}
