/** Brings a run from its artifacts to runs/<id> on this runner, and names each that cannot be used. */
import { sweepEarly, sweepRun } from "../../driver/sweep.js";
import {
  parseRecordsName,
  parseRunName,
  planArtifacts,
  recordsName,
} from "../../formats/artifact-names.js";
import type { Plan } from "../../formats/plan.js";
import { ofShard, parseShardName, shardName, waveOf } from "../../formats/waves.js";
import { downloadRun, type Downloaded } from "../../records/artifacts.js";
import { mergeRun } from "../../records/copies.js";
import { runLayout } from "../../records/layout.js";
import type { Problem, Run } from "../../records/run.js";
import { openRunFolder, type StoredRun } from "../../records/store.js";
import { BenchError } from "../../util/errors.js";
import { plural } from "../../util/format.js";
import type { Action } from "../context.js";
import { runIdOf } from "../options.js";
import { CorruptArtifact, download, inTempDir, listArtifacts, type Artifact } from "./client.js";

export interface Collected extends StoredRun {
  artifacts: Artifact[];
  /** Each is also among the run's problems. */
  faults: Downloaded["faults"];
}

export async function collectRun(
  action: Action,
  { planOnly = false, runId = runIdOf(action) } = {},
): Promise<Collected> {
  const { host, redact } = action;
  const artifacts = await listArtifacts(host);
  const { dir } = runLayout(host.cwd, runId);
  const all = await inTempDir(host, async (temp) => {
    const source = { runId, artifacts, download: download.bind(null, host) };
    const copy = await downloadRun(source, temp, { planOnly });
    if (!copy.plan) throw noPlan(runId, copy.faults[0]);
    host.maskVariables?.(copy.plan.secretNames);
    await mergeRun(copy.dir, dir);
    return copy.faults;
  });
  // An earlier attempt's run folder only repeats other artifacts, and verdicts that can be asked again.
  const faults = all.filter(({ source }) => !parseRunName(runId, source));
  const stored = openRunFolder(dir);
  for (const { source, kind, reason } of faults) {
    stored.run.problems.push({ source, kind, reason: redact(reason) });
  }
  return { ...stored, artifacts, faults };
}

/** As `collectRun`, for a job that runs while no shard does. It deletes a lost runner's browsers. */
export async function sweepAndCollect(action: Action, runId = runIdOf(action)): Promise<Collected> {
  const { host } = action;
  const early = await sweepEarly(host, runId);
  const collected = await collectRun(action, { runId });
  const browsers = early + (await sweepRun(host, collected.plan)).browsers;
  if (browsers > 0) host.log.info(`Deleted ${plural(browsers, "leftover browser")}.`);
  return collected;
}

/** For deciding what to run: a download that may work later must not get a trial paid for twice. */
export function requireDownloads({ host }: Action, { faults, run }: Collected): void {
  const outage = faults.find(({ error }) => error && !(error instanceof CorruptArtifact));
  if (outage) {
    throw new BenchError(
      `Cannot download ${outage.source}, so it is unknown which trials are done. Re-run the job. ` +
        outage.reason,
    );
  }
  for (const { source, kind, reason } of run.problems) {
    host.log.warn(`Going on without ${source} (${kind}): ${reason}`);
  }
}

/** For the last job, however the others ended. Shards that never told how they ended are problems. */
export async function collectForReport(action: Action): Promise<StoredRun> {
  const { dir, plan, run, artifacts } = await sweepAndCollect(action);
  run.problems.push(...silentShards(plan, artifacts, run));
  return { dir, plan, run };
}

function silentShards(plan: Plan, all: Artifact[], run: Run): Problem[] {
  const plans = planArtifacts(all, plan.runId);
  const checkpoints = all.flatMap(({ name }) => parseRecordsName(plan.runId, name) ?? []);
  return [...new Set(plan.waves.map(({ number }) => number))].flatMap((wave) => {
    const plannedIn = plans.find((artifact) => artifact.wave === wave)?.attempt ?? 1;
    return waveOf(plan, wave).shards.flatMap(({ index }): Problem | [] => {
      const outcomes = ofShard(run.outcomes, wave, index);
      if (outcomes.some(({ shard }) => parseShardName(shard).attempt >= plannedIn)) return [];
      const hasUploads = ofShard(checkpoints, wave, index).length > 0;
      const what = hasUploads ? "left no usable last upload" : "uploaded nothing";
      return {
        source: recordsName(plan.runId, shardName(wave, index, "*"), "*"),
        kind: "missing",
        reason: `shard ${index} of wave ${wave} ${what}. See its job's log.`,
      };
    });
  });
}

function noPlan(runId: string, fault: Problem | undefined): Error {
  const fix = `Start a new run. "bench sweep --run ${runId}" deletes any browser this one left.`;
  return new BenchError(
    fault
      ? `Artifact ${fault.source}: ${fault.reason}\nRe-run the job. Failing that: ${fix}`
      : `Run ${runId} has no plan among this workflow run's artifacts: it has expired, or was deleted. ${fix}`,
  );
}
