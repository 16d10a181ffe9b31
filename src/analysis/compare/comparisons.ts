/** Compares arms pair by pair. docs/statistics.md explains the method. */
import { looksOf } from "../../formats/waves.js";
import type { Run, Trial } from "../../records/run.js";
import { inFavourOf } from "../../records/scores.js";
import { alphaAtLook, alphaAtNextLook, shareOverLooks } from "../../stats/corrections.js";
import { meanDifference, medianRatio, ratioOfMeans, type Estimate } from "../../stats/paired.js";
import { eachSide, type Sides, type Stratum } from "../../stats/permutation.js";
import { meanSpeedup, scoreDifference } from "../../stats/stratified.js";
import { ascending, mean } from "../../stats/summary.js";
import { groupBy } from "../../util/group.js";
import { armDifferences } from "./arm-differences.js";
import { adviceOn, allowingForUndecided, type Comparison } from "./comparison.js";
import {
  effectOf,
  inDoubt,
  POINTS,
  RATIO,
  type Effect,
  type Scale,
  type Tested,
} from "./effect.js";
import { unfairTasks } from "./page-tools.js";
import { isPartial, scoresOf, timesOf, tokensOf } from "./tally.js";
import { areTimedDifferently, timeGap } from "./time-gap.js";

/** On these tasks, the measures share one chance of a false finding. Success and score share theirs in turn. */
const SHARES = { outcome: 0.7, speed: 0.3 };

/** One arm's graded attempts at one task. Lists are sorted, so that rounding does not depend on the order of trials. */
interface Attempts {
  successes: number[];
  scores: number[];
  /** Of the successes. */
  times: number[];
  tokens: number | null;
  /** The mean time over all, with failures charged the time limit. */
  charged: number | null;
}

/** Base is the baseline, and head the treatment. */
type PairedTask = Sides<Attempts> & { site: string; limit: number | null };

function meanOfKnown(values: (number | null)[]): number | null {
  return mean(ascending(values.filter((value): value is number => value !== null && value > 0)));
}

function attemptsOf(trials: Trial[], limit: number | null): Attempts {
  const [scores, times] = [ascending(scoresOf(trials)), ascending(timesOf(trials))];
  const successes = ascending(scores.map((score) => Number(score === 1)));
  const [success, seconds] = [mean(successes)!, mean(times)];
  const known = (success === 0 || seconds !== null) && (success === 1 || limit !== null);
  const charged = known ? success * (seconds ?? 0) + (1 - success) * (limit ?? 0) : null;
  const tokens = meanOfKnown(trials.map((trial) => tokensOf(trial.record!)));
  return { successes, scores, times, tokens, charged };
}

