import { onTestFinished } from "vitest";
import type { Plan } from "../../src/formats/plan.js";
import { OUTCOME, type ShardOutcome } from "../../src/formats/outcome.js";
import type { TrialRecord } from "../../src/formats/record.js";
import { runAction, type Step } from "./action.js";
import { serveArtifacts, zipped } from "./artifacts.js";
import { aPlan, aRecord, aWave } from "./builders.js";
import { blocksOf } from "../../src/formats/waves.js";

export const pair = (task: string, fields: Partial<TrialRecord> = {}) =>
  ["base", "head"].map((arm) => aRecord({ arm, task, ...fields }));

/** A workflow run whose plan is uploaded, with a shard for each task of `records`. */
export async function uploadedRun(records: TrialRecord[], fields: Partial<Plan> = {}) {
  const server = await serveArtifacts();
  onTestFinished(server.close);
  const whole = aPlan(records, fields);
  const plan = {
    ...whole,
    benchmark: { ...whole.benchmark, suite: "demo" },
    waves: [aWave(blocksOf(whole.waves[0]).map((block) => [block]))],
    ...fields,
  };
  const { runId, id: planId } = plan;
  server.add(`bench-${runId}-plan-1-1`, zipped({ "plan.json": JSON.stringify(plan) }));

  /** Without `stopped` it is a checkpoint; with it, the shard's last upload. */
  function upload(
    shard: string,
    own: TrialRecord[],
    { part = 1, stopped }: { part?: number; stopped?: ShardOutcome["stopped"] },
  ) {
    const files = Object.fromEntries(own.map((it) => [`trial-${it.id}.json`, JSON.stringify(it)]));
    const spent = { spentUsd: 0, overshootUsd: 0, unknownCostTrials: 0 };
    const outcome = { ...OUTCOME, runId, planId, shard, finishedAt: plan.createdAt, ...spent };
    if (stopped !== undefined)
      files[`shard-${shard}.json`] = JSON.stringify({ ...outcome, stopped });
    return server.add(`bench-${runId}-records-${shard}-part${part}`, zipped(files));
  }
  const step = (inputs: Record<string, string>, { env, ...rest }: Step = {}) =>
    runAction({ "run-id": runId, ...inputs }, { ...rest, env: { ...server.env, ...env } });
  return { server, plan, upload, step };
}
