/** What a run's waves add up to. */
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

/** `mostAttempts` after the first wave, and after each that added trials: each is a new look. */
export function looksOf(waves: Wave[]): number[] {
  return waves.flatMap((wave, index) =>
    index === 0 || blocksOf(wave).some(({ arms }) => !arms)
      ? mostAttempts(waves.slice(0, index + 1))
      : [],
  );
}
