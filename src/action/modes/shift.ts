/** A step's time of running trials: progress, checkpoints, signals, and what the post step needs. */
import { saveState } from "@actions/core";
import type { Plan, Shard } from "../../formats/plan.js";
import { ProgressBoard } from "../../run/progress.js";
import { untilSignal } from "../../operations/front.js";
import { lockRun } from "../../operations/lock.js";
import { shardName, type ShardRequest } from "../../run/shard.js";
import { sweepRun } from "../../operations/sweep.js";
import { Checkpoints } from "../artifacts/checkpoints.js";
import type { Action } from "../context.js";
import { waveOf } from "../../formats/waves.js";

/** The state that the post step reads. */
export interface Shift {
  runId: string;
  /** Names its uploads. */
  name: string;
  /** Its own shard, when other runners have the rest. It may sweep nothing else. */
  shard?: string;
}

type Request = Omit<ShardRequest, "index" | "startedAt">;

/** Runs `work` for one shard, or for the whole plan. However it ends, uploads and sweeps. */
export async function workShift<T>(
  action: Action,
  { plan, wave, only }: { plan: Plan; wave?: number; only?: Shard },
  work: (request: Request) => Promise<T>,
): Promise<T> {
  const { host, attempt } = action;
  const name = shardName(waveOf(plan, wave), only?.index ?? 1, attempt);
  const shift: Shift = { runId: plan.runId, name, shard: only && name };
  const unlock = await lockRun(host, plan.runId);
  saveState("shift", shift);

  const checkpoints = new Checkpoints(host, plan, name);
  return untilSignal(host.log, async (signal) => {
    // Finished trials need not wait for those in flight.
    signal.addEventListener("abort", () => void checkpoints.tryFlush());
    const stopTimer = checkpoints.start();
    const board = new ProgressBoard(plan, only && [only]);
    let ended = false;
    try {
      const result = await work({
        plan,
        wave,
        attempt,
        signal,
        onProgress(progress) {
          const line = board.update(progress);
          if (line) host.log.info(line);
        },
      });
      ended = true;
      return result;
    } finally {
      stopTimer();
      const [uploaded, swept] = await Promise.all([
        checkpoints.tryFlush(),
        sweepRun(host, plan, { shard: shift.shard, signal }),
      ]);
      const isClean = ended && !signal.aborted && swept.failures.length === 0;
      if (uploaded && isClean) saveState("settled", true);
      await unlock();
    }
  });
}
