/** A maintainer's label, which accepts a gate's known failure at one commit. */
import { lacksPermission } from "../../github/client.js";
import { messageOf } from "../../util/errors.js";
import type { Action } from "../context.js";
import { openGitHub } from "../repository/api.js";
import { knownFailures } from "./publish.js";
import { LABEL, type PullRequest } from "./pull-request.js";

/** Trials need not run again to be accepted. A job that may not read checks leaves it to the last. */
export async function onlyAccepts(action: Action, pull: PullRequest | null): Promise<boolean> {
  if (!pull?.labelledBy) return false;
  return knownFailures(action, pull).then((known) => known.length > 0, lacksPermission);
}

/** Who put on the label that is there now, if they did so after the gate had failed at this commit. */
async function labelledSince(action: Action, pull: PullRequest): Promise<string | undefined> {
  const { api, repo } = openGitHub(action);
  const first = (await knownFailures(action, pull)).at(-1);
  if (!first) return undefined;
  const issue = { ...repo, issue_number: pull.number!, per_page: 100 };
  const events = await api.paginate(api.rest.issues.listEvents, issue);
  const last = events.findLast((event) => "label" in event && event.label.name === LABEL);
  const isSince = last?.event === "labeled" && last.created_at > first.at;
  return isSince ? last.actor.login : undefined;
}

/** The login of the maintainer who accepts a failure at this commit, if one does. */
export async function acceptorOf(action: Action, pull: PullRequest): Promise<string | undefined> {
  if (pull.number === null || !pull.trusted) return undefined;
  const { log } = action.host;
  const { api, repo } = openGitHub(action);
  try {
    const username = pull.labelledBy ?? (await labelledSince(action, pull));
    if (!username) return undefined;
    const { data } = await api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username });
    if (["admin", "write"].includes(data.permission)) return username;
    log.warn(`The label ${LABEL} does not count, as ${username} may not write to this repository.`);
  } catch (error) {
    if (pull.labelledBy || !lacksPermission(error)) {
      log.warn(`Cannot tell who set the label ${LABEL}, so none counts. ${messageOf(error)}`);
    }
  }
  return undefined;
}
