import { buildReport, type Report } from "../analysis/compare/model.js";
import { runFolder } from "../records/layout.js";
import type { Run } from "../records/run.js";
import type { StoredRun } from "../records/store.js";
import { keepDurations } from "../plan/durations.js";
import type { Host } from "../util/host.js";
import { renderJson } from "../report/json.js";
import { writeAtomic } from "../util/files.js";
import type { Trend } from "../analysis/history/trend.js";

/** Writes report.html and report.json in the run's folder. */
export async function writeReports(
  dir: string,
  run: Run,
  report: Report,
  trend?: Trend,
): Promise<void> {
  const { renderHtml } = await import("../report/html/index.js");
  const folder = runFolder(dir);
  writeAtomic(folder.json, renderJson(report));
  writeAtomic(folder.html, renderHtml(run, report, { trend, dir }));
}

/** What is kept of a run that has no history, such as a gate's. */
export async function saveResults(host: Host, { dir, plan, run }: StoredRun): Promise<void> {
  await writeReports(dir, run, buildReport(run));
  keepDurations(host, plan, run);
}
