/** Runs over time: what the fronts call. */
import type { Run } from "../records/run.js";
import type { Report } from "../analysis/compare/model.js";
import { historyEntry } from "../analysis/history/entry.js";
import { readEntries, writeEntry } from "../records/history.js";
import { buildTrend, type Trend } from "../analysis/history/trend.js";

export { renderTrend, trackingIssue, type TrackingIssue } from "../report/markdown/history.js";
export { benchmarksWithHistory, localHistoryDir } from "../records/history.js";
export type { Trend };

/** Leaves the run's entry in `dir`, and gives the trend that ends with this run. */
export function recordRun(dir: string, run: Run, report: Report, url?: string): Trend {
  const entry = historyEntry(run, report, url);
  writeEntry(dir, entry);
  const { entries, unreadable } = readEntries(dir, entry.benchmark);
  const upToNow = entries.filter(
    (other) => Date.parse(other.createdAt) <= Date.parse(entry.createdAt),
  );
  return buildTrend(entry.benchmark, upToNow, unreadable);
}

export function readTrend(dir: string, benchmark: string): Trend {
  const { entries, unreadable } = readEntries(dir, benchmark);
  return buildTrend(benchmark, entries, unreadable);
}