function pairTasks(run: Run, { baseline, treatment }: Run["comparisons"][number]): PairedTask[] {
  const planned = new Map(run.plan?.tasks.map((task) => [task.id, task.timeLimitSeconds]));
  const unfair = new Set(unfairTasks(run, { baseline, treatment }).map(({ task }) => task));
  const graded = run.trials.filter(({ status, task }) => status === "graded" && !unfair.has(task));
  const byTask = groupBy(graded, (trial) => trial.task);
  return [...byTask.keys()].sort().flatMap((task) => {
    const byArm = groupBy(byTask.get(task)!, (trial) => trial.arm);
    const [base, head] = [byArm.get(baseline), byArm.get(treatment)];
    if (!base || !head) return [];
    const both = [...base, ...head];
    const recorded = meanOfKnown(both.map((trial) => trial.record!.timeLimitSeconds));
    const limit = recorded ?? planned.get(task) ?? null;
    const site = both.find((trial) => trial.site !== null)?.site;
    const sides = eachSide({ base, head }, (trials) => attemptsOf(trials, limit));
    return { ...sides, site: site ? `site ${site}` : `task ${task}`, limit };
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
  const gaps = (key: "successes" | "scores"): number[][] =>
    bySite(({ base, head }) => mean(head[key])! - mean(base[key])!);
  const strata = (key: "successes" | "scores" | "times"): Stratum[] =>
    tasks
      .map((task) => eachSide(task, (side) => side[key]))
      .filter(({ base, head }) => base.length > 0 && head.length > 0);
  const ratio = (top: number | null, bottom: number | null): number | null =>
    top && bottom ? top / bottom : null;
  const speedups = bySite(({ base, head }) => ratio(mean(base.times), mean(head.times)));
  const tokenRatios = bySite(({ base, head }) => ratio(head.tokens, base.tokens));
  const charged = bySite(({ base, head }) =>
    base.charged && head.charged ? ([base.charged, head.charged] as const) : null,
  );
  const scores = tasks.flatMap(({ base, head }) => [...base.scores, ...head.scores]);
  const trials = scores.length;
  // A failure that the run missed could affect one attempt at a task or all: take the geometric mean.
  const surprise =
    (meanOfKnown(tasks.map((task) => task.limit)) ?? 0) / Math.sqrt(trials / tasks.length / 2);
  const partialCredit = scores.some(isPartial);
  // The interval of a mean difference assumes this.
  const bounded = scores.every((score) => score >= 0 && score <= 1);
  const share = shareOverLooks(SHARES.outcome / (partialCredit && bounded ? 2 : 1));
  const tested = (found: Estimate | null, share = 1): Tested => ({ found, trials, share });
  const successHere = tested(scoreDifference(strata("successes"), alpha), share);
  return {
    trials,
    meanScore: mean(scores),
    partialCredit,
    counts: {
      pairedTasks: tasks.length,
      pairedSites: sites.length,
      timedTasks: speedups.flat().length,
      tasksWithoutLimit: tasks.filter(
        ({ limit, base, head }) =>
          limit === null && [...base.successes, ...head.successes].includes(0),
      ).length,
    },
    tests: {
      successDiff: tested(meanDifference(gaps("successes"), alpha)),
      scoreDiff: tested(bounded ? meanDifference(gaps("scores"), alpha) : null),
      tokenRatio: tested(medianRatio(tokenRatios, alpha)),
      speedup: tested(medianRatio(speedups, alpha)),
      // Leaving out the failures whose limit is unknown would flatter the arm that had them.
      timeToSuccess: tested(
        charged.flat().length === tasks.length ? ratioOfMeans(charged, surprise, alpha) : null,
      ),
      successHere,
      scoreHere: partialCredit
        ? tested(bounded ? scoreDifference(strata("scores"), alpha) : null, share)
        : successHere,
      speedHere: tested(meanSpeedup(strata("times"), alpha), shareOverLooks(SHARES.speed)),
    },
  };
}

type TestName = keyof ReturnType<typeof measure>["tests"];

/** The level at which this run's arms are compared. */
export function alphaOf({ plan }: Pick<Run, "plan">): number {
  return alphaAtLook(plan ? looksOf(plan.waves).length : 1);
}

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
  const measured = run.comparisons.map((pair) =>
    measure(pairTasks(favoured ? inFavourOf(run, pair[favoured]) : run, pair), alpha),
  );
  const next = alphaAtNextLook(alpha);
  return run.comparisons.map(({ baseline, treatment }, index) => {
    const { counts, partialCredit, trials, meanScore } = measured[index]!;
    const effect = (name: TestName, scale: Scale, later = alpha): Effect =>
      effectOf(
        measured.map((pair) => pair.tests[name]),
        index,
        scale,
        alpha,
        later,
      );
    const gap = timeGap(run, baseline, treatment);
    const timedDifferently = areTimedDifferently(
      run.trials.filter(({ arm }) => arm === baseline || arm === treatment),
    );
    const ofTime = (found: Effect): Effect => (gap || timedDifferently ? inDoubt(found) : found);
    const speedup = ofTime(effect("speedup", RATIO));
    const figures = {
      baseline,
      treatment,
      differences: armDifferences(run, baseline, treatment),
      ...counts,
      successDiff: effect("successDiff", POINTS),
      scoreDiff: effect("scoreDiff", POINTS),
      partialCredit,
      tokenRatio: effect("tokenRatio", RATIO),
      timeGap: gap,
      timedDifferently,
      undecided: null,
      medianSpeedup: speedup.estimate,
      speedup,
      timeToSuccess: ofTime(effect("timeToSuccess", RATIO)),
      onTheseTasks: {
        successDiff: effect("successHere", POINTS, next),
        scoreDiff: effect("scoreHere", POINTS, next),
        speedup: ofTime(effect("speedHere", RATIO, next)),
      },
    };
    return { ...figures, advice: adviceOn(figures, trials, meanScore) };
  });
}
