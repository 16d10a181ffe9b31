/** Decides which trial of a shard starts when, and which is tried again. */
import type { ShardOutcome } from "../formats/outcome.js";
import { knownCostOf } from "../records/run.js";
import type { TrialRecord } from "../formats/record.js";
import { isPermanent } from "../harbor/output/error-types.js";
import { Breaker } from "./breaker.js";
import type { UnpricedTries } from "../records/unpriced.js";

export interface QueuedBlock {
  task: string;
  attempt: number;
  /** In starting order. */
  arms: string[];
  /** A trial of it that started after this time could end past the deadline. */
  startBy: number;
  /** The longest that one of its trials can take. */
  worstMs: number;
}

export interface Try extends Omit<QueuedBlock, "arms"> {
  arm: string;
  /** How many tries came before it. */
  retry: number;
}

export interface Schedule {
  blocks: QueuedBlock[];
  slots: number;
  retries: number;
  retryDelayMs: number;
  keepGoing?: boolean;
  budgetUsd: number | null;
  /** Spent before now, by an earlier attempt of this shard. */
  spentUsd: number;
  /** What the shard's judge has cost so far. */
  judgeCost?: () => { spentUsd: number; assumedUsd: number };
  /** Is told of every try, and counts against the budget. */
  unpriced?: UnpricedTries;
  signal: AbortSignal;
  /** Asked before each start. Once it gives a reason, only the tries in flight go on. */
  reasonToHalt?(): string | undefined;
  /** Runs one try and stores its record. If it rejects, nothing more is started. */
  run(trial: Try): Promise<TrialRecord>;
  onEnd(record: TrialRecord, willRetry: boolean): void;
}

type Stop = NonNullable<ShardOutcome["stopped"]>;
export type Tally = Pick<
  ShardOutcome,
  "stopped" | "spentUsd" | "overshootUsd" | "unknownCostTrials"
>;

const PAST_DEADLINE: Stop = {
  reason: "deadline",
  message: "Some trials could not have ended before the shard's deadline.",
};

export function runSchedule(schedule: Schedule): Promise<Tally> {
  return new Scheduler(schedule).finish();
}

class Scheduler {
  private readonly blocks: QueuedBlock[];
  /** Trials of blocks that have begun, and retries whose pause is over. They go first. */
  private readonly ready: Try[] = [];
  private readonly pausing = new Set<NodeJS.Timeout>();
  /** The latest time at which each running try can end. */
  private readonly running = new Map<Try, number>();
  private readonly breaker: Breaker;
  private spentOnTrials: number;
  private unknownCostTrials = 0;
  /** Nothing more starts. */
  private halted: Stop | null = null;
  /** Some trials were passed over. */
  private passedOver: Stop | null = null;
  private failure: { error: unknown } | undefined;
  private wake = (): void => {};

  constructor(private readonly schedule: Schedule) {
    this.blocks = [...schedule.blocks];
    this.spentOnTrials = schedule.spentUsd;
    this.breaker = new Breaker(new Set(this.blocks.map(({ task }) => task)).size);
  }

  async finish(): Promise<Tally> {
    const { signal, budgetUsd } = this.schedule;
    const cancel = (): void =>
      this.halt({ reason: "cancelled", message: "The run was cancelled." });
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    for (this.fill(); this.running.size + this.pausing.size > 0; this.fill()) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    signal.removeEventListener("abort", cancel);
    if (this.failure) throw this.failure.error;
    return {
      stopped: this.halted ?? this.passedOver,
      spentUsd: this.spentUsd,
      overshootUsd: budgetUsd === null ? 0 : Math.max(0, this.spentUsd - budgetUsd),
      unknownCostTrials: this.unknownCostTrials,
    };
  }

  private get spentUsd(): number {
    return this.spentOnTrials + (this.schedule.judgeCost?.().spentUsd ?? 0);
  }

  private fill(): void {
    const isWorkLeft = this.blocks.length + this.ready.length > 0;
    const message = isWorkLeft && !this.halted && this.schedule.reasonToHalt?.();
    if (message) this.halt({ reason: "infra", message });
    while (!this.halted && this.running.size < this.schedule.slots) {
      const trial = this.ready.shift();
      if (trial && Date.now() > trial.startBy) this.passedOver ??= PAST_DEADLINE;
      else if (trial) this.start(trial);
      else if (!this.takeBlock()) return;
    }
  }

  /** Begins the next block or passes it over. False when it must wait, or none is left. */
  private takeBlock(): boolean {
    const block = this.blocks[0];
    if (!block) return false;
    if (!this.mayStart(block)) {
      this.blocks.shift();
      return true;
    }
    // Near the deadline, begin only once every arm is sure of a slot in time.
    const heldTooLong = [...this.running.values()].filter((end) => end > block.startBy).length;
    if (this.schedule.slots - heldTooLong < block.arms.length) return false;
    const { arms, ...rest } = block;
    this.blocks.shift();
    this.ready.push(...arms.map((arm) => ({ ...rest, arm, retry: 0 })));
    return true;
  }

  private start(trial: Try): void {
    this.running.set(trial, Date.now() + trial.worstMs);
    void this.schedule
      .run(trial)
      .then((record) => this.account(trial, record))
      .catch((error: unknown) => {
        this.failure ??= { error };
        this.halt({ reason: "infra", message: "A record could not be stored." });
      })
      .finally(() => {
        this.running.delete(trial);
        this.wake();
      });
  }

  private account(trial: Try, record: TrialRecord): void {
    this.spentOnTrials += knownCostOf(record);
    this.schedule.unpriced?.add(record);
    if (record.agentStartedAt !== null && record.costUsd === null) this.unknownCostTrials++;
    const lastTry = trial.retry >= this.schedule.retries || isPermanent(record.error);
    const trouble = this.breaker.after(record, lastTry);
    if (trouble && !this.schedule.keepGoing) this.halt({ reason: "infra", message: trouble });

    const pause = this.schedule.retryDelayMs * 4 ** trial.retry;
    const willRetry =
      record.status === "infra" && !lastTry && !this.halted && this.mayStart(trial, pause);
    this.schedule.onEnd(record, willRetry);
    if (!willRetry) return;
    // The slot is free for others during the pause.
    const timer = setTimeout(() => {
      this.pausing.delete(timer);
      this.ready.push({ ...trial, retry: trial.retry + 1 });
      this.wake();
    }, pause);
    this.pausing.add(timer);
  }

  /** Whether the budget and the deadline let it start after `pauseMs`. If not, it is passed over. */
  private mayStart({ startBy }: Pick<Try, "startBy">, pauseMs = 0): boolean {
    const { budgetUsd, unpriced, judgeCost } = this.schedule;
    const assumedUsd = (unpriced?.usd ?? 0) + (judgeCost?.().assumedUsd ?? 0);
    if (budgetUsd !== null && this.spentUsd + assumedUsd >= budgetUsd) {
      const assumed = assumedUsd
        ? `, and tries of unknown cost count as $${assumedUsd.toFixed(2)}`
        : "";
      const message = `The cost cap was reached: the shard could spend $${budgetUsd.toFixed(2)}${assumed}. Raise max-cost to go on.`;
      this.passedOver ??= { reason: "budget", message };
      return false;
    }
    const isInTime = Date.now() + pauseMs <= startBy;
    if (!isInTime) this.passedOver ??= PAST_DEADLINE;
    return isInTime;
  }

  private halt(stop: Stop): void {
    this.halted ??= stop;
    for (const timer of this.pausing) clearTimeout(timer);
    this.pausing.clear();
    this.wake();
  }
}
