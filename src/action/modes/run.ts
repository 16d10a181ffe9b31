/** Mode `run`: one shard of one wave. */
import { BenchError, InputError } from "../../util/errors.js";
import { MAX_SHARDS, wholeNumber } from "../../plan/options.js";
import type { Shard } from "../../formats/plan.js";
import type { ShardOutcome } from "../../formats/outcome.js";
import { isOutstanding, type Run, type Trial } from "../../records/run.js";
import { loadRun } from "../../records/store.js";
import { plural } from "../../util/format.js";
import { runLayout } from "../../records/layout.js";
import { runShard } from "../../run/shard.js";
import { listArtifacts } from "../artifacts/client.js";
import { installHarbor } from "../cache.js";
import { collectRecords, collectToGoOn } from "../artifacts/collect.js";
import type { Action } from "../context.js";
import { runIdOf } from "../options.js";
import { openPlanToGoOn } from "../artifacts/plans.js";
import { workShift } from "./shift.js";
import { waveOf } from "../../formats/waves.js";

const LAST_WAVE = 2;

export async function runOneShard(action: Action): Promise<void> {
  const { host } = action;
  const startedAt = Date.now();
  const runId = runIdOf(action);
  const wave = wholeNumber(1, LAST_WAVE)(action.input("wave") ?? "1", "input wave");
  const index = wholeNumber(1, MAX_SHARDS)(action.required("shard"), "input shard");

  const artifacts = await listArtifacts();
  const plan = await openPlanToGoOn(action, artifacts, runId);
  if (!plan.waves.some(({ number }) => number === wave)) {
    throw new BenchError(
      `Run ${runId} has no plan for wave ${wave} among this workflow run's artifacts. ` +
        "Re-run the job that plans it.",
    );
  }
  const { shards } = waveOf(plan, wave);
  const shard = shards.find((candidate) => candidate.index === index);
  if (!shard) {
    const planned = plural(shards.length, "shard");
    throw new InputError(`input shard: is ${index}, but wave ${wave} has ${planned}.`);
  }
  if (action.attempt > 1) {
    // Any wave of an earlier attempt may have finished some of these trials.
    await collectToGoOn(action, plan, artifacts);
  } else if (plan.limits.maxCostUsd !== null) {
    // What other shards have spent comes off this one's share.
    await collectRecords(action, plan, artifacts);
  }
  await installHarbor(host);

  const { stopped } = await workShift(action, { plan, wave, only: shard }, (request) =>
    runShard(host, { ...request, index, startedAt }),
  );
  const run = loadRun(runLayout(host.cwd, runId).dir, plan);
  const left = trialsOf(shard, run).filter(isOutstanding).length;
  if (left > 0 && needsRerun(wave, stopped)) {
    const why = stopped?.message ?? "They hit infra errors.";
    action.fail(`${plural(left, "trial")} left. ${why} "Re-run failed jobs" runs only those.`);
  }
}

/** GitHub re-runs only failed jobs. What the first wave leaves is the second's, unless it halts. */
function needsRerun(wave: number, stopped: ShardOutcome["stopped"]): boolean {
  if (stopped?.reason === "infra" || stopped?.reason === "cancelled") return true;
  return wave === LAST_WAVE && stopped?.reason !== "budget";
}

function trialsOf(shard: Shard, run: Run): Trial[] {
  const blocks = new Map(shard.blocks.map((block) => [`${block.task} ${block.attempt}`, block]));
  return run.trials.filter(({ task, attempt, arm }) => {
    const block = blocks.get(`${task} ${attempt}`);
    return block && (block.arms?.includes(arm) ?? true);
  });
}
