/** The two artifacts that people open: the HTML report, and the run's folder. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../util/errors.js";
import type { Trend } from "../../operations/history.js";
import type { Run } from "../../records/run.js";
import { renderHtml } from "../../report/html/index.js";
import { renderJson } from "../../report/json.js";
import type { Report } from "../../analysis/compare/model.js";
import { runLayout } from "../../records/layout.js";
import { writeAtomic } from "../../util/files.js";
import { uploadFiles, uploadPage } from "./client.js";
import type { Action } from "../context.js";
import { resultName } from "../../formats/artifact-names.js";
import { workflowRunUrl } from "../repository/urls.js";

export interface Link {
  title: string;
  url: string;
}

interface Options {
  trend?: Trend;
  /** Told of an upload that failed. Default: a warning in the log. */
  note?(message: string): void;
}

/** Sets the outputs `report-url` and `run-url`, and gives a link for each upload that worked. */
export async function uploadResults(
  action: Action,
  run: Run,
  report: Report,
  { trend, note = action.host.log.warn }: Options = {},
): Promise<Link[]> {
  const { host, attempt } = action;
  const runId = run.plan?.runId;
  if (!runId) throw new Error("Only a run with a plan has a folder to upload");
  const layout = runLayout(host.cwd, runId);
  const json = join(layout.dir, "report.json");
  writeAtomic(json, renderJson(report));
  writeAtomic(layout.html, renderHtml(run, report, { trend }));
  // An allow-list: the prepared tasks beside these never leave the runner.
  const files = [layout.plan, layout.judgements, layout.html, json].filter(existsSync);
  files.push(...recordFiles(layout.records));

  const links: Link[] = [];
  const offer = async (title: string, output: string, upload: Promise<unknown>): Promise<void> => {
    try {
      const url = `${workflowRunUrl(host.env)}/artifacts/${String(await upload)}`;
      links.push({ title, url });
      action.output(output, url);
    } catch (error) {
      note(messageOf(error));
    }
  };
  const name = (kind: "run" | "report"): string => resultName(runId, kind, attempt);
  await offer("Report to explore", "report-url", uploadPage(host, name("report"), layout.html));
  await offer("Run folder", "run-url", uploadFiles(host, name("run"), { root: layout.dir, files }));
  return links;
}

function recordFiles(dir: string): string[] {
  if (!existsSync(dir)) return [];
  return readdirSync(dir, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".json"))
    .map((path) => join(dir, path));
}
