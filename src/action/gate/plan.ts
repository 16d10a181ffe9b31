/** Mode `gate-plan`: plans base and head in the same blocks. Mode `run` then runs the shards. */
import { selectGate } from "../../operations/gate/scope.js";
import type { Action } from "../context.js";
import { startRun } from "../modes/plan.js";
import { requestOf, scopeOf } from "./inputs.js";

export async function planGate(action: Action): Promise<void> {
  const request = requestOf(action);
  const scope = scopeOf(action);
  await startRun(action, () => selectGate(action.host, request, scope), request.options);
}
