/** The gate's check and comment. Neither can change the verdict. */
import { randomUUID } from "node:crypto";
import type { Verdict } from "../../analysis/gate/verdict.js";
import { idempotently, lacksPermission } from "../../github/client.js";
import { messageOf } from "../../util/errors.js";
import type { Env } from "../../util/host.js";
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
  /** The verdict of a gate that finished without a pass, which a label may then accept. */
  known?: Verdict;
}

export function checkNameOf(action: Action): string {
  return action.input("check-name") ?? "Benchmark gate";
}

/** The `known` of a check's notice. */
export function verdictIn(externalId: string | null): Verdict | undefined {
  return (["fail", "inconclusive"] as const).find((one) => externalId?.startsWith(`${one}:`));
}

/** It is created finished, so that no cancelled run can leave it pending. */
async function createCheck(
  { api, repo }: GitHub,
  pull: PullRequest,
  { name, conclusion, title, markdown, known }: Notice,
  env: Env,
): Promise<void> {
  const id = `${known ?? "other"}:${randomUUID()}`;
  const exists = async (): Promise<boolean> => {
    const query = { ...repo, ref: pull.commit, check_name: name, filter: "all" } as const;
    const { data } = await api.rest.checks.listForRef({ ...query, per_page: 100 });
    return data.check_runs.some((check) => check.external_id === id);
  };
  await idempotently(env, async (failures) => {
    if (failures > 0 && (await exists())) return;
    await api.rest.checks.create({
      ...repo,
      name,
      head_sha: pull.commit,
      external_id: id,
      status: "completed",
      conclusion,
      details_url: workflowRunUrl(env),
      output: { title, summary: markdown },
    });
  });
}

/** The person whose token it is. An app's token, such as the job's own, has none. */
function loginOf({ api }: Pick<GitHub, "api">): Promise<string | undefined> {
  return api.rest.users.getAuthenticated().then(
    ({ data }) => data.login,
    (error: unknown) => {
      if (!lacksPermission(error)) throw error;
      return undefined;
    },
  );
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
  const marked = comments.filter((one) => one.body?.startsWith(marker));
  // Anyone can write the marker, and could go on editing a comment of their own.
  const byPerson = marked.some(({ user }) => user?.type !== "Bot");
  const login = byPerson ? await loginOf({ api }) : undefined;
  const ours = marked.find(({ user }) => (login ? user?.login === login : user?.type === "Bot"));
  if (ours) await api.rest.issues.updateComment({ ...repo, comment_id: ours.id, body });
  else await api.rest.issues.createComment({ ...issue, body });
}

export async function publish(action: Action, pull: PullRequest, notice: Notice): Promise<void> {
  const { env, log } = action.host;
  const github = openGitHub(action);
  const remedy = (permission: string): string =>
    pull.trusted
      ? `Give the calling job the permission "${permission}: write".`
      : "A fork's run may not write; the job summary has the result.";
  await createCheck(github, pull, notice, env).catch((error: unknown) => {
    const fault = "Cannot post the gate's check.";
    // A caller that grants no such permission goes by this job's result. Any other waits for the check.
    if (lacksPermission(error)) log.warn(`${fault} ${remedy("checks")}`);
    else action.fail(`${fault} Re-run this job, which spends nothing. ${messageOf(error)}`);
  });
  await idempotently(env, () => upsertComment(github, pull, notice)).catch((error: unknown) => {
    const why = lacksPermission(error) ? remedy("pull-requests") : messageOf(error);
    log.warn(`Cannot post the gate's comment. ${why}`);
  });
}
