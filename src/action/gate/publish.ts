/** The gate's check and comment. Neither can change the verdict. */
import { randomUUID } from "node:crypto";
import type { Decision } from "../../analysis/gate/verdict.js";
import { idempotently, lacksPermission, type GitHubApi } from "../../github/client.js";
import { messageOf } from "../../util/errors.js";
import type { Action } from "../context.js";
import { openGitHub } from "../repository/api.js";
import { workflowRunUrl } from "../workflow.js";
import type { PullRequest } from "./pull-request.js";

/** GitHub takes 65,535 in a check's summary and one more in a comment; the marker needs some. */
export const MAX_BODY_BYTES = 65_000;

export interface Notice {
  conclusion: "success" | "failure" | "neutral" | "action_required";
  title: string;
  markdown: string;
  /** The verdict of a gate that finished without a pass, which a label may then accept. */
  known?: Decision["verdict"];
}

type Check = Awaited<ReturnType<GitHubApi["rest"]["checks"]["get"]>>["data"];
type KnownFailure = { verdict: Decision["verdict"]; markdown: string; at: string };

/** It names the check, and tells this gate's comment from another's. */
function checkNameOf(action: Action): string {
  return action.input("check-name") ?? "Benchmark gate";
}

/** The checks that this gate has posted on the commit. */
async function checksOf(action: Action, pull: PullRequest): Promise<Check[]> {
  const { api, repo } = openGitHub(action);
  const query = { ...repo, ref: pull.commit, check_name: checkNameOf(action), per_page: 100 };
  return (await api.rest.checks.listForRef({ ...query, filter: "all" })).data.check_runs;
}

/** What earlier runs posted on the commit, when they finished without a pass. The newest first. */
export async function knownFailures(action: Action, pull: PullRequest): Promise<KnownFailure[]> {
  return (await checksOf(action, pull))
    .flatMap(({ external_id: id, output, completed_at }) =>
      (["fail", "inconclusive"] as const)
        .filter((verdict) => id?.startsWith(`${verdict}:`))
        .map((verdict) => ({ verdict, markdown: output.summary ?? "", at: completed_at ?? "" })),
    )
    .sort((a, b) => b.at.localeCompare(a.at));
}

/** It is created finished, so that no cancelled run can leave it pending. */
async function createCheck(action: Action, pull: PullRequest, notice: Notice): Promise<void> {
  const { api, repo } = openGitHub(action);
  const id = `${notice.known ?? "other"}:${randomUUID()}`;
  await idempotently(action.host.env, async (failures) => {
    const earlier = failures > 0 ? await checksOf(action, pull) : [];
    if (earlier.some((check) => check.external_id === id)) return;
    await api.rest.checks.create({
      ...repo,
      name: checkNameOf(action),
      head_sha: pull.commit,
      external_id: id,
      status: "completed",
      conclusion: notice.conclusion,
      details_url: workflowRunUrl(action.host.env),
      output: { title: notice.title, summary: notice.markdown },
    });
  });
}

/** The person whose token it is. An app's token, such as the job's own, has none. */
async function loginOf(api: GitHubApi): Promise<string | undefined> {
  const answer = await api.rest.users.getAuthenticated().catch((error: unknown) => {
    if (!lacksPermission(error)) throw error;
  });
  return answer?.data.login;
}

async function upsertComment(action: Action, pull: PullRequest, markdown: string): Promise<void> {
  if (pull.number === null) return;
  const { api, repo } = openGitHub(action);
  const { data: now } = await api.rest.pulls.get({ ...repo, pull_number: pull.number });
  // A slow run of an earlier commit must not overwrite the comment on a later one.
  if (now.head.sha !== pull.commit) return;
  const marker = `<!-- kernel-benchmarks gate: ${encodeURIComponent(checkNameOf(action))} -->`;
  const body = `${marker}\n${markdown}`;
  const issue = { ...repo, issue_number: pull.number };
  const comments = await api.paginate(api.rest.issues.listComments, { ...issue, per_page: 100 });
  const marked = comments.filter((one) => one.body?.startsWith(marker));
  // Anyone can write the marker, and could go on editing a comment of their own.
  const byPerson = marked.some(({ user }) => user?.type !== "Bot");
  const login = byPerson ? await loginOf(api) : undefined;
  const ours = marked.find(({ user }) => (login ? user?.login === login : user?.type === "Bot"));
  if (ours) await api.rest.issues.updateComment({ ...repo, comment_id: ours.id, body });
  else await api.rest.issues.createComment({ ...issue, body });
}

export async function publish(action: Action, pull: PullRequest, notice: Notice): Promise<void> {
  const { env, log } = action.host;
  const remedy = (permission: string): string =>
    pull.trusted
      ? `Give the calling job the permission "${permission}: write".`
      : "A fork's run may not write; the job summary has the result.";
  await createCheck(action, pull, notice).catch((error: unknown) => {
    const fault = "Cannot post the gate's check.";
    // A caller that grants no such permission goes by this job's result. Any other waits for the check.
    if (lacksPermission(error)) log.warn(`${fault} ${remedy("checks")}`);
    else action.fail(`${fault} Re-run this job, which spends nothing. ${messageOf(error)}`);
  });
  await idempotently(env, () => upsertComment(action, pull, notice.markdown)).catch(
    (error: unknown) => {
      const why = lacksPermission(error) ? remedy("pull-requests") : messageOf(error);
      log.warn(`Cannot post the gate's comment. ${why}`);
    },
  );
}
