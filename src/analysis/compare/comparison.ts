import type { Difference } from "./arm-differences.js";
import type { Effect } from "./effect.js";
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
