/** Compares arms pair by pair. docs/statistics.md explains the method. */
import { succeeded, type Run, type Trial } from "../../records/run.js";
import { ALPHA } from "../../stats/distributions.js";
import { holm } from "../../stats/corrections.js";
import {
  growthNeeded,
  meanDifference,
  medianRatio,
  ratioOfMeans,
  type Estimate,
} from "../../stats/paired.js";
import { ascending, mean, sum } from "../../stats/summary.js";
import { groupBy } from "../../util/group.js";
import { armDifferences, type Difference } from "./arm-differences.js";
import { describeComparison } from "./comparison-sentence.js";

export interface Effect {
  estimate: number | null;
  /** The 95% interval. Null when the data support none. */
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
  /** The estimate of `speedup`. */
  medianSpeedup: number | null;
  /** The median over tasks of baseline over treatment agent time. Above 1, treatment is faster. */
  speedup: Effect;
  /** Baseline over treatment mean time on all paired tasks, a failure charged the time limit. */
  timeToSuccess: Effect;
  /** Plain text. */
  sentence: string;
}

/** One arm's graded attempts at one task, averaged. */
interface Attempts {
  count: number;
  success: number;
  /** Over the successes. */
  seconds: number | null;
  /** Over all, with failures charged the time limit. */
  charged: number | null;
}

interface PairedTask {
  site: string;
  limit: number | null;
  baseline: Attempts;
  treatment: Attempts;
}

/** Sorted first, so that rounding does not depend on the order of trials. */
function meanOfKnown(values: (number | null)[]): number | null {
  return mean(ascending(values.filter((value): value is number => value !== null && value > 0)));
}

function average(trials: Trial[], limit: number | null): Attempts {
  const times = trials.filter(succeeded).map((trial) => trial.record?.agentSeconds ?? null);
  const seconds = meanOfKnown(times);
  const success = times.length / trials.length;
  const known = (success === 0 || seconds !== null) && (success === 1 || limit !== null);
  const charged = known ? success * (seconds ?? 0) + (1 - success) * (limit ?? 0) : null;
  return { count: trials.length, success, seconds, charged };
}

function pairTasks(run: Run, baseline: string, treatment: string): PairedTask[] {
  const planned = new Map(run.plan?.tasks.map((task) => [task.id, task.timeLimitSeconds]));
  const graded = run.trials.filter((trial) => trial.status === "graded");
  const byTask = groupBy(graded, (trial) => trial.task);
  return [...byTask.keys()].sort().flatMap((task) => {
    const byArm = groupBy(byTask.get(task)!, (trial) => trial.arm);
    const [before, after] = [byArm.get(baseline), byArm.get(treatment)];
    if (!before || !after) return [];
    const both = [...before, ...after];
    const recorded = meanOfKnown(both.map((trial) => trial.record?.timeLimitSeconds ?? null));
    const limit = recorded ?? planned.get(task) ?? null;
    const site = both.find((trial) => trial.site !== null)?.site;
    return {
      site: site ? `site ${site}` : `task ${task}`,
      limit,
      baseline: average(before, limit),
      treatment: average(after, limit),
    };
  });
}

function measure(tasks: PairedTask[]) {
  const sites = [...groupBy(tasks, (task) => task.site).values()];
  // A run on a single site speaks for that site alone, and there its tasks are the sample.
  const units = sites.length === 1 ? tasks.map((task) => [task]) : sites;
  const bySite = <T>(value: (task: PairedTask) => T | null): T[][] =>
    units
      .map((unit) => unit.map(value).filter((found) => found !== null))
      .filter((values) => values.length > 0);
  const speedups = bySite(({ baseline, treatment }) =>
    baseline.seconds && treatment.seconds ? baseline.seconds / treatment.seconds : null,
  );
  const charged = bySite(({ baseline, treatment }) =>
    baseline.charged && treatment.charged ? ([baseline.charged, treatment.charged] as const) : null,
  );
  const trials = sum(tasks.map((task) => task.baseline.count + task.treatment.count));
  // An unseen failure may take one attempt or all of a task's: this is the geometric mean.
  const surprise =
    (meanOfKnown(tasks.map((task) => task.limit)) ?? 0) / Math.sqrt(trials / tasks.length / 2);
  return {
    trials,
    pairedTasks: tasks.length,
    pairedSites: sites.length,
    timedTasks: speedups.flat().length,
    tasksWithoutLimit: tasks.filter(
      ({ limit, baseline, treatment }) =>
        limit === null && Math.min(baseline.success, treatment.success) < 1,
    ).length,
    successDiff: meanDifference(bySite((task) => task.treatment.success - task.baseline.success)),
    speedup: medianRatio(speedups),
    // Leaving out the failures whose limit is unknown would flatter the arm that had them.
    timeToSuccess: charged.flat().length === tasks.length ? ratioOfMeans(charged, surprise) : null,
  };
}

