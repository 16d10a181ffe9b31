/** The Action's inputs, checked. Defaults live here, so that a blank input means the default. */
import { InputError } from "../util/errors.js";
import { scopeSchema, type Scope } from "../formats/gate.js";
import type { RunRequest } from "../formats/request.js";
import { parseOptions, type Given } from "../options/option.js";
import { DEFAULT_DEADLINE_MINUTES, REQUEST } from "../options/request.js";
import { GATE, parseExtras, type Extras } from "../options/table.js";
import type { GateCommand } from "../plan/gate/select.js";
import { parseJson } from "../util/json.js";
import { validate } from "../util/validate.js";
import type { Action } from "./context.js";

/** GitHub stops a job on its own runners at 360, and a shard must upload before then. */
const MAX_HOSTED_MINUTES = 350;

function inputsOf({ input }: Action): Given {
  return { read: input, spell: (name) => `input ${name}` };
}

export function requestOf(action: Action): RunRequest {
  const { host } = action;
  const request = parseOptions(REQUEST, inputsOf(action));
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

export function extrasOf(action: Action): Extras {
  const extras = parseExtras(inputsOf(action));
  if (extras.failOn && !extras.historyBranch) {
    throw new InputError(
      "input fail-on: a runner keeps no earlier runs to compare with. Set input history-branch too.",
    );
  }
  return { ...extras, publish: Boolean(action.host.env.BRAINTRUST_API_KEY) };
}

export function gateCommandOf(action: Action): GateCommand {
  const given = inputsOf(action);
  const { margin, replay } = parseOptions(GATE, given);
  const [benchmark, arm] = [action.required("benchmark"), action.required("arm")];
  return { benchmark, arm, request: requestOf(action), margin, replay, spell: given.spell };
}

export function scopeOf(action: Action): Scope {
  const scope = parseJson(action.required("scope"));
  if (scope !== undefined) return validate(scopeSchema, scope, "input scope");
  throw new InputError("input scope: is not JSON. Pass the output of mode gate-review.");
}
