/** A benchmark's runs in order: how each stood against the accepted level, and what is flagged. */
import { SCORES } from "../../formats/checks.js";
import type { HistoryEntry } from "../../formats/history.js";
import type { Estimate } from "../../util/format.js";
import { order } from "../../util/hash.js";
import { Alarm, hasTooLittleData, type ArmStanding } from "./alarm.js";
import type { Change, HistoryFact, Measure } from "./facts.js";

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

/**
 * A trend never mixes scores: a change of score would read as a change in the arms. This gives
 * the entries that have the named score, with their figures under it. By default the score is the
 * latest run's; it is null when every entry is too old to name one. `entries` are oldest first.
 */
function underOneScore(
  entries: HistoryEntry[],
  name?: string,
): { score: string | null; entries: HistoryEntry[] } {
  const score = name ?? entries.findLast(hasScores)?.score ?? null;
  const suiteScore = entries.findLast((entry) => entry.suiteScore)?.suiteScore;
  const isNewer = score === SCORES.checked || score?.includes(SCORES.judge);
  const fitsUnnamed = score === null || (suiteScore ? score === suiteScore : !isNewer);
  const kept = entries.flatMap((entry) => {
    if (!hasScores(entry)) return entry;
    if (entry.score === null ? fitsUnnamed : entry.score === score) return entry;
    const wanted = score ?? entry.suiteScore;
    if (wanted === null) return [];
    if (wanted === entry.score) return entry;
    return Object.hasOwn(entry.otherScores, wanted)
      ? { ...entry, ...entry.otherScores[wanted] }
      : [];
  });
  return { score, entries: kept };
}

/** A run that graded nothing belongs to every trend, and chooses the score of none. */
function hasScores({ arms }: HistoryEntry): boolean {
  return arms.some((arm) => arm.graded > 0);
}

type Arm = HistoryEntry["arms"][number];

/** What was set up differently from the run before. */
function changesSince(before: HistoryEntry, after: HistoryEntry): Change[] {
  const named = (entry: HistoryEntry, name: string): Arm | undefined =>
    entry.arms.find((arm) => arm.name === name);
  const tasks: Change = { kind: "tasks", from: before.tasks.count, to: after.tasks.count };
  const timing: Change = { kind: "timing", timedServerStart: after.timedServerStart ?? false };
  return [
    ...(before.timedServerStart === after.timedServerStart ? [] : [timing]),
    ...(before.tasks.hash === after.tasks.hash ? [] : [tasks]),
    ...after.arms.flatMap((arm): Change[] => {
      const earlier = named(before, arm.name);
      return earlier ? armChanges(earlier, arm) : [{ kind: "added", arm: arm.name }];
    }),
    ...before.arms
      .filter((arm) => !named(after, arm.name))
      .map((arm): Change => ({ kind: "removed", arm: arm.name })),
  ];
}

function armChanges(before: Arm, after: Arm): Change[] {
  const arm = after.name;
  const change = (name: string, from: string | null = null, to: string | null = null): Change[] =>
    from === to ? [] : [{ kind: "value", arm, name, from, to }];
  return [
    ...change("agent", before.agent, after.agent),
    ...change("model", before.model, after.model),
    ...Object.keys({ ...before.refs, ...after.refs }).flatMap((arg) =>
      change(arg, before.refs[arg]?.slice(0, 7), after.refs[arg]?.slice(0, 7)),
    ),
    ...changedSettings(before, after).map((name): Change => ({ kind: "setting", arm, name })),
  ];
}

function changedSettings(before: Arm, after: Arm): (string | null)[] {
  const [from, to] = [before.settings, after.settings];
  if (!from || !to) return before.settingsHash === after.settingsHash ? [] : [null];
  return Object.keys({ ...from, ...to }).filter((name) => from[name] !== to[name]);
}