/** The scale on which an effect is tested, and the least difference worth sizing a run for. */
interface Scale {
  size(estimate: number): number;
  shown(size: number): number;
  least: number;
  /** Whether an interval is so wide that it says nothing. */
  tooWide(low: number, high: number): boolean;
}
const POINTS: Scale = {
  size: Math.abs,
  shown: (size) => size,
  least: 0.05,
  tooWide: (low, high) => high - low > 1.5,
};
const RATIO: Scale = {
  size: (ratio) => Math.abs(Math.log(ratio)),
  shown: Math.exp,
  least: Math.log(1.1),
  tooWide: (low, high) => high / low > 50,
};

function roundUpToTwoDigits(value: number): number {
  const step = 10 ** Math.max(0, Math.floor(Math.log10(value)) - 1);
  return Math.ceil(value / step) * step;
}

/** One measure, for every pair of arms. */
function judge(pairs: { found: Estimate | null; trials: number }[], scale: Scale): Effect[] {
  const adjusted = holm(pairs.map(({ found }) => found?.inference?.p ?? 1));
  return pairs.map(({ found, trials }, index) => {
    const estimate = found?.value ?? null;
    if (!found?.inference) {
      return { estimate, low: null, high: null, clarity: "not_enough_data", needed: null };
    }
    const { low, high } = found.inference;
    if (adjusted[index]! <= ALPHA) return { estimate, low, high, clarity: "clear", needed: null };
    if (Math.max(scale.size(low), scale.size(high)) < scale.least) {
      return { estimate, low, high, clarity: "unclear", needed: null };
    }
    const size = Math.max(scale.size(found.value), scale.least);
    const growth = growthNeeded(found.inference, size, ALPHA / pairs.length);
    const needed = { trials: roundUpToTwoDigits(trials * growth), difference: scale.shown(size) };
    const clarity = scale.tooWide(low, high) ? "not_enough_data" : "unclear";
    return { estimate, low, high, clarity, needed };
  });
}

/** One for each of `run.comparisons`, in that order. */
export function compareArms(run: Run): Comparison[] {
  const measured = run.comparisons.map(({ baseline, treatment }) =>
    measure(pairTasks(run, baseline, treatment)),
  );
  const effects = (name: "successDiff" | "speedup" | "timeToSuccess", scale: Scale): Effect[] =>
    judge(
      measured.map((pair) => ({ found: pair[name], trials: pair.trials })),
      scale,
    );
  const successDiff = effects("successDiff", POINTS);
  const speedup = effects("speedup", RATIO);
  const timeToSuccess = effects("timeToSuccess", RATIO);
  return run.comparisons.map(({ baseline, treatment }, index) => {
    const { pairedTasks, pairedSites, timedTasks, tasksWithoutLimit } = measured[index]!;
    const figures = {
      baseline,
      treatment,
      differences: armDifferences(run, baseline, treatment),
      pairedTasks,
      pairedSites,
      timedTasks,
      tasksWithoutLimit,
      successDiff: successDiff[index]!,
      medianSpeedup: speedup[index]!.estimate,
      speedup: speedup[index]!,
      timeToSuccess: timeToSuccess[index]!,
    };
    return { ...figures, sentence: describeComparison(figures, run.scoring.selfReported) };
  });
}
