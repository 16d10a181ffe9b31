/** A difference counts only if it would stand however the undecided trials had gone. */
import type { Comparison } from "./comparison.js";
import { inDoubt, type Effect } from "./effect.js";

/** `equal` is the estimate at which the arms do not differ. */
function acrossExtremes(decided: Effect, extremes: Effect[], equal: number): Effect {
  const all = [decided, ...extremes];
  const side = ({ estimate }: Effect): number => Math.sign((estimate ?? equal) - equal);
  const holds = all.every((one) => one.clarity === "clear" && side(one) === side(decided));
  const effect = holds || decided.clarity !== "clear" ? decided : inDoubt(decided);
  if (decided.low === null || decided.high === null) return effect;
  const low = Math.min(...all.flatMap((one) => one.low ?? []));
  return { ...effect, low, high: Math.max(...all.flatMap((one) => one.high ?? [])) };
}

/**
 * `decided` leaves out the pair's undecided trials. In `worst` they all went the baseline's way,
 * and in `best` the treatment's.
 */
export function allowingForUndecided(
  decided: Comparison,
  [worst, best]: [Comparison, Comparison],
  trials: number,
): Comparison {
  const held = (effectOf: (one: Comparison) => Effect, equal: number): Effect =>
    acrossExtremes(effectOf(decided), [effectOf(worst), effectOf(best)], equal);
  return {
    ...decided,
    // Advice on more trials would rest on the decided ones alone.
    advice: null,
    undecided: { trials, low: worst.successDiff.estimate, high: best.successDiff.estimate },
    successDiff: held((one) => one.successDiff, 0),
    scoreDiff: held((one) => one.scoreDiff, 0),
    tokenRatio: held((one) => one.tokenRatio, 1),
    speedup: held((one) => one.speedup, 1),
    timeToSuccess: held((one) => one.timeToSuccess, 1),
    onTheseTasks: {
      successDiff: held((one) => one.onTheseTasks.successDiff, 0),
      scoreDiff: held((one) => one.onTheseTasks.scoreDiff, 0),
      speedup: held((one) => one.onTheseTasks.speedup, 1),
    },
  };
}
