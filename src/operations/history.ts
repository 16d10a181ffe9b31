/** Runs over time: what the fronts call. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Plan } from "../formats/plan.js";
import { runFolder } from "../records/layout.js";
import { InputError } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { suggest } from "../util/suggest.js";
import type { Run } from "../records/run.js";
import type { Report } from "../analysis/compare/model.js";
import { historyEntry } from "../analysis/history/entry.js";
import {
  benchmarksWithHistory,
  localHistoryDir,
  readEntries,
  writeEntry,
} from "../records/history.js";
import { buildTrend, type Trend } from "../analysis/history/trend.js";

export { renderTrend, trackingIssue, type TrackingIssue } from "../report/markdown/history.js";
export { benchmarksWithHistory, localHistoryDir } from "../records/history.js";
export type { Trend };

/** Leaves the run's entry in `dir`, and gives the trend that ends with this run. */
export function recordRun(dir: string, run: Run, report: Report, url?: string): Trend {
  const entry = historyEntry(run, report, url);
  writeEntry(dir, entry);
  const { entries, unreadable } = entriesUpTo(dir, entry.benchmark, entry.createdAt);
  return buildTrend(entry.benchmark, entries, unreadable);
}

/** The trend that ended with a run, from the entries in its folder or else in runs/history. */
export function trendOf(
  host: Host,
  stored: { dir: string; plan: Plan },
  score?: string,
): Trend | undefined {
  const { benchmark, createdAt, runId } = stored.plan;
  const { entries, unreadable } = entriesUpTo(
    historyOf(host, stored.dir),
    benchmark.name,
    createdAt,
  );
  const isRecorded = entries.some((entry) => entry.runId === runId);
  return isRecorded ? buildTrend(benchmark.name, entries, unreadable, score) : undefined;
}

/** Writes the entry of a run that has one again, as after it was judged. Gives its trend. */
export function recordAgain(
  host: Host,
  { dir, plan, run }: { dir: string; plan: Plan; run: Run },
  report: Report,
): Trend | undefined {
  const folder = historyOf(host, dir);
  const { entries } = readEntries(folder, plan.benchmark.name);
  const entry = entries.find(({ runId }) => runId === plan.runId);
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

/** The trend of one benchmark, or of each that has entries in `folder`. Default: runs/history. */
export function listTrends(
  host: Host,
  benchmark?: string,
  folder?: string,
  score?: string,
): Trend[] {
  const dir = folder ? resolve(host.cwd, folder) : localHistoryDir(host.cwd);
  if (folder && !existsSync(dir)) {
    throw new InputError(`--dir ${folder}: no such folder. Check the path.`);
  }
  const known = benchmarksWithHistory(dir);
  if (benchmark && known.length > 0 && !known.includes(benchmark)) {
    throw new InputError(
      `${folder ?? "runs/history"} has no history of "${benchmark}". ${suggest(benchmark, known)}`,
    );
  }
  return known
    .filter((name) => !benchmark || name === benchmark)
    .map((name) => readTrend(dir, name, score));
}

export function readTrend(dir: string, benchmark: string, score?: string): Trend {
  const { entries, unreadable } = readEntries(dir, benchmark);
  return buildTrend(benchmark, entries, unreadable, score);
}

/** The page's renderer loads only when it is asked for. */
export async function historyPage(trends: Trend[]): Promise<string> {
  return (await import("../report/html/history.js")).renderHistoryHtml(trends);
}
