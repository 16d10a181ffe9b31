/** `bench plan`: a look at what a run would be, or its stored plan. */
import { credentialsOf, missingCredentials } from "../plan/credentials.js";
import { durationsFor } from "../plan/durations.js";
import { judgeCredentials, trialsToJudge } from "../plan/judge.js";
import type { RunRequest } from "../formats/request.js";
import { previewPlan, type Preview, reviewRun } from "../plan/preview.js";
import { select, type Selection } from "../plan/select.js";
import type { Host } from "../util/host.js";
import { planRun } from "../driver/start.js";
import type { Plan } from "../formats/plan.js";
import { localCommits, type Commit } from "../plan/commits.js";

/** The variables that a run of this selection would stop for. */
export async function missingVariables(host: Host, selection: Selection): Promise<string[]> {
  const judge = judgeCredentials(trialsToJudge(selection) > 0 ? selection.judge : undefined);
  const missing = missingCredentials(host, [...(await credentialsOf(host, selection)), ...judge]);
  return [...new Set(missing.map(({ name }) => name))];
}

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

/** Does all that a run does before its first trial, and leaves the plan in runs/<id>. */
export async function storePlan(host: Host, benchmark: string, request: RunRequest): Promise<Plan> {
  return (await planRun(host, await select(host, benchmark, request))).plan;
}
