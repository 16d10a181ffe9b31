/** A shard's blocks as the scheduler takes them: arms in a seeded order, and a last time to start. */
import { environmentOf } from "../environments/index.js";
import type { Block, Plan } from "../formats/plan.js";
import { seededRandom, shuffled } from "../util/random.js";
import type { QueuedBlock } from "./scheduler.js";

/** `deadline` is in epoch milliseconds. */
export function queueOf(plan: Plan, blocks: Required<Block>[], deadline: number): QueuedBlock[] {
  const overhead = environmentOf(plan).overheadSeconds(plan);
  const limits = new Map(plan.tasks.map((task) => [task.id, task.timeLimitSeconds]));
  return blocks.map(({ task, attempt, arms }) => {
    const worstMs = ((limits.get(task) ?? 0) + overhead) * 1000;
    const order = shuffled(arms, seededRandom([plan.id, task, attempt]));
    return { task, attempt, arms: order, worstMs, startBy: deadline - worstMs };
  });
}
