/** The modes that run trials: `run` for one shard of one wave, and `all` for a whole run. */
import { saveState } from "@actions/core";
import { MOST_ROUNDS } from "../../analysis/gate/rule.js";
import { driveRun } from "../../driver/drive.js";
import type { Reporter, WaveEnd, WaveStart } from "../../driver/wave.js";
import { wholeNumber } from "../../options/parse.js";
import { MAX_SHARDS } from "../../options/request.js";
import { newRunId } from "../../plan/create.js";
import { shardOf, trialsLeft } from "../../plan/wave.js";
import { runLayout } from "../../records/layout.js";
import { openRunFolder } from "../../records/store.js";
import { verdictsOwed } from "../../records/verdicts.js";
import { ProgressBoard } from "../../run/progress.js";
import { inShard } from "../../run/shard-judge.js";
import { BenchError } from "../../util/errors.js";
import { plural } from "../../util/format.js";
import { Checkpoints } from "../artifacts/checkpoints.js";
import { collectRun, requireDownloads } from "../artifacts/collect.js";
import { installHarbor } from "../cache.js";
import type { Action } from "../context.js";
import { requireQueued, watchQueue } from "../gate/merge-queue.js";
import { extrasOf, requestOf } from "../options.js";
import { earlierAttemptsRun, runIdSuffix } from "../step-runs.js";
import { conclude } from "./conclude.js";
import { planBenchmark, planRest } from "./plan.js";
import type { Running } from "./post.js";

const LAST_WAVE = 2;

export async function runAll(action: Action): Promise<void> {
  const { host, attempt } = action;
  const asked = requestOf(action);
  // With one shard, the deadline is the step's.
  const request = { ...asked, shards: asked.shards ?? 1 };
  const suffix = runIdSuffix(action, request);
  const earlier = await earlierAttemptsRun(action, suffix);
  const { plan, hasWave } = earlier
    ? await planRest(action, earlier, request)
    : { plan: await planBenchmark(action, request, newRunId() + suffix), hasWave: true };
  await installHarbor(host);
  const stored = hasWave
    ? await driveRun(host, plan, { attempt, reporter: (start) => reporterOf(action, start) })
    : openRunFolder(runLayout(host.cwd, plan.runId).dir);
  await conclude(action, stored, extrasOf(action));
}

export async function runOneShard(action: Action): Promise<void> {
  const { host, attempt } = action;
  const startedAt = Date.now();
  const wave = wholeNumber(1, MOST_ROUNDS)(action.input("wave") ?? "1", "input wave");
  const index = wholeNumber(1, MAX_SHARDS)(action.required("shard"), "input shard");

  await requireQueued(action);
  // In a re-run, any wave of an earlier attempt may have finished some of these trials.
  const collected = await collectRun(action, { planOnly: attempt === 1 });
  requireDownloads(action, collected);
  const { plan } = collected;
  if (!plan.waves.some(({ number }) => number === wave)) {
    throw new BenchError(
      `Run ${plan.runId} has no plan for wave ${wave} among this workflow run's artifacts. ` +
        "Re-run the job that plans it.",
    );
  }
  const only = shardOf(plan, index, "input shard", wave);
  // What other shards have spent comes off this one's share.
  if (attempt === 1 && plan.limits.maxCostUsd !== null) await collectRun(action);
  await installHarbor(host);

  const reporter = (start: WaveStart): Reporter => reporterOf(action, start);
  const end = await driveRun(host, plan, { wave, only, attempt, startedAt, reporter });
  const left = trialsLeft(plan, only, end.run);
  if (left > 0 && needsRerun(wave === (plan.gate ? MOST_ROUNDS : LAST_WAVE), end)) {
    const why = end.stops[0]?.message ?? "They hit infra errors.";
    action.fail(`${plural(left, "trial")} left. ${why} "Re-run failed jobs" runs only those.`);
  } else if (plan.gate && verdictsOwed(end.run).some(inShard(only))) {
    // The next wave is planned from these verdicts, so only a re-run from here can finish the gate.
    action.fail(
      'The judge owes verdicts. "Re-run failed jobs" gets them, and runs no agent again.',
    );
  }
}

/** GitHub re-runs only failed jobs. What a wave leaves is the next one's, unless it halts. */
function needsRerun(isLastWave: boolean, { stops: [stop], cancelled }: WaveEnd): boolean {
  if (cancelled || stop?.reason === "infra") return true;
  return isLastWave && stop?.reason !== "budget";
}

/** Logs progress, uploads checkpoints, and leaves the post step what it needs after a kill. */
function reporterOf(action: Action, { plan, only, name, cancel }: WaveStart): Reporter {
  const { host } = action;
  saveState("running", { runId: plan.runId, name, shard: only && name } satisfies Running);
  const checkpoints = new Checkpoints(host, plan, name);
  // Finished trials need not wait for those in flight.
  cancel.addEventListener("abort", () => void checkpoints.tryFlush());
  const stopTimer = checkpoints.start();
  const board = new ProgressBoard(plan, only && [only]);
  const queue = watchQueue(action);
  let isFirst = true;
  return {
    reasonToHalt: () => checkpoints.fault ?? queue.fault(),
    onProgress(progress) {
      // A full quota must show after one trial, and not after the timer's first round.
      if (progress.event === "end" && isFirst) {
        isFirst = false;
        void checkpoints.tryFlush();
      }
      for (const line of [board.update(progress), board.statusIfDue()]) {
        if (line) host.log.info(line);
      }
    },
    async onEnd(isClean) {
      stopTimer();
      queue.stop();
      if ((await checkpoints.tryFlush()) && (await isClean)) saveState("settled", true);
    },
  };
}
