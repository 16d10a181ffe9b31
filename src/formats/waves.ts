/** What a run's waves add up to, and how their shards are named. */
import type { Block, Plan, Wave } from "./plan.js";

/** The latest wave, or the latest with this number. */
export function waveOf({ waves }: Pick<Plan, "waves">, number?: number): Wave {
  const wave = waves.findLast((one) => number === undefined || one.number === number);
  if (!wave) throw new Error(`The plan has no wave ${number ?? 1}`);
  return wave;
}

export function blocksOf(wave: Pick<Wave, "shards">): Block[] {
  return wave.shards.flatMap(({ blocks }) => blocks);
}

export function trialsIn(plan: Pick<Plan, "arms">, wave: Wave): number {
  return blocksOf(wave).reduce((sum, { arms = plan.arms }) => sum + arms.length, 0);
}

/** The planned trials: each task's attempts from 1 to this many, under every arm. */
export function attemptsByTask(waves: Wave[]): Map<string, number> {
  const attempts = new Map<string, number>();
  for (const { task, attempt } of waves.flatMap(blocksOf)) {
    attempts.set(task, Math.max(attempt, attempts.get(task) ?? 0));
  }
  return attempts;
}

/** The attempts of the task that has most. */
export function mostAttempts(waves: Wave[]): number {
  return [...attemptsByTask(waves).values()].reduce((a, b) => Math.max(a, b), 0);
}

/** `mostAttempts` after each wave that added trials: each is a new look. */
export function looksOf(waves: Wave[]): number[] {
  let planned = -1;
  return waves.flatMap((_, index) => {
    const [before, soFar] = [planned, waves.slice(0, index + 1)];
    planned = [...attemptsByTask(soFar).values()].reduce((a, b) => a + b, 0);
    return planned > before ? mostAttempts(soFar) : [];
  });
}

/** `attempt` says which run of the shard it is: GitHub's run attempt. */
export function shardName(wave: number, index: number, attempt: number | "*" = 1): string {
  return `${wave}-${index}-${attempt}`;
}

export function parseShardName(name: string): { wave: number; index: number; attempt: number } {
  const [wave = 0, index = 0, attempt = 0] = name.split("-").map(Number);
  return { wave, index, attempt };
}

/** Those that are of one shard of one wave, in whichever attempt. */
export function ofShard<T extends { shard: string }>(all: T[], wave: number, index: number): T[] {
  return all.filter(({ shard }) => {
    const name = parseShardName(shard);
    return name.wave === wave && name.index === index;
  });
}
