import type { TrialSidecar } from "../formats/sidecar.js";
import { timer } from "../util/wait.js";

export type Fault = NonNullable<TrialSidecar["fault"]>;

/** Even a browser that is free takes a while to create. */
const LEAST_WAIT_MS = 60_000;

/** Our own deadline on a trial, renewed for each phase, since parts of Harbor have none. */
export class Watchdog {
  private readonly controller = new AbortController();
  private timer: NodeJS.Timeout | undefined;
  private fault: Fault | undefined;
  readonly signal: AbortSignal;

  constructor(private readonly outer: AbortSignal) {
    this.signal = AbortSignal.any([outer, this.controller.signal]);
  }

  /** Gives the phase that starts now this long. */
  allow(seconds: number, phase: string): void {
    const message = `${phase} took over ${Math.round(seconds)} s, so the trial was stopped.`;
    this.arm(seconds * 1000, { type: "TrialDeadline", message, kind: "hung" });
  }

  /** Waiting for a free browser has no limit but the shard's deadline. */
  waitUntil(time: number): void {
    const message = "No browser came free in time for the shard's deadline.";
    const ms = Math.max(time - Date.now(), LEAST_WAIT_MS);
    this.arm(ms, { type: "NoBrowser", message, kind: "cancelled" });
  }

  /** Why the trial was stopped, if it was. */
  stop(): Fault | undefined {
    clearTimeout(this.timer);
    if (this.fault || !this.outer.aborted) return this.fault;
    return { type: "Cancelled", message: String(this.outer.reason), kind: "cancelled" };
  }

  private arm(ms: number, fault: Fault): void {
    clearTimeout(this.timer);
    this.timer = timer(ms, () => {
      if (!this.signal.aborted) this.fault = fault;
      this.controller.abort(new Error(fault.message));
    });
  }
}
