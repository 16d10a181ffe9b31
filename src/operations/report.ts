/** A run's report, in any format. Each renderer loads only when it is asked for. */
import { buildReport } from "../analysis/compare/model.js";
import { shareablePlan } from "../records/redact/settings.js";
import { chooseScore } from "../records/scores.js";
import { renderJson } from "../report/json.js";
import type { Host } from "../util/host.js";
import { trendOf } from "../results/history.js";
import { openRun } from "../results/open.js";
import { runFolderOf } from "../records/find.js";

export interface ReportRequest {
  run?: string;
  /** A run to compare with `run`, which is the baseline. */
  run2?: string;
  /** `NAME=JOB_DIR`, in place of a run. */
  arms?: string[];
  format: "markdown" | "json" | "html" | "csv";
  /** The name of the score that decides. Default: the run's own choice. */
  score?: string;
}

export async function reportRun(host: Host, request: ReportRequest): Promise<string> {
  const { run: name, run2, arms, format } = request;
  if (name !== undefined && run2 !== undefined && !arms?.length) {
    return (await import("../results/compare.js")).reportRuns(host, [name, run2], request);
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
