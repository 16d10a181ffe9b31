/** The gate's check and comment. Neither can change the verdict: a failure here is a warning. */
import { statusOf } from "../../github/client.js";
import { messageOf } from "../../util/errors.js";
import type { Action } from "../context.js";
import { openGitHub, type GitHub } from "../repository/api.js";
import { workflowRunUrl } from "../repository/urls.js";
import type { PullRequest } from "./pull-request.js";

/** GitHub takes 65,535 in a check's summary and one more in a comment; the marker needs some. */
export const MAX_BODY_BYTES = 65_000;

export interface Notice {
  /** Names the check, and tells this gate's comment from another's. */
  name: string;
  conclusion: "success" | "failure" | "neutral" | "action_required";
  title: string;
  markdown: string;
}

/** It is created finished, so that no cancelled run can leave it pending. */
async function createCheck(
  { api, repo }: GitHub,
  pull: PullRequest,
  { name, conclusion, title, markdown }: Notice,
  url: string,
): Promise<void> {
  await api.rest.checks.create({
    ...repo,
    name,
    head_sha: pull.commit,
    status: "completed",
    conclusion,
    details_url: url,
    output: { title, summary: markdown },
  });
}

async function upsertComment(
  { api, repo }: GitHub,
  pull: PullRequest,
  { name, markdown }: Notice,
): Promise<void> {
  if (pull.number === null) return;
  const { data: now } = await api.rest.pulls.get({ ...repo, pull_number: pull.number });
  // A slow run of an earlier commit must not overwrite the comment on a later one.
  if (now.head.sha !== pull.commit) return;
  const marker = `<!-- kernel-benchmarks gate: ${encodeURIComponent(name)} -->`;
  const body = `${marker}\n${markdown}`;
  const issue = { ...repo, issue_number: pull.number };
  const comments = await api.paginate(api.rest.issues.listComments, { ...issue, per_page: 100 });
  // Anyone can write the marker, and could go on editing a comment of their own.
  const ours = comments.find((one) => one.user?.type === "Bot" && one.body?.startsWith(marker));
  if (ours) await api.rest.issues.updateComment({ ...repo, comment_id: ours.id, body });
  else await api.rest.issues.createComment({ ...issue, body });
}

export async function publish(action: Action, pull: PullRequest, notice: Notice): Promise<void> {
  const { env, log } = action.host;
  const github = openGitHub(action);
  const warn = (what: string, permission: string) => (error: unknown) => {
    const refused = [403, 404].includes(statusOf(error) ?? 0);
    const remedy = pull.trusted
      ? `Give the calling job the permission "${permission}: write".`
      : "A fork's run may not write; the job summary has the result.";
    log.warn(`Cannot post the gate's ${what}. ${refused ? remedy : messageOf(error)}`);
  };
  await createCheck(github, pull, notice, workflowRunUrl(env)).catch(warn("check", "checks"));
  await upsertComment(github, pull, notice).catch(warn("comment", "pull-requests"));
}
