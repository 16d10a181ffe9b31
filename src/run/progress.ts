/** Progress in words: a line per finished try, and a running count per arm. */
import type { Plan } from "../formats/plan.js";
import { failureReason } from "../analysis/compare/reason.js";
import type { Scoring } from "../formats/scoring.js";
import { isSuccess } from "../records/run.js";
import { rescoreRecord } from "../records/scores.js";
import { seconds, trialName } from "../util/format.js";
import type { Progress } from "./shard.js";
import { waveOf } from "../formats/waves.js";

interface Count {
  total: number;
  running: number;
  passed: number;
  failed: number;
  errors: number;
}

export class ProgressBoard {
  private readonly arms = new Map<string, Count>();
  private readonly scoring: Scoring;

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
    if (progress.event === "start") return undefined;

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
    return `[${doneOf(count)}/${count.total}] ${trialName(record)}: ${outcome}`;
  }

  /** A line per arm, for a terminal to redraw. */
  lines(): string[] {
    const width = Math.max(...[...this.arms.keys()].map((name) => name.length));
    return [...this.arms].map(([name, count]) => {
      const filled = Math.floor((20 * doneOf(count)) / Math.max(count.total, 1));
      const bar = "█".repeat(filled).padEnd(20, "░");
      const { passed, failed, errors, running, total } = count;
      const figures = `${passed} passed, ${failed} failed, ${errors} errors, ${running} running`;
      return `${name.padEnd(width)} ${bar} ${doneOf(count)}/${total}  ${figures}`;
    });
  }
}

function doneOf({ passed, failed, errors }: Count): number {
  return passed + failed + errors;
}
