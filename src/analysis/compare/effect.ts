/** Turns paired estimates into effects that say whether the arms differ. */
import { holm } from "../../stats/corrections.js";
import { growthNeeded, type Estimate } from "../../stats/paired.js";

export interface Effect {
  estimate: number | null;
  /** The 95% interval, wider for a run that was extended. Null when the data support none. */
  low: number | null;
  high: number | null;
  /** Whether the arms differ, after Holm's correction over the run's pairs. */
  clarity: "clear" | "unclear" | "not_enough_data";
  /**
   * When not clear: about how many trials, both arms together, would show a true `difference`.
   * Null too when the interval already holds only small differences.
   */
  needed: { trials: number; difference: number } | null;
}

/** The scale on which an effect is tested, and the least difference worth sizing a run for. */
export interface Scale {
  size(estimate: number): number;
  shown(size: number): number;
  least: number;
  /** Whether an interval is so wide that it says nothing. */
  tooWide(low: number, high: number): boolean;
}
export const POINTS: Scale = {
  size: Math.abs,
  shown: (size) => size,
  least: 0.05,
  tooWide: (low, high) => high - low > 1.5,
};
export const RATIO: Scale = {
  size: (ratio) => Math.abs(Math.log(ratio)),
  shown: Math.exp,
  least: Math.log(1.1),
  tooWide: (low, high) => high / low > 50,
};

function roundUpToTwoDigits(value: number): number {
  const step = 10 ** Math.max(0, Math.floor(Math.log10(value)) - 1);
  return Math.ceil(value / step) * step;
}

/** One measure of one pair, from so many `trials`. It is tested at its `share` of the run's level. */
export interface Tested {
  found: Estimate | null;
  trials: number;
  share?: number;
}

/** The effect of the pair at `index`. `later` is the level that a larger run would be judged at. */
export function effectOf(
  pairs: Tested[],
  index: number,
  scale: Scale,
  alpha: number,
  later: number,
): Effect {
  const adjusted = holm(pairs.map(({ found, share = 1 }) => (found?.inference?.p ?? 1) / share));
  const { found, trials, share = 1 } = pairs[index]!;
  const estimate = found?.value ?? null;
  if (!found?.inference) {
    return { estimate, low: null, high: null, clarity: "not_enough_data", needed: null };
  }
  const { low, high } = found.inference;
  if (adjusted[index]! <= alpha) return { estimate, low, high, clarity: "clear", needed: null };
  if (Math.max(scale.size(low), scale.size(high)) < scale.least) {
    return { estimate, low, high, clarity: "unclear", needed: null };
  }
  const size = Math.max(scale.size(found.value), scale.least);
  const growth = growthNeeded(found.inference, size, (later * share) / pairs.length);
  const needed = { trials: roundUpToTwoDigits(trials * growth), difference: scale.shown(size) };
  const clarity = scale.tooWide(low, high) ? "not_enough_data" : "unclear";
  return { estimate, low, high, clarity, needed };
}

/** For an effect with another likely cause, which more trials would not rule out. */
export function inDoubt(effect: Effect): Effect {
  return {
    ...effect,
    clarity: effect.clarity === "clear" ? "unclear" : effect.clarity,
    needed: null,
  };
}
