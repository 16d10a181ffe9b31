/** Runs over time: what the fronts call. */
import type { Run } from "../records/run.js";
import type { Report } from "../report/model.js";
import { historyEntry } from "./entry.js";
import { readEntries, writeEntry } from "./store.js";
import { buildTrend, type Trend } from "./trend.js";

export { renderTrend, trackingIssue, type TrackingIssue } from "./markdown.js";
export { benchmarksWithHistory, localHistoryDir } from "./store.js";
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
