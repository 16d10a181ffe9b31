/** The two artifacts that people open: the HTML report, and the run's folder. */
import { existsSync } from "node:fs";
import { messageOf } from "../../util/errors.js";
import type { Link } from "../../results/conclude.js";
import { storedFiles } from "../../records/copies.js";
import { runLayout } from "../../records/layout.js";
import { uploadFiles, uploadPage } from "./client.js";
import type { Action } from "../context.js";
import { resultName } from "../../formats/artifact-names.js";
import { workflowRunUrl } from "../workflow.js";

/**
 * Sets the outputs `report-url` and `run-url`, and gives a link for each upload that worked.
 * `note` is told of one that failed.
 */
export async function uploadFolder(
  action: Action,
  runId: string,
  note = action.host.log.warn,
): Promise<Link[]> {
  const { host, attempt } = action;
  const layout = runLayout(host.cwd, runId);
  // An allow-list, as another step may have put files beside these.
  const files = [layout.plan, layout.judgements, layout.html, layout.json].filter(existsSync);
  files.push(...[layout.records, layout.attachments, layout.history].flatMap(storedFiles));

  const links: Link[] = [];
  const offer = async (
    title: string,
    output: string,
    upload: Promise<{ id?: number }>,
  ): Promise<void> => {
    try {
      const url = `${workflowRunUrl(host.env)}/artifacts/${(await upload).id}`;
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
