/** The judge of one shard. It runs on the host, so its key enters no task. */
import { randomBytes } from "node:crypto";
import type { Judgements } from "../formats/judgements.js";
import type { Block, Shard } from "../formats/plan.js";
import type { TrialRecord } from "../formats/record.js";
import { requireCredentials } from "../plan/credentials.js";
import { judgeCredentials } from "../plan/judge.js";
import { pictureFinder } from "../records/attachments.js";
import type { Run } from "../records/run.js";
import { canBeJudged } from "../records/scores.js";
import { loadRun, writeShardJudgements } from "../records/store.js";
import { comparisonsOwed, gradedByJudge, judgeOf, verdictsOwed } from "../records/verdicts.js";
import { messageOf } from "../util/errors.js";
import type { TrialContext } from "./trial.js";

export interface ShardJudge {
  /** Those that it has given. */
  judgements: Judgements;
  cost(): { spentUsd: number; assumedUsd: number };
  /** Grades a try that has been stored, if the run wants its verdict. It never rejects. */
  grade(record: TrialRecord): Promise<void>;
  /** Gets the verdicts that the shard's trials still lack, and compares their answers. */
  finish(): Promise<void>;
}

export function inShard({ blocks }: Shard): (trial: Block) => boolean {
  const own = new Set(blocks.map(({ task, attempt }) => `${task} ${attempt}`));
  return ({ task, attempt }) => own.has(`${task} ${attempt}`);
}

/** Undefined when the run wants no verdict. */
export async function openShardJudge(
  { host, plan, name, layout, signal }: TrialContext,
  shard: Shard,
  run: Run,
): Promise<ShardJudge | undefined> {
  const model = judgeOf(run);
  const isWanted = gradedByJudge(run);
  if (!model || !run.trials.some(isWanted)) return undefined;
  requireCredentials(host, judgeCredentials(model));
  const { Judge } = await import("../judge/index.js");
  // A shard that is run again under the same name must not replace what it got before.
  const label = `${name}-${randomBytes(3).toString("hex")}`;
  const onChange = (): void => writeShardJudgements(layout.records, label, judge.result);
  const judge = new Judge(host, run, { model, signal, onChange });
  const picturesOf = pictureFinder(layout.dir, plan);
  const isOwn = inShard(shard);
  // The trial is stored, so whatever goes wrong here only leaves its verdict owed.
  const warn = (error: unknown): void => host.log.warn(`The judge failed: ${messageOf(error)}`);

  const finish = async (): Promise<void> => {
    const now = loadRun(layout.dir, plan);
    for (const record of verdictsOwed(now).filter(isOwn)) {
      // A judge that has answered nothing so far is left to the end of the run.
      if (judge.lastError && judge.asker.answered === 0) return;
      await judge.grade(record, now.detail(record.id), now.pictures(record.id));
    }
    await judge.compare(now, (soFar) => comparisonsOwed(soFar).filter((pair) => pair.some(isOwn)));
  };
  return {
    judgements: judge.result,
    cost: () => judge,
    async grade(record) {
      if (!canBeJudged(record) || !isWanted(record)) return;
      await judge.grade(record, record.detail, picturesOf(record, record.detail)).catch(warn);
    },
    finish: async () => (signal.aborted ? undefined : finish().catch(warn)),
  };
}
