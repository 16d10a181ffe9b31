/** One issue per benchmark: open while its trend has something to look at, closed otherwise. */
import { BenchError } from "../../util/errors.js";
import { statusOf } from "../../github/client.js";
import { trackingIssue } from "../../report/markdown/history.js";
import { type Trend } from "../../analysis/history/trend.js";
import type { Action } from "../context.js";
import { openGitHub, type GitHub } from "./api.js";

/** Only the repository's own people can set a label, so a stranger's issue is never taken for ours. */
const LABEL = "kernel-benchmarks";

/** Gives the issue's address while it is open. */
export async function updateTrackingIssue(
  action: Action,
  trend: Trend,
): Promise<string | undefined> {
  try {
    return await update(openGitHub(action), trend);
  } catch (error) {
    if (statusOf(error) !== 403) throw error;
    throw new BenchError('The calling job needs the permission "issues: write".');
  }
}

async function update({ api, repo }: GitHub, trend: Trend): Promise<string | undefined> {
  const { title, marker, body, flagged } = trackingIssue(trend);
  const { issues } = api.rest;
  const query = { ...repo, labels: LABEL, state: "all", per_page: 100 } as const;
  const ours = (await api.paginate(issues.listForRepo, query)).find(
    (issue) => !issue.pull_request && issue.body?.includes(marker),
  );
  if (!ours) {
    if (!flagged) return undefined;
    return (await issues.create({ ...repo, title, body, labels: [LABEL] })).data.html_url;
  }
  if (!flagged && ours.state === "closed") return undefined;
  const state = flagged ? "open" : "closed";
  await issues.update({ ...repo, issue_number: ours.number, body, state });
  return flagged ? ours.html_url : undefined;
}
