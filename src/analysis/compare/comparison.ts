/** What a comparison of two arms holds, what would settle it, and what undecided trials do to it. */
import type { Difference } from "./arm-differences.js";
import { inDoubt, type Effect } from "./effect.js";
import type { TimeGap } from "./time-gap.js";

/** What would settle a comparison. Each size would show a true `difference` four times in five. */
export type Advice =
  /** `attempts` at each task, in all. */
  | { kind: "more_attempts"; attempts: number; difference: number }
  /** There are too few to say how many it would take. */
  | { kind: "more_trials" }
  /** It is clear on these tasks. `tasks`, in all, is null when these are too few to tell. */
  | { kind: "more_tasks"; tasks: number | null }
  /** Both arms succeeded every time, or earned nothing at all, so more of the same is no help. */
  | { kind: "harder_tasks" | "easier_tasks" };

/** Two arms, task by task. Its own effects say what would hold on other tasks like these. */
export interface Comparison {
  baseline: string;
  treatment: string;
  differences: Difference[];
  /** Tasks with a graded trial in both arms, and the sites they are on. */
  pairedTasks: number;
  pairedSites: number;
  /** Tasks with a timed success in both arms: those behind `speedup`. */
  timedTasks: number;
  /** Tasks with a failure and no recorded time limit. Any one leaves `timeToSuccess` unknown. */
  tasksWithoutLimit: number;
  /** Treatment minus baseline, as a fraction. */
  successDiff: Effect;
  /** Treatment minus baseline in mean score. Unknown when a score lies outside 0 to 1. */
  scoreDiff: Effect;
  /** Some paired score is neither 0 nor a success, so `scoreDiff` says more than `successDiff`. */
  partialCredit: boolean;
  /** The median over tasks of treatment over baseline tokens. Below 1, treatment uses fewer. */
  tokenRatio: Effect;
  /**
   * Set when the judge left trials of the pair undecided: the least and the most that `successDiff`
   * could be. Every interval then spans both, and an effect is clear only if it is clear in both.
   */
  undecided: { trials: number; low: number | null; high: number | null } | null;
  /** Set when the arms ran far apart. No difference in time is then called clear. */
  timeGap: TimeGap | null;
  /** Only some of the agent times include the start of servers. That has the same effect. */
  timedDifferently: boolean;
  /** The estimate of `speedup`. */
  medianSpeedup: number | null;
  /** The median over tasks of baseline over treatment agent time. Above 1, treatment is faster. */
  speedup: Effect;
  /** Baseline over treatment mean time on all paired tasks, a failure charged the time limit. */
  timeToSuccess: Effect;
  /** What a rerun of the same tasks would show. `speedup` is a geometric mean here. */
  onTheseTasks: Record<"successDiff" | "scoreDiff" | "speedup", Effect>;
  /** Null when nothing is left to settle about success. */
  advice: Advice | null;
}

/** `trials` and `meanScore` are over both arms' graded trials of the paired tasks. */
export function adviceOn(
  pair: Omit<Comparison, "advice">,
  trials: number,
  meanScore: number | null,
): Advice | null {
  const { pairedTasks, onTheseTasks, partialCredit } = pair;
  if (pairedTasks === 0) return null;
  if (!partialCredit && meanScore === 1) return { kind: "harder_tasks" };
  if (!partialCredit && meanScore === 0) return { kind: "easier_tasks" };
  const hasScore = partialCredit && pair.scoreDiff.estimate !== null;
  const keys = hasScore ? (["scoreDiff", "successDiff"] as const) : (["successDiff"] as const);
  if (keys.some((key) => pair[key].clarity === "clear")) return null;
  const clear = keys.find((key) => onTheseTasks[key].clarity === "clear");
  if (clear) {
    const { needed } = pair[clear];
    return {
      kind: "more_tasks",
      tasks: needed && Math.ceil((pairedTasks * needed.trials) / trials),
    };
  }
  const { needed, low, estimate } = onTheseTasks[keys[0]];
  if (low === null && estimate !== null) return { kind: "more_trials" };
  if (!needed) return null;
  const attempts = Math.ceil(needed.trials / pairedTasks / 2);
  return { kind: "more_attempts", attempts, difference: needed.difference };
}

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
 * A difference counts only if it would stand however the undecided trials had gone.
 * `decided` leaves out the pair's undecided trials. In `worst` they all went the baseline's way,
 * and in `best` the treatment's.
 */
export function allowingForUndecided(
  decided: Comparison,
  [worst, best]: [Comparison, Comparison],
  trials: number,
): Comparison {
  const held = (pick: (one: Comparison) => Effect, equal: number): Effect =>
    acrossExtremes(pick(decided), [pick(worst), pick(best)], equal);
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
