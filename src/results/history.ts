/** A run's entry in the history, and the trend that ends with it. */
import { existsSync } from "node:fs";
import type { Plan } from "../formats/plan.js";
import { runFolder } from "../records/layout.js";
import type { Host } from "../util/host.js";
import type { Run } from "../records/run.js";
import type { StoredRun } from "../records/store.js";
import type { Report } from "../analysis/compare/model.js";
import { hasTooLittleData } from "../analysis/history/alarm.js";
import type { HistoryEntry } from "../formats/history.js";
import { deadEntry, historyEntry } from "../analysis/history/entry.js";
import { localHistoryDir, readEntries, writeEntry } from "../records/history.js";
import { buildTrend, type Trend } from "../analysis/history/trend.js";

/** Leaves the run's entry in `dir`, and gives the trend that ends with this run. */
export function recordRun(dir: string, run: Run, report: Report, url?: string): Trend {
  const entry = historyEntry(run, report, url);
  const earlier = findEntry(dir, entry.benchmark, entry.runId);
  // Whoever accepted that a run had died has not accepted what it shows once it is finished.
  const accepted = earlier?.accepted === true && !hasTooLittleData(earlier);
  return record(dir, { ...entry, accepted });
}

/** The same for a run that left no results. An entry that it already has stays. */
export function recordDeath(dir: string, run: Parameters<typeof deadEntry>[0]): Trend {
  return record(dir, findEntry(dir, run.benchmark, run.runId) ?? deadEntry(run));
}

function record(dir: string, entry: HistoryEntry): Trend {
  writeEntry(dir, entry);
  const { entries, unreadable } = entriesUpTo(dir, entry.benchmark, entry.createdAt);
  return buildTrend(entry.benchmark, entries, unreadable);
}

/** Makes a run the accepted level, if it has an entry. */
export function acceptRun(dir: string, benchmark: string, runId: string): void {
  const entry = findEntry(dir, benchmark, runId);
  if (entry && !entry.accepted) writeEntry(dir, { ...entry, accepted: true });
}

function findEntry(dir: string, benchmark: string, runId: string): HistoryEntry | undefined {
  return readEntries(dir, benchmark).entries.find((entry) => entry.runId === runId);
}

/** The trend that ended with a run, from the entries in its folder or else in runs/history. */
export function trendOf(
  host: Host,
  { dir, plan }: Pick<StoredRun, "dir" | "plan">,
  score?: string,
): Trend | undefined {
  const { name } = plan.benchmark;
  const { entries, unreadable } = entriesUpTo(historyOf(host, dir), name, plan.createdAt);
  const isRecorded = entries.some((entry) => entry.runId === plan.runId);
  return isRecorded ? buildTrend(name, entries, unreadable, score) : undefined;
}

/** Writes the entry of a run that has one again, as after it was judged. Gives its trend. */
export function recordAgain(
  host: Host,
  { dir, plan, run }: StoredRun,
  report: Report,
): Trend | undefined {
  const folder = historyOf(host, dir);
  const entry = findEntry(folder, plan.benchmark.name, plan.runId);
  return entry && recordRun(folder, run, report, entry.url ?? undefined);
}

/** The folder of entries that the run in `runDir` is compared with. */
export function historyOf(host: Host, runDir: string): string {
  const carried = runFolder(runDir).history;
  return existsSync(carried) ? carried : localHistoryDir(host.cwd);
}

/** Copies the entries behind a run's trend into its folder, so that the trend travels with it. */
export function carryHistory(from: string, plan: Plan, runDir: string): void {
  const { entries } = entriesUpTo(from, plan.benchmark.name, plan.createdAt);
  for (const entry of entries) writeEntry(runFolder(runDir).history, entry);
}

function entriesUpTo(dir: string, benchmark: string, last: string): ReturnType<typeof readEntries> {
  const { entries, unreadable } = readEntries(dir, benchmark);
  const soFar = entries.filter(({ createdAt }) => Date.parse(createdAt) <= Date.parse(last));
  return { entries: soFar, unreadable };
}
