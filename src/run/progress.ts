/** Progress in words: a line per finished try, and the score, the cost and the time left so far. */
import type { Plan } from "../formats/plan.js";
import { failureReason } from "../analysis/compare/reason.js";
import type { Scoring } from "../formats/scoring.js";
import { isSuccess, knownCostOf } from "../records/run.js";
import { rescoreRecord } from "../records/scores.js";
import { mean, sum } from "../stats/summary.js";
import { dollars, seconds, span, trialName } from "../util/format.js";
import { agentRan, secondsBetween } from "../analysis/compare/tally.js";
import type { TrialSummary } from "../formats/record.js";
import type { Progress } from "./shard.js";
import { waveOf } from "../formats/waves.js";

interface Count {
  total: number;
  running: number;
  passed: number;
  failed: number;
  errors: number;
}

const MOST_STATUS_LINES = 50;

export class ProgressBoard {
  private readonly arms = new Map<string, Count>();
  private readonly scoring: Scoring;
  private readonly durations: number[] = [];
  private spentUsd = 0;
  private hasUnknownCost = false;
  private mostAtOnce = 1;
  private doneAtLastStatus = 0;

  /** Counts the trials of `shards`: by default, the whole latest wave. */
  constructor(plan: Plan, shards = waveOf(plan).shards) {
    this.scoring = plan.scoring;
    const blocks = shards.flatMap((shard) => shard.blocks);
    for (const { name } of plan.arms) {
      const total = blocks.filter(({ arms }) => !arms || arms.includes(name)).length;
      this.arms.set(name, { total, running: 0, passed: 0, failed: 0, errors: 0 });
    }
  }

  /** Takes in an event. For the end of a try, gives the line that tells of it. */
  update(progress: Progress): string | undefined {
    const count = this.arms.get(progress.event === "start" ? progress.arm : progress.record.arm);
    if (!count) return undefined;
    count.running += progress.event === "start" ? 1 : -1;
    this.mostAtOnce = Math.max(this.mostAtOnce, this.total("running"));
    if (progress.event === "start") return undefined;
    this.account(progress.record);

    const { willRetry } = progress;
    const source = {
      scoring: this.scoring,
      judgements: progress.judgements ?? null,
      detail: () => progress.record.detail,
    };
    const record = rescoreRecord(source, progress.record);
    const kind =
      record.status !== "graded" ? "errors" : isSuccess(record.score) ? "passed" : "failed";
    if (!willRetry) count[kind]++;
    const result =
      kind === "errors"
        ? `${record.status === "infra" ? "infra error" : "ungraded"}${willRetry ? ", will retry" : ""}`
        : `${kind === "passed" && record.timedOut ? "timed out, " : ""}${kind} in ${seconds(record.agentSeconds)}`;
    const reason = failureReason(source, record);
    const outcome = reason ? `${result}: ${reason}` : result;
    return `[${this.done()}/${this.total("total")}] ${trialName(record)}: ${outcome}`;
  }

  /** For a log that cannot be redrawn: the figures so far, about once a block and 50 times at most. */
  statusIfDue(): string | undefined {
    const [done, total] = [this.done(), this.total("total")];
    const step = Math.max(this.arms.size, total / MOST_STATUS_LINES);
    if (done - this.doneAtLastStatus < step || done >= total) return undefined;
    this.doneAtLastStatus = done;
    const scores = [...this.arms].map(([name, c]) => `${name} ${c.passed}/${c.passed + c.failed}`);
    return `So far: ${[`${scores.join(", ")} passed`, ...this.outlook()].join("; ")}.`;
  }

  /** A line per arm, then the cost and the time left, for a terminal to redraw. */
  lines(): string[] {
    const width = Math.max(...[...this.arms.keys()].map((name) => name.length));
    const bars = [...this.arms].map(([name, count]) => {
      const filled = Math.floor((20 * doneOf(count)) / Math.max(count.total, 1));
      const bar = "█".repeat(filled).padEnd(20, "░");
      const { passed, failed, errors, running, total } = count;
      const figures = `${passed} passed, ${failed} failed, ${errors} errors, ${running} running`;
      return `${name.padEnd(width)} ${bar} ${doneOf(count)}/${total}  ${figures}`;
    });
    return [...bars, this.outlook().join("; ")].filter(Boolean);
  }

  private account(record: TrialSummary): void {
    this.spentUsd += knownCostOf(record);
    this.hasUnknownCost ||= agentRan(record) && record.costUsd === null;
    const elapsed = secondsBetween(record.startedAt, record.finishedAt);
    if (elapsed !== null && record.status !== "infra") this.durations.push(elapsed);
  }

  private outlook(): string[] {
    const cost = `${this.hasUnknownCost ? "at least " : ""}${dollars(this.spentUsd)} spent`;
    const [usual, left] = [mean(this.durations), this.total("total") - this.done()];
    // A trial in flight is half done on average, and a few trials cannot fill every place.
    const rounds = (left - this.total("running") / 2) / Math.min(this.mostAtOnce, left);
    return [
      ...(this.spentUsd > 0 ? [cost] : []),
      ...(usual !== null && left > 0 ? [`about ${roughly(usual * rounds)} left`] : []),
    ];
  }

  private total(key: keyof Count): number {
    return sum([...this.arms.values()].map((count) => count[key]));
  }

  private done(): number {
    return sum([...this.arms.values()].map(doneOf));
  }
}

function doneOf({ passed, failed, errors }: Count): number {
  return passed + failed + errors;
}

function roughly(time: number): string {
  return time < 90 ? `${Math.max(1, Math.round(time))} s` : span(time);
}
