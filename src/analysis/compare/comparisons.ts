/** Compares arms pair by pair. docs/statistics.md explains the method. */
import { succeeded, type Run, type Trial } from "../../records/run.js";
import { inFavourOf } from "../../records/scores.js";
import { alphaAtNextLook } from "../../stats/corrections.js";
import { meanDifference, medianRatio, ratioOfMeans } from "../../stats/paired.js";
import { ascending, mean, sum } from "../../stats/summary.js";
import { groupBy } from "../../util/group.js";
import { armDifferences } from "./arm-differences.js";
import { adviceOn } from "./advice.js";
import type { Comparison } from "./comparison.js";
import { effectsOf, inDoubt, POINTS, RATIO, type Effect, type Scale } from "./effect.js";
import { isPartial, meanScoreOf, tokensOf } from "./tally.js";
import { areTimedDifferently, timeGap } from "./time-gap.js";
import { measureOnTheseTasks, type Draws } from "./on-these-tasks.js";
import { alphaOf } from "./origin.js";
import { unfairTasks } from "./page-tools.js";
import { allowingForUndecided } from "./undecided.js";

/** One arm's graded attempts at one task, averaged. */
interface Attempts extends Draws {
  count: number;
  success: number;
  score: number;
  partial: boolean;
  /** Every score lies from 0 to 1, as the interval of a mean difference assumes. */
  bounded: boolean;
  tokens: number | null;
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
  return {
    successes: ascending(trials.map((trial) => Number(succeeded(trial)))),
    scores: ascending(trials.map((trial) => (succeeded(trial) ? 1 : trial.record!.score!))),
    times: ascending(times.filter((time): time is number => time !== null && time > 0)),
    count: trials.length,
    success,
    score: meanScoreOf(trials)!,
    partial: trials.some(isPartial),
    bounded: trials.every((t) => succeeded(t) || (t.record!.score! >= 0 && t.record!.score! <= 1)),
    tokens: meanOfKnown(trials.map((trial) => tokensOf(trial.record!))),
    seconds,
    charged,
  };
}

