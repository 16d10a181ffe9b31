/** How the differences within runs moved. Raw scores across days mostly measure the websites. */
import { findingIfAny, type Finding } from "../compare/finding.js";
import { pairName, plural, points, times, type Estimate } from "../../util/format.js";
import { sum } from "../../stats/index.js";
import { order } from "../../util/hash.js";
import { changesSince } from "./changes.js";
import type { HistoryEntry } from "../../formats/history.js";
import { underOneScore } from "./one-score.js";
import { usualRange, type Range } from "./usual-range.js";

export interface TrendFigure extends Estimate {
  /** From earlier runs on the same tasks. Null when they are too few. */
  usual: Range | null;
  unusual: boolean;
}

export interface TrendRun {
  runId: string;
  createdAt: string;
  url: string | null;
  complete: boolean;
  /** What was set up differently from the run before. */
  changes: string[];
  pairs: {
    baseline: string;
    treatment: string;
    successDiff: TrendFigure;
    /** Null without partial credit. */
    scoreDiff: TrendFigure | null;
    speedup: TrendFigure;
  }[];
}

export interface Trend {
  benchmark: string;
  /** The score behind every figure. Null when the entries are too old to name it. */
  score: string | null;
  /** Runs that are left out, as they lack that score. */
  otherwiseScored: number;
  /** Oldest first. */
  runs: TrendRun[];
  /** What stands out as of the last run. */
  flags: Finding[];
  /** A message for each entry that could not be read. */
  unreadable: string[];
}

const MEASURES = {
  successDiff: { title: "success difference, in points,", scale: "linear", show: points },
  scoreDiff: { title: "mean score difference, in points,", scale: "linear", show: points },
  speedup: { title: "median speedup", scale: "log", show: times },
} as const;
type Measure = keyof typeof MEASURES;

export function buildTrend(
  benchmark: string,
  entries: HistoryEntry[],
  unreadable: string[] = [],
  scoreName?: string,
): Trend {
  const { score, entries: sorted } = underOneScore(
    entries.toSorted(
      (a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt) || order(a.runId, b.runId),
    ),
    scoreName,
  );
  const telling = new Set(sorted.filter((entry) => isTelling(entry, sorted)).map((e) => e.runId));
  const seen = new Map<string, number[]>();
  const runs = sorted.map((entry, index): TrendRun => {
    const { runId, createdAt, url, complete } = entry;
    const before = sorted[index - 1];
    const pairs = entry.comparisons.map((pair) => {
      const { baseline, treatment } = pair;
      const place = (measure: Measure, figure: Estimate): TrendFigure => {
        const key = JSON.stringify([baseline, treatment, measure, entry.tasks.hash]);
        if (!seen.has(key)) seen.set(key, []);
        const earlier = seen.get(key)!;
        return placeAmong(telling.has(runId) ? earlier : [], figure, measure);
      };
      return {
        baseline,
        treatment,
        successDiff: place("successDiff", pair.successDiff),
        scoreDiff: pair.scoreDiff && place("scoreDiff", pair.scoreDiff),
        speedup: place("speedup", pair.speedup),
      };
    });
    const changes = before ? changesSince(before, entry) : [];
    return { runId, createdAt, url, complete, changes, pairs };
  });
  const last = runs.findLast((run) => telling.has(run.runId));
  const flags = [...(last ? unusualDifferences(last) : []), ...staleTasks(sorted)];
  const otherwiseScored = entries.length - sorted.length;
  return { benchmark, score, otherwiseScored, runs, flags, unreadable };
}

/**
 * A run that was cancelled early, or had a dead key, neither raises a flag nor clears one. It is
 * one that graded at most half as many trials as the last complete run of the same tasks, or else
 * as the fullest.
 */
function isTelling(entry: HistoryEntry, entries: HistoryEntry[]): boolean {
  if (entry.complete) return true;
  const graded = ({ arms }: HistoryEntry): number => sum(arms.map((arm) => arm.graded));
  const alike = entries.filter(({ tasks }) => tasks.hash === entry.tasks.hash);
  const whole = alike.findLast(({ complete }) => complete);
  const usual = whole ? graded(whole) : Math.max(...alike.map(graded));
  return 2 * graded(entry) > Math.max(usual, entry.tasks.count * entry.arms.length);
}

/** Judges a figure against `earlier`, then adds it to them. */
function placeAmong(earlier: number[], figure: Estimate, measure: Measure): TrendFigure {
  const { estimate, low } = figure;
  const usual = usualRange(earlier, figure, MEASURES[measure].scale);
  // With no interval, an estimate rests on too few tasks to help say what is usual.
  if (estimate !== null && low !== null) earlier.push(estimate);
  const outside = usual && estimate !== null && (estimate < usual.low || estimate > usual.high);
  return { ...figure, usual, unusual: outside === true };
}

function unusualDifferences(run: TrendRun): Finding[] {
  const items = run.pairs.flatMap((pair) =>
    Object.entries(MEASURES).flatMap(([measure, { title, show }]) => {
      const { estimate = null, usual, unusual } = pair[measure as Measure] ?? {};
      if (!unusual || estimate === null || !usual) return [];
      const range = `${show(usual.low)} to ${show(usual.high)}`;
      return `${pairName(pair)}: the ${title} is ${show(estimate)}; usually ${range}`;
    }),
  );
  const left = plural(items.length, "difference left its", "differences left their");
  const changed = run.changes.length > 0 ? ` Changed in that run: ${run.changes.join("; ")}.` : "";
  return findingIfAny(
    "unusual_difference",
    `${left} usual range in run ${run.runId}.${changed}`,
    items,
  );
}

/** A run that did not decide a task neither adds to its streak nor ends it. */
function staleTasks(entries: HistoryEntry[]): Finding[] {
  const streaks = new Map<string, number>();
  for (const { allFailed, undecided, complete } of entries) {
    const failed = new Set(allFailed);
    const open = new Set(undecided ?? (complete ? [] : streaks.keys()));
    for (const task of streaks.keys())
      if (!failed.has(task) && !open.has(task)) streaks.delete(task);
    for (const task of failed) streaks.set(task, (streaks.get(task) ?? 0) + 1);
  }
  const items = [...streaks]
    .sort(([a], [b]) => order(a, b))
    .flatMap(([task, streak]) => (streak >= 2 ? `${task}: the last ${streak} runs` : []));
  const text = `Every arm has failed ${plural(items.length, "task")} in at least two runs running: "bench check" tests tasks with no model.`;
  return findingIfAny("stale_task", text, items);
}
