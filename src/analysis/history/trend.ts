/** A benchmark's runs in order: how each stood against the accepted level, and what is flagged. */
import type { HistoryEntry } from "../../formats/history.js";
import type { Estimate } from "../../util/format.js";
import { order } from "../../util/hash.js";
import { Alarm, hasTooLittleData, type ArmStanding } from "./alarm.js";
import { changesSince } from "./changes.js";
import type { Change, HistoryFact, Measure } from "./facts.js";
import { underOneScore } from "./one-score.js";

export interface TrendFigure extends Estimate {
  /** One of the two arms is flagged on this measure. */
  unusual: boolean;
}

export interface TrendRun {
  runId: string;
  createdAt: string;
  url: string | null;
  complete: boolean;
  /** Half of its trials were graded, or fewer. */
  tooLittleData: boolean;
  flagged: boolean;
  /** A person made it the accepted level. */
  accepted: boolean;
  changes: Change[];
  arms: ArmStanding[];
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
  /** What stands as of the last run. */
  flags: HistoryFact[];
  /** A message for each entry that could not be read. */
  unreadable: string[];
}

export function oldestFirst(entries: HistoryEntry[]): HistoryEntry[] {
  return entries.toSorted(
    (a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt) || order(a.runId, b.runId),
  );
}

export function buildTrend(
  benchmark: string,
  entries: HistoryEntry[],
  unreadable: string[] = [],
  scoreName?: string,
): Trend {
  const { score, entries: sorted } = underOneScore(oldestFirst(entries), scoreName);
  const alarm = new Alarm();
  let before: HistoryEntry | undefined;
  const runs = sorted.map((entry): TrendRun => {
    const { runId, createdAt, url, complete, accepted } = entry;
    const wasPlanned = entry.arms.length > 0;
    const changes = before && wasPlanned ? changesSince(before, entry) : [];
    if (wasPlanned) before = entry;
    const { arms, flagged } = alarm.add(entry, changes);
    const marks = { complete, tooLittleData: hasTooLittleData(entry), flagged, accepted };
    return { runId, createdAt, url, ...marks, changes, arms, pairs: pairsOf(entry, arms) };
  });
  const otherwiseScored = entries.length - sorted.length;
  return { benchmark, score, otherwiseScored, runs, flags: alarm.facts(), unreadable };
}

function pairsOf({ comparisons }: HistoryEntry, arms: ArmStanding[]): TrendRun["pairs"] {
  return comparisons.map(({ baseline, treatment, successDiff, scoreDiff, speedup }) => {
    const flagged = arms.flatMap((arm) =>
      arm.name === baseline || arm.name === treatment ? arm.flagged : [],
    );
    const mark = (figure: Estimate, measure: Measure): TrendFigure => ({
      ...figure,
      unusual: flagged.includes(measure),
    });
    return {
      baseline,
      treatment,
      successDiff: mark(successDiff, "success"),
      scoreDiff: scoreDiff && mark(scoreDiff, "score"),
      speedup: mark(speedup, "seconds"),
    };
  });
}
