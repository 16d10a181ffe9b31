/** Like `setTimeout`, except that a delay too long for it, such as Infinity, never fires. */
export declare function timer(ms: number, fire: () => void): NodeJS.Timeout | undefined;
/** The result of `work`, unless `signal` aborts first. The work itself is not stopped. */
export declare function within<T>(signal: AbortSignal, work: T | Promise<T>): Promise<T>;
/** Aborts after `ms`, or `afterCancelMs` after `cancel` does if that is sooner. */
export declare function timeoutSignal(ms: number, cancel: AbortSignal | undefined, afterCancelMs: number): AbortSignal;
/** Tries `work` again after a failure, with a wait that doubles from `firstWaitMs`. */
export declare function retry<T>(work: () => Promise<T>, retries?: number, firstWaitMs?: number): Promise<T>;
/** Asks until the answer is truthy or `ms` are up, and gives the last answer. */
export declare function poll<T>(ask: () => T | Promise<T>, ms: number, pauseMs?: number): Promise<T>;
