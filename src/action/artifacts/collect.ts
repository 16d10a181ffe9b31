/** Brings the shards' records to this runner, and names each artifact that cannot be used. */
import { join } from "node:path";
import pMap from "p-map";
import { BenchError, messageOf } from "../../util/errors.js";
import type { Plan } from "../../formats/plan.js";
import type { OpenedRun, Problem } from "../../records/run.js";
import { loadRun } from "../../records/store.js";
import { runLayout } from "../../records/layout.js";
import { order } from "../../util/hash.js";
import { CorruptArtifact, download, type Artifact } from "./client.js";
import type { Action } from "../context.js";
import {
  lostRecordsNames,
  parseRecordsName,
  planArtifacts,
  recordsName,
  type RecordsName,
} from "../../formats/artifact-names.js";
import { waveOf } from "../../formats/waves.js";

const DOWNLOADS_AT_ONCE = 8;

type Checkpoint = Artifact & RecordsName;

/** Every wave's and every attempt's records, each artifact in a folder of its own. */
export async function collectRecords(
  action: Action,
  plan: Plan,
  all: Artifact[],
  onFailure: (artifact: Artifact, error: unknown) => void = () => {},
): Promise<OpenedRun> {
  const layout = runLayout(action.host.cwd, plan.runId);
  const checkpoints = checkpointsOf(plan, all);
  const fetchOne = (artifact: Artifact): Promise<Problem[]> =>
    download(artifact, join(layout.records, artifact.name)).then(
      () => [],
      (error: unknown) => {
        onFailure(artifact, error);
        return [damaged(action, artifact, error)];
      },
    );
  const failures = await pMap(checkpoints, fetchOne, { concurrency: DOWNLOADS_AT_ONCE });
  const run = loadRun(layout.dir, plan);
  run.problems.push(...failures.flat(), ...gapsIn(plan, checkpoints));
  return run;
}

/** For deciding what to run: a download that may work later must not get a trial paid for twice. */
export async function collectToGoOn(
  action: Action,
  plan: Plan,
  all: Artifact[],
): Promise<OpenedRun> {
  const run = await collectRecords(action, plan, all, ({ name }, error) => {
    if (error instanceof CorruptArtifact) return;
    throw new BenchError(
      `Cannot download ${name}, so it is unknown which trials are done. Re-run the job. ` +
        messageOf(error),
    );
  });
  for (const { source, kind, reason } of run.problems) {
    action.host.log.warn(`Going on without ${source} (${kind}): ${reason}`);
  }
  return run;
}

/** Planned shards that never told how they ended, as when a runner is lost. */
export function silentShards(plan: Plan, all: Artifact[], run: OpenedRun): Problem[] {
  const plans = planArtifacts(all, plan.runId);
  const checkpoints = checkpointsOf(plan, all);
  return [...new Set(plan.waves.map(({ number }) => number))].flatMap((wave) => {
    const plannedIn = plans.find((artifact) => artifact.wave === wave)?.attempt ?? 1;
    return waveOf(plan, wave).shards.flatMap(({ index }): Problem | [] => {
      const place = `${wave}-${index}-`;
      const ended = run.outcomes.some(
        ({ shard }) => shard.startsWith(place) && Number(shard.slice(place.length)) >= plannedIn,
      );
      if (ended) return [];
      const some = checkpoints.some(({ shard }) => shard.startsWith(place));
      return {
        source: recordsName(plan.runId, `${place}*`, "*"),
        kind: "missing",
        reason: `shard ${index} of wave ${wave} ${
          some ? "left no usable last upload" : "uploaded nothing"
        }. See its job's log.`,
      };
    });
  });
}

function checkpointsOf({ runId }: Plan, all: Artifact[]): Checkpoint[] {
  const byName = new Map(all.map((artifact) => [artifact.name, artifact]));
  return [...byName.values()]
    .flatMap((artifact) => {
      const name = parseRecordsName(runId, artifact.name);
      return name ? { ...artifact, ...name } : [];
    })
    .sort((a, b) => order(a.name, b.name));
}

function gapsIn({ runId }: Plan, checkpoints: Checkpoint[]): Problem[] {
  const reason = "was uploaded, and has since expired or been deleted.";
  return lostRecordsNames(runId, checkpoints).map((source) => ({
    source,
    kind: "missing",
    reason,
  }));
}

export function damaged(action: Action, { name }: Artifact, error: unknown): Problem {
  return { source: name, kind: "damaged", reason: action.redact(messageOf(error)) };
}
