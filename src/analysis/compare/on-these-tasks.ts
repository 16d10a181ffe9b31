/** Whether a rerun of the same tasks would show a difference again. It uses the gate's tests. */
import { shareOverLooks } from "../../stats/corrections.js";
import type { Estimate } from "../../stats/paired.js";
import { stratifiedDifference } from "../../stats/stratified.js";
import { pooledScoreP, pooledTimeP } from "../gate/tests.js";

/** One arm's graded attempts at one task. */
export interface Draws {
  successes: number[];
  scores: number[];
  /** Of the successes. */
  times: number[];
}

type Task = { baseline: Draws; treatment: Draws };
type Sides = { base: number[]; head: number[] };

/** The measures share one chance of a false finding. Success and score share theirs in turn. */
const SHARES = { outcome: 0.7, speed: 0.3 };

export interface Tested {
  found: Estimate | null;
  /** The part of the run's level that this measure is tested at. */
  share: number;
}

export function measureOnTheseTasks(
  tasks: Task[],
  { alpha, partialCredit, bounded }: { alpha: number; partialCredit: boolean; bounded: boolean },
): Record<"successDiff" | "scoreDiff" | "speedup", Tested> {
  const sidesOf = (key: keyof Draws): Sides[] =>
    tasks
      .map(({ baseline, treatment }) => ({ base: baseline[key], head: treatment[key] }))
      .filter(({ base, head }) => base.length > 0 && head.length > 0);
  const share = shareOverLooks(SHARES.outcome / (partialCredit && bounded ? 2 : 1));
  const successDiff = { found: difference(sidesOf("successes"), alpha), share };
  const scored = (): Estimate | null => (bounded ? difference(sidesOf("scores"), alpha) : null);
  return {
    successDiff,
    scoreDiff: partialCredit ? { found: scored(), share } : successDiff,
    speedup: { found: speedup(sidesOf("times"), alpha), share: shareOverLooks(SHARES.speed) },
  };
}

function swapped(tasks: Sides[]): Sides[] {
  return tasks.map(({ base, head }) => ({ base: head, head: base }));
}

function difference(tasks: Sides[], alpha: number): Estimate | null {
  return stratifiedDifference(
    tasks.map(({ base, head }) => ({ first: base, second: head })),
    { alpha, bounded: true, test: (isLower) => 2 * pooledScoreP(isLower ? tasks : swapped(tasks)) },
  );
}

/** The geometric mean over tasks of baseline over treatment time. */
function speedup(tasks: Sides[], alpha: number): Estimate | null {
  const test = (isSlower: boolean): number => 2 * pooledTimeP(isSlower ? tasks : swapped(tasks), 1);
  const logs = stratifiedDifference(
    tasks.map(({ base, head }) => ({ first: head.map(Math.log), second: base.map(Math.log) })),
    { alpha, bounded: false, test },
  );
  if (!logs) return null;
  const { value, inference: found } = logs;
  return {
    value: Math.exp(value),
    inference: found && { ...found, low: Math.exp(found.low), high: Math.exp(found.high) },
  };
}
