/** Plans what a run still lacks: trials that were left over, lost with a runner, or hit infra errors. */
import { isOutstanding, spentOn, type Run } from "../records/run.js";
import { environmentOf } from "../environments/index.js";
import type { Block, Plan } from "../formats/plan.js";
import { planShards } from "./shards.js";

/** Why a further wave must not start unasked, as after a dead key. An evicted runner is no reason. */
export function reasonToHalt(run: Run): string | undefined {
  const latest = new Map<string, Run["outcomes"][number]>();
  for (const outcome of run.outcomes.toSorted(
    (a, b) => Date.parse(a.finishedAt) - Date.parse(b.finishedAt),
  )) {
    // A shard that was run again overrules its earlier attempts.
    latest.set(outcome.shard.replace(/-\d+$/, ""), outcome);
  }
  return [...latest.values()]
    .map((outcome) => outcome.stopped)
    .find((stopped) => stopped?.reason === "infra")?.message;
}

/** The plan of wave `wave` on the remaining budget, or in words why there is none. */
export function planWave(plan: Plan, run: Run, wave: number, count?: number): Plan | string {
  const blocks = new Map<string, Required<Block>>();
  for (const { task, attempt, arm } of run.trials.filter(isOutstanding)) {
    const block = blocks.get(`${task} ${attempt}`) ?? { task, attempt, arms: [] };
    block.arms.push(arm);
    blocks.set(`${task} ${attempt}`, block);
  }
  if (blocks.size === 0) return "No trial is left to run.";

  const cap = plan.limits.maxCostUsd;
  const spent = spentOn(run);
  if (cap !== null && spent >= cap) {
    return `The run has spent $${spent.toFixed(2)} of its $${cap.toFixed(2)} cap. Raise max-cost to go on.`;
  }
  const placed = planShards({
    blocks: [...blocks.values()].sort((a, b) => a.attempt - b.attempt),
    tasks: plan.tasks,
    arms: plan.arms.length,
    limits: plan.limits,
    overheadSeconds: environmentOf(plan.environment).overheadSeconds(plan),
    budgetUsd: cap === null ? null : cap - spent,
    count,
  });
  return { ...plan, ...placed, wave, createdAt: new Date().toISOString() };
}
