/** A run's report, in any format. Each renderer loads only when it is asked for. */
import type { PlannedRun } from "../analysis/across/join.js";
import { buildReport } from "../analysis/compare/model.js";
import { shareablePlan } from "../records/redact/settings.js";
import { chooseScore } from "../records/scores.js";
import { renderJson } from "../report/json.js";
import type { Host } from "../util/host.js";
import { trendOf } from "../results/history.js";
import { openRun, openStoredRun } from "../results/open.js";
import { runFolderOf } from "../records/find.js";

export interface ReportRequest {
  run?: string;
  /** A run to compare with `run`, which is the baseline. */
  run2?: string;
  /** `NAME=JOB_DIR`, in place of a run. */
  arm?: string[];
  format: "markdown" | "json" | "html" | "csv";
  /** The name of the score that decides. Default: the run's own choice. */
  score?: string;
}

export async function reportRun(host: Host, request: ReportRequest): Promise<string> {
  const { run: name, run2, arm: arms, format } = request;
  if (name !== undefined && run2 !== undefined && !arms?.length) {
    return reportRuns(host, [name, run2], request);
  }
  const found = await openRun(host, name, arms, { showsText: format === "html" });
  const opened = chooseScore(found, request.score);
  const run = { ...opened, plan: opened.plan && shareablePlan(opened.plan) };
  if (format === "csv") return (await import("../report/csv.js")).renderCsv(run);
  const report = buildReport(run);
  if (format === "json") return renderJson(report);
  if (format === "markdown") {
    return (await import("../report/run.js")).renderMarkdown(report);
  }
  const { plan } = run;
  const trend =
    name && plan
      ? trendOf(host, { dir: runFolderOf(host, name), plan }, report.score.name)
      : undefined;
  return (await import("../report/html/index.js")).renderHtml(run, report, {
    trend,
    dir: host.cwd,
  });
}

/** Each arm of the second run is compared with itself in the first. */
async function reportRuns(
  host: Host,
  [first, second]: [string, string],
  { format, score }: ReportRequest,
): Promise<string> {
  const open = (name: string): PlannedRun => {
    const { run, plan } = openStoredRun(host, name);
    return { ...chooseScore(run, score), plan: shareablePlan(plan) };
  };
  const { compareRuns } = await import("../analysis/across/model.js");
  const { report, joined, runs } = compareRuns([open(first), open(second)]);
  if (format === "json") return renderJson(report);
  if (format === "csv") return (await import("../report/csv.js")).renderCsv(...runs);
  if (format === "markdown") {
    return (await import("../report/run.js")).renderRunsMarkdown(report);
  }
  const { renderHtml } = await import("../report/html/index.js");
  return renderHtml(joined, report, { dir: host.cwd, runs });
}
