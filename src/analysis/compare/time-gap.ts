/** Whether two arms met the same websites, machines and model load, so that times compare. */
import type { TrialSummary } from "../../formats/record.js";
import type { Run, Trial } from "../../records/run.js";
import { median } from "../../stats/summary.js";

export interface TimeGap {
  /** The median time from the start of one arm's trial to that of the other's, where far apart. */
  seconds: number;
  /** When the treatment ran, as against the baseline. */
  order: "before" | "after" | "mixed";
  /** How many of the `pairs` of trials ran far apart. */
  apart: number;
  pairs: number;
}

/** A block's arms may wait for each other's browsers and retries, but not for this long. */
const APART_IN_ONE_RUN_SECONDS = 3600;
/** Separate jobs count as run together only when they were all but simultaneous. */
const APART_SECONDS = 600;
/** A few resumed trials do not move a median over tasks. */
const TOLERATED_SHARE = 0.2;

/** Null when the arms' graded trials ran side by side, or when their times are not recorded. */
export function timeGap(run: Run, baseline: string, treatment: string): TimeGap | null {
  const graded = run.trials.filter(
    ({ status, record }) => status === "graded" && record?.startedAt,
  );
  const inBaseline = new Map<string, TrialSummary>();
  for (const { arm, task, attempt, record } of graded) {
    if (arm === baseline) inBaseline.set(`${attempt} ${task}`, record!);
  }
  const pairs: [TrialSummary, TrialSummary][] = [];
  for (const { arm, task, attempt, record } of graded) {
    const other = arm === treatment && inBaseline.get(`${attempt} ${task}`);
    if (other) pairs.push([other, record!]);
  }
  const gaps = pairs.filter(([a, b]) => areApart(a, b)).map(([a, b]) => startOf(b) - startOf(a));
  if (gaps.length <= pairs.length * TOLERATED_SHARE) return null;
  const seconds = median(gaps.map(Math.abs))!;
  const later = gaps.filter((gap) => gap > 0).length;
  const order = later === gaps.length ? "after" : later === 0 ? "before" : "mixed";
  return { seconds, order, apart: gaps.length, pairs: pairs.length };
}

/** Some of their agent times include the start of MCP servers, as in earlier releases, and some do not. */
export function areTimedDifferently(trials: Trial[]): boolean {
  const graded = trials.filter(({ status }) => status === "graded");
  return new Set(graded.map(({ record }) => record!.timedServerStart)).size > 1;
}

function areApart(a: TrialSummary, b: TrialSummary): boolean {
  const inOneRun = a.runId !== null && a.runId === b.runId;
  const most = inOneRun ? APART_IN_ONE_RUN_SECONDS : APART_SECONDS;
  const [first, second] = a.startedAt! <= b.startedAt! ? [a, b] : [b, a];
  // Most pairs overlap, which their text shows without parsing it.
  return second.startedAt! > (first.finishedAt ?? "") && startOf(second) - endOf(first) > most;
}

function startOf({ startedAt }: TrialSummary): number {
  return Date.parse(startedAt!) / 1000;
}

function endOf({ startedAt, finishedAt }: TrialSummary): number {
  return Date.parse(finishedAt ?? startedAt!) / 1000;
}
