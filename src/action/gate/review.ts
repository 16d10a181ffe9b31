/** Mode `gate-review`: the free steps, in a job that has no secret. */
import { InputError } from "../../util/errors.js";
import { parentsOfMerge, requireWorkspaceAt, type Revisions } from "../../plan/gate/change.js";
import { scopeChange } from "../../plan/gate/scope.js";
import { plural } from "../../util/format.js";
import { withPythonCache } from "../cache.js";
import type { Action } from "../context.js";
import { onlyAccepts } from "./accept.js";
import { gateCommandOf } from "../options.js";
import { commitInput, pullRequestOf, type PullRequest } from "./pull-request.js";

async function revisionsOf(action: Action, pull: PullRequest | null): Promise<Revisions> {
  const { host, input } = action;
  const choice = { named: input("ref-arg"), home: host.env.GITHUB_REPOSITORY?.split("/")[1] };
  if (input("base-ref") || input("head-ref")) {
    const [base, head] = [action.required("base-ref"), action.required("head-ref")];
    if (!pull || pull.queuedOn) return { ...choice, base, head, local: false };
    throw new InputError(
      "inputs base-ref and head-ref: a pull request brings its own two commits. Remove them.",
    );
  }
  if (!pull) {
    throw new InputError(
      "The gate has nothing to compare. Run it on pull_request or merge_group, or give base-ref and head-ref.",
    );
  }
  if (pull.queuedOn) {
    await requireWorkspaceAt(host, pull.queuedOn);
    return { ...choice, base: pull.queuedOn, head: pull.commit, local: true };
  }
  const head = commitInput(action, "merge-commit");
  const { base, branch } = await parentsOfMerge(host, head);
  if (input("pull-request") && branch !== pull.commit) {
    throw new InputError(
      `input approved-commit: pull request ${pull.number} is now at ${branch}. ` +
        `Read what changed since ${pull.commit}, then approve the new commit.`,
    );
  }
  return { ...choice, base, head, local: true };
}

export async function reviewChange(action: Action): Promise<void> {
  const { host } = action;
  const command = gateCommandOf(action);
  const pull = pullRequestOf(action);
  const revisions = await revisionsOf(action, pull);
  const scope = await withPythonCache(host, () => scopeChange(host, command, revisions));
  const { tasks, problems } = scope;
  host.log.info(
    `${plural(problems.length, "failed check")}; ${plural(tasks.length, "task")} to run.`,
  );
  action.output("scope", JSON.stringify(scope));
  const mayRun = tasks.length > 0 && (pull?.trusted ?? true);
  action.output("proceed", String(mayRun && !(await onlyAccepts(action, pull))));
}
