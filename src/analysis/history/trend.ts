/** How the differences within runs moved. Raw scores across days mostly measure the websites. */
import { findingIfAny, type Finding } from "../compare/finding.js";
import { pairName, plural, points, times, type Estimate } from "../../util/format.js";
import { order } from "../../util/hash.js";
import { changesSince } from "./changes.js";
import type { HistoryEntry } from "../../formats/history.js";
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
  pairs: { baseline: string; treatment: string; successDiff: TrendFigure; speedup: TrendFigure }[];
}

export interface Trend {
  benchmark: string;
  /** Oldest first. */
  runs: TrendRun[];
  /** What stands out as of the last run. */
  flags: Finding[];
  /** A message for each entry that could not be read. */
  unreadable: string[];
}

const MEASURES = {
  successDiff: { title: "success difference, in points,", scale: "linear", show: points },
  speedup: { title: "median speedup", scale: "log", show: times },
} as const;
type Measure = keyof typeof MEASURES;

export function buildTrend(
  benchmark: string,
  entries: HistoryEntry[],
  unreadable: string[] = [],
): Trend {
  const sorted = entries.toSorted(
    (a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt) || order(a.runId, b.runId),
  );
  const seen = new Map<string, number[]>();
  const runs = sorted.map((entry, index): TrendRun => {
    const { runId, createdAt, url, complete } = entry;
    const before = sorted[index - 1];
    const pairs = entry.comparisons.map((pair) => {
      const { baseline, treatment } = pair;
      const place = (measure: Measure): TrendFigure => {
        const key = JSON.stringify([baseline, treatment, measure, entry.tasks.hash]);
        if (!seen.has(key)) seen.set(key, []);
        return placeAmong(seen.get(key) ?? [], pair[measure], measure);
      };
      return { baseline, treatment, successDiff: place("successDiff"), speedup: place("speedup") };
    });
    const changes = before ? changesSince(before, entry) : [];
    return { runId, createdAt, url, complete, changes, pairs };
  });
  // A run that graded nothing, as with a dead key, neither raises a flag nor clears one.
  const telling = sorted.filter((entry) => entry.arms.some((arm) => arm.graded > 0));
  const last = runs.findLast((run) => run.runId === telling.at(-1)?.runId);
  const flags = last ? [...unusualDifferences(last), ...staleTasks(telling)] : [];
  return { benchmark, runs, flags, unreadable };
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
      const { estimate, usual, unusual } = pair[measure as Measure];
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

function staleTasks(entries: HistoryEntry[]): Finding[] {
  const failed = entries.map((entry) => new Set(entry.allFailed)).reverse();
  const items = [...(failed[0] ?? [])].flatMap((task) => {
    const broken = failed.findIndex((tasks) => !tasks.has(task));
    const streak = broken === -1 ? failed.length : broken;
    return streak >= 2 ? `${task}: the last ${streak} runs` : [];
  });
  const text = `Every arm has failed ${plural(items.length, "task")} in at least two runs running.`;
  return findingIfAny("stale_task", text, items);
}