function pairTasks(run: Run, baseline: string, treatment: string): PairedTask[] {
  const planned = new Map(run.plan?.tasks.map((task) => [task.id, task.timeLimitSeconds]));
  const unfair = new Set(unfairTasks(run, { baseline, treatment }).map(({ task }) => task));
  const graded = run.trials.filter(({ status, task }) => status === "graded" && !unfair.has(task));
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

function measure(tasks: PairedTask[], alpha: number) {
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
  // A failure that the run missed could affect one attempt at a task or all: take the geometric mean.
  const surprise =
    (meanOfKnown(tasks.map((task) => task.limit)) ?? 0) / Math.sqrt(trials / tasks.length / 2);
  const partialCredit = tasks.some((task) => task.baseline.partial || task.treatment.partial);
  const bounded = tasks.every((task) => task.baseline.bounded && task.treatment.bounded);
  return {
    trials,
    meanScore: mean(tasks.flatMap((task) => [task.baseline.score, task.treatment.score])),
    onTheseTasks: measureOnTheseTasks(tasks, { alpha, partialCredit, bounded }),
    pairedTasks: tasks.length,
    pairedSites: sites.length,
    timedTasks: speedups.flat().length,
    tasksWithoutLimit: tasks.filter(
      ({ limit, baseline, treatment }) =>
        limit === null && Math.min(baseline.success, treatment.success) < 1,
    ).length,
    successDiff: meanDifference(
      bySite((task) => task.treatment.success - task.baseline.success),
      alpha,
    ),
    scoreDiff: bounded
      ? meanDifference(
          bySite((task) => task.treatment.score - task.baseline.score),
          alpha,
        )
      : null,
    partialCredit,
    tokenRatio: medianRatio(
      bySite(({ baseline, treatment }) =>
        baseline.tokens && treatment.tokens ? treatment.tokens / baseline.tokens : null,
      ),
      alpha,
    ),
    speedup: medianRatio(speedups, alpha),
    // Leaving out the failures whose limit is unknown would flatter the arm that had them.
    timeToSuccess:
      charged.flat().length === tasks.length ? ratioOfMeans(charged, surprise, alpha) : null,
  };
}

type Measure = "successDiff" | "scoreDiff" | "tokenRatio" | "speedup" | "timeToSuccess";

/** One for each of `run.comparisons`, in that order. */
export function compareArms(run: Run, alpha = alphaOf(run)): Comparison[] {
  const decided = compareAs(run, alpha);
  const open = run.trials.filter(({ undecided }) => undecided);
  if (open.length === 0) return decided;
  const [worst, best] = [compareAs(run, alpha, "baseline"), compareAs(run, alpha, "treatment")];
  return decided.map((pair, index) => {
    const own = open.filter(({ arm }) => arm === pair.baseline || arm === pair.treatment).length;
    return own > 0 ? allowingForUndecided(pair, [worst[index]!, best[index]!], own) : pair;
  });
}

/** With `favoured`, each pair's undecided trials go the way of that side. Without, they are left out. */
function compareAs(run: Run, alpha: number, favoured?: "baseline" | "treatment"): Comparison[] {
  const measured = run.comparisons.map((pair) => {
    const settled = favoured ? inFavourOf(run, pair[favoured]) : run;
    return measure(pairTasks(settled, pair.baseline, pair.treatment), alpha);
  });
  const effects = (name: Measure, scale: Scale): Effect[] =>
    effectsOf(
      measured.map((pair) => ({ found: pair[name], trials: pair.trials })),
      scale,
      alpha,
    );
  const successDiff = effects("successDiff", POINTS);
  const scoreDiff = effects("scoreDiff", POINTS);
  const tokenRatio = effects("tokenRatio", RATIO);
  const speedup = effects("speedup", RATIO);
  const timeToSuccess = effects("timeToSuccess", RATIO);
  const onThese = (name: keyof Comparison["onTheseTasks"], scale: Scale): Effect[] =>
    effectsOf(
      measured.map(({ onTheseTasks, trials }) => ({ ...onTheseTasks[name], trials })),
      scale,
      alpha,
      alphaAtNextLook(alpha),
    );
  const here = {
    success: onThese("successDiff", POINTS),
    score: onThese("scoreDiff", POINTS),
    speed: onThese("speedup", RATIO),
  };
  return run.comparisons.map(({ baseline, treatment }, index) => {
    const { pairedTasks, pairedSites, timedTasks, tasksWithoutLimit } = measured[index]!;
    const gap = timeGap(run, baseline, treatment);
    const timedDifferently = areTimedDifferently(
      run.trials.filter(({ arm }) => arm === baseline || arm === treatment),
    );
    const ofTime = (effect: Effect): Effect => (gap || timedDifferently ? inDoubt(effect) : effect);
    const figures = {
      baseline,
      treatment,
      differences: armDifferences(run, baseline, treatment),
      pairedTasks,
      pairedSites,
      timedTasks,
      tasksWithoutLimit,
      successDiff: successDiff[index]!,
      scoreDiff: scoreDiff[index]!,
      partialCredit: measured[index]!.partialCredit,
      tokenRatio: tokenRatio[index]!,
      timeGap: gap,
      timedDifferently,
      undecided: null,
      medianSpeedup: speedup[index]!.estimate,
      speedup: ofTime(speedup[index]!),
      timeToSuccess: ofTime(timeToSuccess[index]!),
      onTheseTasks: {
        successDiff: here.success[index]!,
        scoreDiff: here.score[index]!,
        speedup: ofTime(here.speed[index]!),
      },
    };
    const { trials, meanScore } = measured[index]!;
    return { ...figures, advice: adviceOn(figures, trials, meanScore) };
  });
}
