import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Like `setTimeout`, except that a delay too long for it, such as Infinity, never fires. */
export function timer(ms: number, fire: () => void): NodeJS.Timeout | undefined {
  return ms > LONGEST_TIMER_MS ? undefined : setTimeout(fire, ms);
}

/** The result of `work`, unless `signal` aborts first. The work itself is not stopped. */
export function within<T>(signal: AbortSignal, work: T | Promise<T>): Promise<T> {
  // The timers behind signals do not keep Node alive, and work that hangs may not either.
  const alive = setInterval(() => {}, LONGEST_TIMER_MS);
  let giveUp = (): void => {};
  return new Promise<T>((resolve, reject) => {
    giveUp = () => reject(signal.reason as Error);
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    Promise.resolve(work).then(resolve, reject);
  }).finally(() => {
    clearInterval(alive);
    signal.removeEventListener("abort", giveUp);
  });
}

/** Aborts after `ms`, or `afterCancelMs` after `cancel` does if that is sooner. */
export function timeoutSignal(
  ms: number,
  cancel: AbortSignal | undefined,
  afterCancelMs: number,
): AbortSignal {
  const controller = new AbortController();
  const giveUpIn = (wait: number): void =>
    void setTimeout(() => controller.abort(new Error("It gave no answer in time.")), wait).unref();
  giveUpIn(ms);
  if (cancel?.aborted) giveUpIn(afterCancelMs);
  else
    cancel?.addEventListener("abort", () => giveUpIn(afterCancelMs), { signal: controller.signal });
  return controller.signal;
}

/** Tries `work` again after a failure, with a wait that doubles from `firstWaitMs`. */
export function retry<T>(work: () => Promise<T>, retries = 2, firstWaitMs = 1000): Promise<T> {
  return pRetry(work, { retries, minTimeout: firstWaitMs });
}

/** Asks until the answer is truthy or `ms` are up, and gives the last answer. */
export async function poll<T>(ask: () => T | Promise<T>, ms: number, pauseMs = 25): Promise<T> {
  const deadline = Date.now() + ms;
  for (;;) {
    const answer = await ask();
    if (answer || Date.now() >= deadline) return answer;
    await sleep(pauseMs);
  }
}
