/** Mode `gate-plan`: plans base and head in the same blocks. Mode `run` then runs the shards. */
import { selectGate } from "../../plan/gate/scope.js";
import type { Action } from "../context.js";
import { startRun } from "../modes/plan.js";
import { gateCommandOf, scopeOf } from "./inputs.js";

export async function planGate(action: Action): Promise<void> {
  // A workflow that has no jobs for further waves gets all its trials in one.
  const command = { ...gateCommandOf(action), oneWave: !action.flag("in-waves") };
  const scope = scopeOf(action);
  await startRun(action, () => selectGate(action.host, command, scope), command.request);
}
