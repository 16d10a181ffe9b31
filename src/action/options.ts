/** The Action's inputs, checked. Defaults live here, so that a blank input means the default. */
import { SCORES } from "../formats/checks.js";
import { InputError } from "../util/errors.js";
import type { RunRequest } from "../formats/request.js";
import { parseRequest } from "../plan/options.js";
import type { Extras } from "../results/conclude.js";
import type { Action } from "./context.js";

export const DEFAULT_DEADLINE_MINUTES = 330;
/** GitHub stops a job on its own runners at 360, and a shard must upload before then. */
const MAX_HOSTED_MINUTES = 350;

export function requestOf({ input, host }: Action): RunRequest {
  const request = parseRequest(input, (name) => `input ${name}`);
  const deadlineMinutes = request.deadlineMinutes ?? DEFAULT_DEADLINE_MINUTES;
  if (host.env.RUNNER_ENVIRONMENT === "github-hosted" && deadlineMinutes > MAX_HOSTED_MINUTES) {
    throw new InputError(
      `input deadline: GitHub stops its own runners after six hours. Lower it to ` +
        `${MAX_HOSTED_MINUTES} or less, which plans more shards, or use a self-hosted runner.`,
    );
  }
  return { ...request, deadlineMinutes };
}

/** It names folders and artifacts. */
export function runIdOf(action: Action): string {
  const runId = action.required("run-id");
  if (/^\w[\w.-]*$/.test(runId)) return runId;
  throw new InputError(`input run-id: "${runId}" is not a run id. Pass the output of mode plan.`);
}

/** What is done with a finished run, besides the summary and the artifacts. */
export interface ActionExtras extends Extras {
  historyBranch?: string;
  trackingIssue: boolean;
}

export function extrasOf({ input, flag, host }: Action): ActionExtras {
  const extras = {
    judge: flag("judge"),
    judgeModel: input("judge-model"),
    publish: Boolean(host.env.BRAINTRUST_API_KEY),
    historyBranch: input("history-branch"),
    trackingIssue: flag("tracking-issue"),
  };
  if (extras.judgeModel && !extras.judge && input("score") !== SCORES.judge) {
    throw new InputError(
      "input judge-model: has no effect alone. Set judge to true, or remove it.",
    );
  }
  if (extras.trackingIssue && !extras.historyBranch) {
    throw new InputError("input tracking-issue: reports on past runs. Set history-branch too.");
  }
  if (extras.historyBranch && !/^\w+([./-]\w+)*$/.test(extras.historyBranch)) {
    throw new InputError(
      `input history-branch: cannot be "${extras.historyBranch}". Use a name like bench-history.`,
    );
  }
  return extras;
}
