/** The driver. Every run, resume, shard and gate goes through `driveRun`, in the CLI and the Action. */
import { MOST_ROUNDS } from "../analysis/gate/rule.js";
import type { Plan } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import { shardName, waveOf } from "../formats/waves.js";
import { runLayout } from "../records/layout.js";
import { withLock } from "../records/lock.js";
import { openRunFolder, readPlan, type StoredRun } from "../records/store.js";
import { settleVerdicts } from "../run/verdicts.js";
import type { Host } from "../util/host.js";
import { writeManifest } from "./manifest.js";
import { planNextWave } from "./next-wave.js";
import { preflight } from "./preflight.js";
import { recoverRun } from "./sweep.js";
import { runWave, type WaveEnd, type WaveOptions } from "./wave.js";
import { capOf } from "../plan/settings.js";
import { claimRawOutput } from "../records/raw-output.js";

export interface DriveOptions extends Omit<WaveOptions, "lost" | "root"> {
  /** Given when an earlier process stored the plan. It may change limits, and add attempts. */
  resume?: RunRequest;
}

/** A run, and how its last wave ended. */
export type Ended = StoredRun & WaveEnd;

/**
 * Runs a plan that is stored in runs/ until its trials end or a signal stops them, and then calls
 * `finish`, all under the run's lock. A gate gets further waves until it knows.
 */
export function driveRun<Result = Ended>(
  host: Host,
  { runId, secretNames }: Plan,
  options: DriveOptions,
  finish: (ended: Ended, lost: AbortSignal) => Promise<Result> = (ended) =>
    Promise.resolve(ended as Result),
): Promise<Result> {
  const { only, resume } = options;
  const layout = runLayout(host.cwd, runId);
  host.maskVariables?.(secretNames);
  return withLock(layout.dir, runId, async (lost) => {
    // Read under the lock: whoever held it last may have added a wave.
    const plan = readPlan(layout.plan);
    // A resume's cap holds for its verdicts too, though it is stored only with a further wave.
    const open = (): StoredRun => {
      const stored = openRunFolder(layout.dir);
      stored.plan.limits.maxCostUsd = capOf(resume?.maxCostUsd ?? plan.limits.maxCostUsd);
      return stored;
    };
    let next = { plan, hasWave: true };
    if (resume && only) {
      const { number, slots } = waveOf(plan, options.wave);
      await recoverRun(host, plan, shardName(number, only.index, options.attempt));
      await preflight(host, plan, { browsers: slots, allowLocalAgents: resume.allowLocalAgents });
    } else if (resume) {
      await recoverRun(host, plan);
      await settleVerdicts(host, open(), lost);
      next = await planNextWave(host, open(), { resume, lost });
    }

    let end: WaveEnd = { stops: [], cancelled: false };
    for (let round = 1; next.hasWave && round <= MOST_ROUNDS; round++) {
      await claimRawOutput(host, plan);
      writeManifest(layout, next.plan);
      end = await runWave(host, next.plan, { ...options, lost });
      // A shard that ran out of its share of the cap is no reason: the next wave gets what is left.
      const isStopped = end.cancelled || end.stops.some(({ reason }) => reason !== "budget");
      if (!plan.gate || only || isStopped) break;
      await settleVerdicts(host, open(), lost);
      const shards = (resume ?? plan.request)?.shards;
      next = await planNextWave(host, open(), { shards, lost });
    }
    const stored = open();
    writeManifest(layout, stored.plan, stored.run);
    return finish({ ...stored, ...end }, lost);
  });
}
