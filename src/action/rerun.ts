/** What "Re-run failed jobs" leaves a shard to do, and to spend. */
import type { Plan, Shard } from "../plan/schema.js";
import { knownCostOf } from "../plan/wave.js";
import { isOutstanding, triesOf, type Run, type Trial } from "../records/run.js";
import { sum } from "../stats/index.js";

export function trialsOf(shard: Shard, run: Run): Trial[] {
  const blocks = new Map(shard.blocks.map((block) => [`${block.task} ${block.attempt}`, block]));
  return run.trials.filter(({ task, attempt, arm }) => {
    const block = blocks.get(`${task} ${attempt}`);
    return block && (block.arms?.includes(arm) ?? true);
  });
}

/**
 * The shard's share of the cost cap, counting what it has spent. A second wave may since have spent
 * the rest of that share elsewhere, so it gets no more than its part of what the run has left.
 */
export function shareOnRerun(plan: Plan, shard: Shard, run: Run): number | null {
  const cap = plan.limits.maxCostUsd;
  if (cap === null || shard.maxCostUsd === null) return null;
  const own = trialsOf(shard, run);
  const sincePlan = own.flatMap(triesOf).filter((it) => (it.startedAt ?? "") >= plan.createdAt);
  const left = Math.max(0, cap - sum(run.trials.flatMap(triesOf).map(knownCostOf)));
  const part = own.filter(isOutstanding).length / (run.trials.filter(isOutstanding).length || 1);
  return Math.min(shard.maxCostUsd, sum(sincePlan.map(knownCostOf)) + left * part);
}
