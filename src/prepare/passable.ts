/** The host variables that a run must never hand on. */
import { InputError } from "../util/errors.js";

const NEVER_IN_A_TRIAL = /^(GITHUB_TOKEN|GH_TOKEN|BRAINTRUST_API_KEY|ACTIONS_\w+|INPUT_\w+)$/i;

export function checkPassable(name: string, source: string): void {
  if (!NEVER_IN_A_TRIAL.test(name)) return;
  throw new InputError(
    `${source}: ${name} is never given to a trial, where an agent could read it. ` +
      "Use a key of the trial's own, under another name.",
  );
}
