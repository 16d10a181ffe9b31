/** The modes that plan a wave. Each uploads the plan, and gives the matrix that runs it. */
import { replaySources } from "../../analysis/gate/replays.js";
import { MOST_ROUNDS } from "../../analysis/gate/rule.js";
import { planNextWave, proposeWave } from "../../driver/next-wave.js";
import { planRun } from "../../driver/start.js";
import { environmentOf } from "../../environments/index.js";
import { planName } from "../../formats/artifact-names.js";
import type { Plan } from "../../formats/plan.js";
import type { RunRequest } from "../../formats/request.js";
import { parseShardName, waveOf } from "../../formats/waves.js";
import { wholeNumber } from "../../options/parse.js";
import { DEFAULT_DEADLINE_MINUTES } from "../../options/request.js";
import { selectGate } from "../../plan/gate/select.js";
import { select, type Selection } from "../../plan/select.js";
import { reasonToHalt } from "../../plan/wave.js";
import { runLayout } from "../../records/layout.js";
import { withAskedJudge } from "../../run/verdicts.js";
import type { Host } from "../../util/host.js";
import { uploadFiles } from "../artifacts/client.js";
import { requireDownloads, sweepAndCollect } from "../artifacts/collect.js";
import { checkRetention } from "../artifacts/retention.js";
import { installHarbor, restoreDurations, withPythonCache } from "../cache.js";
import type { Action } from "../context.js";
import { requireQueued } from "../gate/merge-queue.js";
import { extrasOf, gateCommandOf, requestOf, scopeOf } from "../options.js";

/** What a shard's job gets beyond its deadline, to check out before and to upload after. */
const SPARE_MINUTES = 30;

/** Plans the input `benchmark`. What the last job will need is checked now, before any cost. */
export function planBenchmark(
  action: Action,
  request: RunRequest = requestOf(action),
  runId?: string,
): Promise<Plan> {
  const benchmark = action.required("benchmark");
  const extras = extrasOf(action);
  const choose = async (): Promise<Selection> => {
    const asked = { ...request };
    asked.failed &&= await (
      await import("../earlier-run.js")
    ).fetchEarlierRun(action, asked.failed);
    const selection = await select(action.host, benchmark, asked);
    return withAskedJudge(action.host, selection, extras);
  };
  return startRun(action, choose, runId);
}

/** Plans what an earlier attempt of the Action, used alone, has left of its run. */
export async function planRest(
  action: Action,
  runId: string,
  resume: RunRequest,
): Promise<{ plan: Plan; hasWave: boolean }> {
  const stored = await sweepAndCollect(action, runId);
  requireDownloads(action, stored);
  action.output("run-id", runId);
  const next = await withPythonCache(action.host, () =>
    planNextWave(action.host, stored, { resume }),
  );
  if (next.hasWave) await publishWave(action, next.plan);
  return next;
}

/** Plans base and head in the same blocks. */
export function planGate(action: Action): Promise<Plan> {
  const [command, scope] = [gateCommandOf(action), scopeOf(action)];
  return startRun(action, () => selectGate(action.host, command, scope));
}

/** `choose` is called with the cache restored, as a suite may need Python to list its tasks. */
async function startRun(
  action: Action,
  choose: () => Promise<Selection>,
  runId?: string,
): Promise<Plan> {
  const { host } = action;
  const isOneJob = action.mode === "all";
  await requireQueued(action);
  const { plan, preview } = await withPythonCache(host, async () => {
    const selection = await choose();
    if (!selection.request.durations) await restoreDurations(host, selection.benchmark.name);
    return planRun(host, isOneJob ? selection : await sideBySide(host, selection), runId);
  });
  host.maskVariables?.(plan.secretNames);
  // A run in one job needs its artifacts only for a re-run.
  if (!isOneJob) checkRetention(host, preview);
  if (preview.maxParallel < preview.shards.length) {
    const all = preview.slots * preview.shards.length;
    host.log.info(`To run all shards at once, set the input max-browsers to ${all}.`);
  }
  host.log.info(`Run        ${plan.runId}`);
  await publishWave(action, plan);
  return plan;
}

/** Shards that were asked for by number have a runner each, so they need not wait for each other. */
async function sideBySide(host: Host, selection: Selection): Promise<Selection> {
  const { request, limits } = selection;
  if (request.maxBrowsers || (request.shards ?? 1) === 1) return selection;
  const allowed = (await environmentOf(selection).browser.limit?.(host)) ?? Infinity;
  const wanted = limits.maxBrowsers * request.shards!;
  const maxBrowsers = Math.max(limits.maxBrowsers, Math.min(wanted, allowed));
  return { ...selection, limits: { ...limits, maxBrowsers } };
}

export function planGateWave(action: Action): Promise<void> {
  return planWave(action, wholeNumber(2, MOST_ROUNDS)(action.required("wave"), "input wave"));
}

/** Plans the wave of this number, if the run needs one. */
export async function planWave(action: Action, number: number): Promise<void> {
  const { host, attempt } = action;
  action.output("shards", "[]");
  const stored = await sweepAndCollect(action);
  requireDownloads(action, stored);
  const { run } = stored;
  // Whoever asked for a re-run has overruled what halted an earlier attempt.
  const outcomes = run.outcomes.filter(({ shard }) => parseShardName(shard).attempt === attempt);
  const halt = reasonToHalt({ ...run, outcomes });
  if (halt) {
    const next = proposeWave(stored.plan, run);
    if ("reason" in next) return host.log.info(next.message);
    const which = stored.plan.gate ? "further" : "second";
    return action.fail(`No ${which} wave. ${halt} "Re-run failed jobs" goes on from here.`);
  }
  await requireQueued(action);
  if (replaySources(run).length > 0) await installHarbor(host);
  const { plan, hasWave } = await planNextWave(host, stored, { number });
  if (hasWave) await publishWave(action, plan);
  else if (plan !== stored.plan) await uploadPlan(action, plan.runId, number);
}

/** Uploads the stored plan, which holds all waves so far. `wave` orders it among the others. */
async function uploadPlan({ host, attempt }: Action, runId: string, wave: number): Promise<void> {
  const { dir, plan } = runLayout(host.cwd, runId);
  await uploadFiles(host, planName(runId, { wave, attempt }), { root: dir, files: [plan] });
}

async function publishWave(action: Action, plan: Plan): Promise<void> {
  const { number, shards, maxParallel } = waveOf(plan);
  await uploadPlan(action, plan.runId, number);
  const deadline = plan.limits.deadlineMinutes ?? DEFAULT_DEADLINE_MINUTES;
  action.output("run-id", plan.runId);
  action.output("shards", JSON.stringify(shards.map(({ index }) => index)));
  action.output("max-parallel", String(maxParallel));
  action.output("timeout-minutes", String(Math.ceil(deadline) + SPARE_MINUTES));
}
