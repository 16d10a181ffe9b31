const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Like `setTimeout`, except that a delay too long for it, such as Infinity, never fires. */
export function timer(ms: number, fire: () => void): NodeJS.Timeout | undefined {
  return ms > LONGEST_TIMER_MS ? undefined : setTimeout(fire, ms);
}

/** The result of `work`, unless `signal` aborts first. The work itself is not stopped. */
export function within<T>(signal: AbortSignal, work: T | Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(signal.reason as Error);
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    void Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", giveUp));
  });
}
