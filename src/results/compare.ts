/** Two runs' comparison, in any format. It reads their folders and nothing else. */
import type { PlannedRun } from "../analysis/across/join.js";
import { compareRuns } from "../analysis/across/model.js";
import { shareablePlan } from "../records/redact/settings.js";
import { chooseScore } from "../records/scores.js";
import { renderJson } from "../report/json.js";
import type { Host } from "../util/host.js";
import { openStoredRun } from "./open.js";

export async function reportRuns(
  host: Host,
  [first, second]: [string, string],
  { format, score }: { format: "markdown" | "json" | "html" | "csv"; score?: string },
): Promise<string> {
  const open = (name: string): PlannedRun => {
    const { run, plan } = openStoredRun(host, name);
    return { ...chooseScore(run, score), plan: shareablePlan(plan) };
  };
  const { report, joined, runs } = compareRuns([open(first), open(second)]);
  if (format === "json") return renderJson(report);
  if (format === "csv") return (await import("../report/csv.js")).renderCsv(...runs);
  if (format === "markdown") {
    return (await import("../report/run.js")).renderRunsMarkdown(report);
  }
  const { renderHtml } = await import("../report/html/index.js");
  return renderHtml(joined, report, { dir: host.cwd, runs });
}
