/** Which pull request a gate is about, from the event or from a maintainer's inputs. */
import { InputError } from "../../util/errors.js";
import { wholeNumber } from "../../options/parse.js";
import type { Action } from "../context.js";
import { eventOf } from "../workflow.js";

export const LABEL = "benchmark-accepted";

export interface PullRequest {
  /** Null in a merge queue, where the check is all there is to post. */
  number: number | null;
  /** The last commit of its branch, or the queue's commit: where the check goes. */
  commit: string;
  /** Whether its code may run beside the keys. */
  trusted: boolean;
  /** In a merge queue, the commit that it is to go on top of. */
  queuedOn?: string;
  /** Who started this run by setting `LABEL`, with the branch at `commit`. */
  labelledBy?: string;
}

export function commitInput(action: Action, name: string): string {
  const commit = action.required(name).toLowerCase();
  if (/^[0-9a-f]{40}$/.test(commit)) return commit;
  throw new InputError(`input ${name}: must be a full commit id of 40 digits, not "${commit}".`);
}

/** Null when the gate is not about a pull request. */
export function pullRequestOf(action: Action): PullRequest | null {
  const { env } = action.host;
  if (env.GITHUB_EVENT_NAME === "pull_request_target") {
    throw new InputError(
      "The gate refuses pull_request_target, which would give the keys to any fork. Use pull_request.",
    );
  }
  const approved = action.input("pull-request");
  if (approved) {
    if (env.GITHUB_EVENT_NAME !== "workflow_dispatch") {
      throw new InputError(
        "input pull-request: stands for a maintainer's approval, so it needs workflow_dispatch. " +
          "Leave it blank on other events.",
      );
    }
    const number = wholeNumber(1, 1e9)(approved.replace(/^#/, ""), "input pull-request");
    return { number, commit: commitInput(action, "approved-commit"), trusted: true };
  }
  if (!["pull_request", "merge_group"].includes(env.GITHUB_EVENT_NAME ?? "")) return null;
  const event = eventOf(env);
  const { pull_request: pull, merge_group: group } = event;
  // Only someone who may merge can queue a change.
  if (group)
    return { number: null, commit: group.head_sha, trusted: true, queuedOn: group.base_sha };
  if (!pull) return null;
  // GitHub gives Dependabot's runs no secrets either.
  const trusted =
    pull.head.repo?.full_name === env.GITHUB_REPOSITORY && env.GITHUB_ACTOR !== "dependabot[bot]";
  const isAccepting = event.action === "labeled" && event.label?.name === LABEL;
  const labelledBy = isAccepting ? event.sender?.login : undefined;
  return { number: pull.number, commit: pull.head.sha, trusted, labelledBy };
}
