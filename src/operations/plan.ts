/** `bench plan`: a look at what a run would be, or its stored plan. */
import { credentialsOf, missingCredentials } from "../plan/credentials.js";
import { describePlan, describeShards, planJson } from "../plan/describe.js";
import { durationsFor } from "../plan/durations.js";
import { judgeCredentials, trialsToJudge } from "../plan/judge.js";
import type { RunRequest } from "../formats/request.js";
import { previewPlan, type Preview, reviewRun } from "../plan/preview.js";
import { select, type Selection } from "../plan/select.js";
import type { Host } from "../util/host.js";
import { planRun } from "../driver/start.js";
import { localCommits, type Commit } from "../plan/refs.js";

/** Needs no credential, and stores nothing. */
export async function previewBenchmark(
  host: Host,
  benchmark: string,
  request: RunRequest,
): Promise<{ selection: Selection; preview: Preview; commits: Commit[] }> {
  const selection = await select(host, benchmark, request);
  const preview = previewPlan(selection, durationsFor(host, selection, request.durations));
  reviewRun(host, selection, preview);
  return { selection, preview, commits: await localCommits(host, selection) };
}

/** `missing` are the variables that the run would stop for. */
export async function showPlan(
  host: Host,
  benchmark: string,
  request: RunRequest,
): Promise<{ fields: object; text: string; missing: string[] }> {
  const { selection, preview, commits } = await previewBenchmark(host, benchmark, request);
  const judge = judgeCredentials(trialsToJudge(selection) > 0 ? selection.judge : undefined);
  const missing = missingCredentials(host, [...(await credentialsOf(host, selection)), ...judge]);
  return {
    fields: planJson(selection, preview, commits),
    text: `${describePlan(selection, preview, commits)}\n\n${describeShards(preview)}`,
    missing: [...new Set(missing.map(({ name }) => name))],
  };
}

/** Does all that a run does before its first trial, and leaves the plan in runs/<id>. */
export async function storePlan(
  host: Host,
  benchmark: string,
  request: RunRequest,
): Promise<{ runId: string; shards: number }> {
  const { plan, preview } = await planRun(host, await select(host, benchmark, request));
  return { runId: plan.runId, shards: preview.shards.length };
}
