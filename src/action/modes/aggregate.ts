/** Mode `aggregate`: the last job of a run, however the others ended. */
import type { Plan } from "../../formats/plan.js";
import type { OpenedRun, Problem } from "../../records/run.js";
import { plural } from "../../util/format.js";
import { sweepRun } from "../../driver/sweep.js";
import { sweepEarly } from "../../operations/sweep-early.js";
import { list } from "../../report/markdown/text.js";
import { messageOf } from "../../util/errors.js";
import { listArtifacts } from "../artifacts/client.js";
import { collectRecords, damaged, silentShards } from "../artifacts/collect.js";
import { conclude } from "./conclude.js";
import type { Action } from "../context.js";
import { extrasOf, runIdOf } from "../options.js";
import { openPlan } from "../artifacts/plans.js";

export async function aggregate(action: Action): Promise<void> {
  const extras = extrasOf(action);
  const toFinish = '"Re-run failed jobs" runs only trials that are missing or hit infra errors.';
  const gathered = await gatherRun(action).catch((error: unknown) => {
    action.summary(`## No report\n\n${list([action.redact(messageOf(error))])}\n`);
    throw error;
  });
  await conclude(action, { ...gathered, extras, toFinish });
}

/** Sweeps the run named by the input `run-id`, and reads all that its shards uploaded. */
export async function gatherRun(action: Action): Promise<{ plan: Plan; run: OpenedRun }> {
  const { host } = action;
  const runId = runIdOf(action);
  const early = await sweepEarly(host, runId);
  const artifacts = await listArtifacts();
  const unusable: Problem[] = [];
  const plan = await openPlan(action, artifacts, runId, (artifact, error) => {
    unusable.push(damaged(action, artifact, error));
  });
  const browsers = early + (await sweepRun(host, plan)).browsers;
  if (browsers > 0) host.log.info(`Deleted ${plural(browsers, "leftover browser")}.`);
  const run = await collectRecords(action, plan, artifacts);
  run.problems.push(...silentShards(plan, artifacts, run), ...unusable);
  return { plan, run };
}
