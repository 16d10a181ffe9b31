/** A maintainer's label, which accepts a gate's known failure at one commit. */
import type { Verdict } from "../../analysis/gate/verdict.js";
import { lacksPermission } from "../../github/client.js";
import { messageOf } from "../../util/errors.js";
import type { Action } from "../context.js";
import { openGitHub, type GitHub } from "../repository/api.js";
import { checkNameOf, verdictIn } from "./publish.js";
import { LABEL, type PullRequest } from "./pull-request.js";

/** What an earlier run of the gate posted on this commit, when it finished without a pass. */
export interface KnownFailure {
  verdict: Verdict;
  markdown: string;
  completedAt: string;
}

/** The newest first. */
export async function knownFailures(action: Action, pull: PullRequest): Promise<KnownFailure[]> {
  const { api, repo } = openGitHub(action);
  const query = { ...repo, ref: pull.commit, check_name: checkNameOf(action), per_page: 100 };
  const { data } = await api.rest.checks.listForRef({ ...query, filter: "all" });
  return data.check_runs
    .flatMap(({ external_id, output, completed_at }) => {
      const verdict = verdictIn(external_id);
      return verdict
        ? { verdict, markdown: output.summary ?? "", completedAt: completed_at ?? "" }
        : [];
    })
    .sort((a, b) => b.completedAt.localeCompare(a.completedAt));
}

/** Trials need not run again to be accepted. A job that may not read checks leaves it to the last. */
export async function onlyAccepts(action: Action, pull: PullRequest | null): Promise<boolean> {
  if (!pull?.labelledBy) return false;
  return knownFailures(action, pull).then((known) => known.length > 0, lacksPermission);
}

/** Who put on the label that is there now, if they did so after the gate had failed at this commit. */
async function labelledSince(
  action: Action,
  { api, repo }: GitHub,
  pull: PullRequest & { number: number },
): Promise<string | undefined> {
  const first = (await knownFailures(action, pull)).at(-1);
  if (!first) return undefined;
  const issue = { ...repo, issue_number: pull.number, per_page: 100 };
  const events = await api.paginate(api.rest.issues.listEvents, issue);
  const last = events.findLast((event) => "label" in event && event.label.name === LABEL);
  const isSince = last?.event === "labeled" && last.created_at > first.completedAt;
  return isSince ? last.actor.login : undefined;
}

/** The login of the maintainer who accepts a failure at this commit, if one does. */
export async function acceptorOf(action: Action, pull: PullRequest): Promise<string | undefined> {
  const { number } = pull;
  if (number === null || !pull.trusted) return undefined;
  const { log } = action.host;
  const github = openGitHub(action);
  try {
    const username = pull.labelledBy ?? (await labelledSince(action, github, { ...pull, number }));
    if (!username) return undefined;
    const asked = { ...github.repo, username };
    const { data } = await github.api.rest.repos.getCollaboratorPermissionLevel(asked);
    if (["admin", "write"].includes(data.permission)) return username;
    log.warn(`The label ${LABEL} does not count, as ${username} may not write to this repository.`);
  } catch (error) {
    if (pull.labelledBy || !lacksPermission(error)) {
      log.warn(`Cannot tell who set the label ${LABEL}, so none counts. ${messageOf(error)}`);
    }
  }
  return undefined;
}
