/** What a shard still has to run, and what it may still spend. */
import type { Block, Plan, Shard, Wave } from "../formats/plan.js";
import { isOutstanding, knownCostOf, spentOn, triesOf, type Run } from "../records/run.js";
import { waveOf } from "../formats/waves.js";
import { InputError } from "../util/errors.js";
import { plural } from "../util/format.js";

interface WorkLeft {
  /** The shard's blocks, less their finished trials. */
  blocks: Required<Block>[];
  /** By an earlier attempt of this shard. */
  spentUsd: number;
  /** Its share of the cap, or what other shards have left of the cap if that is less. */
  budgetUsd: number | null;
}

export function workLeft(plan: Plan, wave: Wave, shard: Shard, run: Run): WorkLeft {
  const trials = new Map(
    run.trials.map((trial) => [`${trial.arm} ${trial.task} ${trial.attempt}`, trial]),
  );
  let spentUsd = 0;
  const blocks = shard.blocks.map(({ task, attempt, arms = plan.arms.map(({ name }) => name) }) => {
    const own = arms.flatMap((arm) => trials.get(`${arm} ${task} ${attempt}`) ?? []);
    for (const record of own.flatMap(triesOf)) {
      // What earlier waves spent is already out of this wave's budget.
      if ((record.startedAt ?? "") >= wave.createdAt) spentUsd += knownCostOf(record);
    }
    return { task, attempt, arms: own.filter(isOutstanding).map(({ arm }) => arm) };
  });
  const capLeft = (plan.limits.maxCostUsd ?? Infinity) - spentOn(run) + spentUsd;
  const budgetUsd =
    shard.maxCostUsd === null ? null : Math.max(0, Math.min(shard.maxCostUsd, capLeft));
  return { blocks: blocks.filter(({ arms }) => arms.length > 0), spentUsd, budgetUsd };
}

/** `source` names the flag or input that gave `index`. */
export function shardOf(plan: Plan, index: number, source: string, wave?: number): Shard {
  const { shards, number } = waveOf(plan, wave);
  const shard = shards.find((candidate) => candidate.index === index);
  if (shard) return shard;
  const planned = plural(shards.length, "shard");
  throw new InputError(`${source}: is ${index}, but wave ${number} has ${planned}.`);
}

/** How many of the shard's trials are missing or hit infra errors. */
export function trialsLeft(plan: Plan, shard: Shard, run: Run): number {
  return workLeft(plan, waveOf(plan), shard, run).blocks.flatMap(({ arms }) => arms).length;
}
