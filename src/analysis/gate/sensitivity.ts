/**
 * What could have been seen: head's results are made worse until a test fails them. A true
 * regression of that size lands on either side of the line, so it is caught about half the time.
 */
import type { Share } from "../../stats/proportions.js";
import { pooled, type Sides } from "./evidence.js";
import { POOLED_LEVEL, pooledSuccessP, pooledTimeP, timeRatio } from "./tests.js";

/** The least step from 0 to `last` that fails, given that every later one does. */
function firstFailing(last: number, fails: (step: number) => boolean): number | null {
  if (!fails(last)) return null;
  let [passing, failing] = [-1, last];
  while (failing - passing > 1) {
    const middle = Math.floor((passing + failing) / 2);
    if (fails(middle)) failing = middle;
    else passing = middle;
  }
  return failing;
}

/** The most hits with which head fails. Null if it would pass even with none. */
export function failingHits(
  { base, head }: Sides<Share>,
  fails: (shares: Sides<Share>) => boolean,
): number | null {
  const misses = firstFailing(head.total, (step) =>
    fails({ base, head: { hits: head.total - step, total: head.total } }),
  );
  return misses === null ? null : head.total - misses;
}

/** The most successes with which head fails the pooled test, losses spread evenly over tasks. */
export function failingSuccesses(tasks: readonly Sides<Share>[]): number | null {
  const successes = pooled(tasks).head.hits;
  const losingOrder = tasks
    .flatMap(({ head }, index) => Array.from({ length: head.hits }, (_, turn) => ({ index, turn })))
    .sort((a, b) => a.turn - b.turn);
  const losses = firstFailing(successes, (step) => {
    const worse = tasks.map(({ base, head }) => ({ base, head: { ...head } }));
    for (const { index } of losingOrder.slice(0, step)) worse[index]!.head.hits--;
    return pooledSuccessP(worse) <= POOLED_LEVEL;
  });
  return losses === null ? null : successes - losses;
}

const TIME_STEP = 1.02;
/** Up to about 150 times slower. */
const TIME_STEPS = 255;

/** The least ratio of head's time to base's that fails, with every task slowed alike. */
export function failingTimeRatio(tasks: readonly Sides<number[]>[]): number | null {
  const slowed = (step: number): Sides<number[]>[] =>
    tasks.map(({ base, head }) => ({ base, head: head.map((time) => time * TIME_STEP ** step) }));
  const step = firstFailing(TIME_STEPS, (at) => pooledTimeP(slowed(at)) <= POOLED_LEVEL);
  return step === null ? null : timeRatio(slowed(step));
}
