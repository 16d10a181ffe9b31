/** Runs one wave on this machine, whole or one shard of it, and sweeps however that ends. */
import { setMaxListeners } from "node:events";
import pMap from "p-map";
import type { ShardOutcome } from "../formats/outcome.js";
import type { Plan, Shard } from "../formats/plan.js";
import type { TrialRecord } from "../formats/record.js";
import { shardName, waveOf } from "../formats/waves.js";
import { runShard, type ShardOptions, type ShardReporter } from "../run/shard.js";
import type { Host } from "../util/host.js";
import { untilSignal } from "./process.js";
import { sweepRun } from "./sweep.js";

export interface Reporter extends ShardReporter {
  /** Called as the sweep starts. `isClean` gives whether nothing is left to recover after it. */
  onEnd?(isClean: Promise<boolean>): unknown;
}

/** What is about to run. */
export interface WaveStart {
  plan: Plan;
  only?: Shard;
  /** The name of that shard, or of the wave's first. */
  name: string;
  /** Aborted by Ctrl-C or a cancelled job. */
  cancel: AbortSignal;
}

export interface WaveOptions extends ShardOptions {
  /** This shard alone, while other machines have the rest. Default: every shard. */
  only?: Shard;
  reporter?(start: WaveStart): Reporter;
  /** Aborted when another process has taken the run's lock. */
  lost?: AbortSignal;
}

/** A reporter that hears of each trial's last try alone. */
export function onEachTrial(tell: (record: TrialRecord) => void): () => Reporter {
  return () => ({
    onProgress(progress) {
      if (progress.event === "end" && !progress.willRetry) tell(progress.record);
    },
  });
}

export interface WaveEnd {
  /** Why each shard that left blocks unstarted did so. */
  stops: NonNullable<ShardOutcome["stopped"]>[];
  cancelled: boolean;
}

export function runWave(host: Host, plan: Plan, options: WaveOptions): Promise<WaveEnd> {
  const { only, lost } = options;
  const wave = waveOf(plan, options.wave);
  const name = shardName(wave.number, only?.index ?? 1, options.attempt);
  return untilSignal(host.log, async (cancel) => {
    const signal = lost ? AbortSignal.any([cancel, lost]) : cancel;
    setMaxListeners(0, signal);
    const reporter = options.reporter?.({ plan, only, name, cancel });
    const stops: WaveEnd["stops"] = [];
    const errors: unknown[] = [];
    const runOne = async (shard: Shard): Promise<void> => {
      const isHalted = stops.some(({ reason }) => reason === "infra");
      if (isHalted || errors.length > 0 || signal.aborted) return;
      try {
        const stopped = await runShard(host, { ...options, plan, shard, signal, reporter });
        if (stopped) stops.push(stopped);
      } catch (error) {
        // Shards that are running must finish before the sweep takes their browsers.
        errors.push(error);
      }
    };
    await pMap(only ? [only] : wave.shards, runOne, { concurrency: wave.maxParallel });

    const sweep = async (): Promise<boolean> => {
      if (lost?.aborted) return false;
      const { failures } = await sweepRun(host, plan, { shard: only && name, signal });
      return errors.length + failures.length === 0 && !signal.aborted;
    };
    const isClean = sweep();
    await Promise.all([reporter?.onEnd?.(isClean), isClean]);
    lost?.throwIfAborted();
    if (errors.length > 0) throw errors[0];
    return { stops, cancelled: cancel.aborted };
  });
}
