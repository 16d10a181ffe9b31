/** Mode `run`: one shard of one wave. */
import { BenchError } from "../../util/errors.js";
import { wholeNumber } from "../../options/parse.js";
import { MAX_SHARDS } from "../../options/request.js";
import type { ShardOutcome } from "../../formats/outcome.js";
import { plural } from "../../util/format.js";
import { shardOf } from "../../operations/shift.js";
import { listArtifacts } from "../artifacts/client.js";
import { installHarbor } from "../cache.js";
import { collectRecords, collectToGoOn } from "../artifacts/collect.js";
import type { Action } from "../context.js";
import { runIdOf } from "../options.js";
import { openPlanToGoOn } from "../artifacts/plans.js";
import { runTrials } from "./shift.js";
import { MOST_ROUNDS } from "../../analysis/gate/rule.js";

const LAST_WAVE = 2;

export async function runOneShard(action: Action): Promise<void> {
  const { host } = action;
  const startedAt = Date.now();
  const runId = runIdOf(action);
  const wave = wholeNumber(1, MOST_ROUNDS)(action.input("wave") ?? "1", "input wave");
  const index = wholeNumber(1, MAX_SHARDS)(action.required("shard"), "input shard");

  const artifacts = await listArtifacts();
  const plan = await openPlanToGoOn(action, artifacts, runId);
  if (!plan.waves.some(({ number }) => number === wave)) {
    throw new BenchError(
      `Run ${runId} has no plan for wave ${wave} among this workflow run's artifacts. ` +
        "Re-run the job that plans it.",
    );
  }
  const only = shardOf(plan, index, "input shard", wave);
  if (action.attempt > 1) {
    // Any wave of an earlier attempt may have finished some of these trials.
    await collectToGoOn(action, plan, artifacts);
  } else if (plan.limits.maxCostUsd !== null) {
    // What other shards have spent comes off this one's share.
    await collectRecords(action, plan, artifacts);
  }
  await installHarbor(host);

  const { left, stopped } = await runTrials(action, { plan, wave, only, startedAt });
  if (left > 0 && needsRerun(wave === (plan.gate?.firstWave ? MOST_ROUNDS : LAST_WAVE), stopped)) {
    const why = stopped?.message ?? "They hit infra errors.";
    action.fail(`${plural(left, "trial")} left. ${why} "Re-run failed jobs" runs only those.`);
  }
}

/** GitHub re-runs only failed jobs. What a wave leaves is the next one's, unless it halts. */
function needsRerun(isLastWave: boolean, stopped: ShardOutcome["stopped"]): boolean {
  if (stopped?.reason === "infra" || stopped?.reason === "cancelled") return true;
  return isLastWave && stopped?.reason !== "budget";
}
