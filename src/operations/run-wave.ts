/** Runs a wave's shards in this one process, as `bench run` and the single-step Action do. */
import { setMaxListeners } from "node:events";
import pMap from "p-map";
import type { Plan, Shard } from "../formats/plan.js";
import type { OpenedRun } from "../records/run.js";
import { loadRun } from "../records/store.js";
import type { Host } from "../util/host.js";
import { runLayout } from "../records/layout.js";
import { writeManifest } from "../driver/manifest.js";
import { runShard, type ShardRequest } from "../run/shard.js";
import { sweepRun } from "../driver/sweep.js";
import { waveOf } from "../formats/waves.js";
import { lockLost } from "../records/lock.js";

/** Sweeps afterwards, whatever happens. Gives the whole run's results, earlier waves included. */
export async function runWave(
  host: Host,
  request: Omit<ShardRequest, "index" | "startedAt">,
): Promise<OpenedRun> {
  const { plan } = request;
  const lost = lockLost(host, plan.runId);
  lost.throwIfAborted();
  const signal = AbortSignal.any([request.signal, lost]);
  setMaxListeners(0, signal);
  writeManifest(runLayout(host.cwd, plan.runId), plan);
  let halted = false;
  let failure: { error: unknown } | undefined;
  const runOne = async ({ index }: Shard): Promise<void> => {
    if (halted || failure || signal.aborted) return;
    try {
      const { stopped } = await runShard(host, { ...request, signal, index });
      halted ||= stopped?.reason === "infra";
    } catch (error) {
      // Shards that are running must finish before the sweep takes their browsers.
      failure ??= { error };
    }
  };
  const { shards, maxParallel } = waveOf(plan, request.wave);
  await pMap(shards, runOne, { concurrency: maxParallel });
  lost.throwIfAborted();
  await sweepRun(host, plan, { signal });
  if (failure) throw failure.error;
  return resultsOf(host, plan);
}

/** Reads the run's records, and brings jobs/run-<id>.json up to date with them. */
export function resultsOf(host: Host, plan: Plan): OpenedRun {
  const layout = runLayout(host.cwd, plan.runId);
  const run = loadRun(layout.dir);
  writeManifest(layout, plan, run);
  return run;
}
