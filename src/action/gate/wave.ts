/** Mode `gate-wave`: between two waves, replays what is owed and plans the next if one is needed. */
import { MOST_ROUNDS } from "../../analysis/gate/rule.js";
import { advanceGate } from "../../operations/gate/advance.js";
import { decideRun } from "../../analysis/gate/result.js";
import { replaySources } from "../../analysis/gate/replays.js";
import { untilSignal } from "../../driver/process.js";
import { sweepRun } from "../../driver/sweep.js";
import { wholeNumber } from "../../options/parse.js";
import { InputError } from "../../util/errors.js";
import { listArtifacts } from "../artifacts/client.js";
import { collectToGoOn } from "../artifacts/collect.js";
import { openPlanToGoOn, uploadPlan } from "../artifacts/plans.js";
import { installHarbor } from "../cache.js";
import type { Action } from "../context.js";
import { announce, haltInThisAttempt } from "../modes/plan.js";
import { runIdOf } from "../options.js";

export async function planGateWave(action: Action): Promise<void> {
  const { host } = action;
  const runId = runIdOf(action);
  const number = wholeNumber(2, MOST_ROUNDS)(action.required("wave"), "input wave");
  action.output("shards", "[]");
  const artifacts = await listArtifacts();
  const plan = await openPlanToGoOn(action, artifacts, runId);
  if (!plan.gate?.firstWave) {
    throw new InputError(
      `input run-id: ${runId} is no gate in waves. Give mode gate-plan in-waves: true.`,
    );
  }
  // No shard is running now, and a lost runner's browsers would take the next wave's places.
  await sweepRun(host, plan);
  const run = await collectToGoOn(action, plan, artifacts);
  const halt = haltInThisAttempt(action, run);
  if (halt) {
    if (decideRun(run).next)
      action.fail(`No further wave. ${halt} "Re-run failed jobs" goes on from here.`);
    return;
  }
  if (replaySources(run).length > 0) await installHarbor(host);
  const next = await untilSignal(host.log, (signal) =>
    advanceGate(host, { plan, run }, { number }, signal),
  );
  if (next.hasWave) await announce(action, next.plan);
  else if (next.plan !== plan) await uploadPlan(action, next.plan, number);
}
