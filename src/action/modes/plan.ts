/** Modes `plan` and `replan`: each uploads a wave's plan, and gives the matrix that runs it. */
import type { RunRequest } from "../../formats/request.js";
import type { Plan } from "../../formats/plan.js";
import { DEFAULT_DEADLINE_MINUTES } from "../../options/request.js";
import { select, type Selection } from "../../plan/select.js";
import { appendWave, reasonToHalt } from "../../plan/wave.js";
import type { Run } from "../../records/run.js";
import { plural } from "../../util/format.js";
import { planRun } from "../../driver/start.js";
import { sweepRun } from "../../driver/sweep.js";
import { listArtifacts } from "../artifacts/client.js";
import { checkRetention } from "../artifacts/retention.js";
import { sweepEarly } from "../../operations/sweep-early.js";
import { restoreDurations, withPythonCache } from "../cache.js";
import { collectToGoOn } from "../artifacts/collect.js";
import type { Action } from "../context.js";
import { asksJudge } from "../../results/conclude.js";
import { checkJudge } from "../../results/judge.js";
import { extrasOf, runIdOf, requestOf } from "../options.js";
import { openPlanToGoOn, uploadPlan } from "../artifacts/plans.js";
import { trialsIn, waveOf } from "../../formats/waves.js";

/** What a shard's job gets beyond its deadline, to check out before and to upload after. */
const SPARE_MINUTES = 30;

export async function planFirstWave(action: Action): Promise<void> {
  await startBenchmark(action, requestOf(action));
}

/** Plans the input `benchmark`. What the last job will need is checked now, before any cost. */
export function startBenchmark(action: Action, request: RunRequest): Promise<Plan> {
  const benchmark = action.required("benchmark");
  const extras = extrasOf(action);
  const choose = async (): Promise<Selection> => {
    const selection = await select(action.host, benchmark, request);
    if (asksJudge(selection, extras)) await checkJudge(action.host, selection, extras.judgeModel);
    return selection;
  };
  return startRun(action, choose, request);
}

/** `choose` is called with the cache restored, as a suite may need Python to list its tasks. */
export async function startRun(
  action: Action,
  choose: () => Promise<Selection>,
  request: RunRequest,
): Promise<Plan> {
  const { host } = action;
  const { plan, preview } = await withPythonCache(host, async () => {
    const selection = await choose();
    if (!request.durations) await restoreDurations(host, selection.benchmark.name);
    return planRun(host, selection, request);
  });
  action.maskVariables(plan.secretNames);
  // A run in one step reads no artifact back.
  if (!/^all$/i.test(action.input("mode") ?? "all")) checkRetention(host, preview);
  host.log.info(`Run        ${plan.runId}`);
  await announce(action, plan);
  return plan;
}

export async function planSecondWave(action: Action): Promise<void> {
  const { host } = action;
  const runId = runIdOf(action);
  action.output("shards", "[]");
  await sweepEarly(host, runId);
  const artifacts = await listArtifacts();
  const plan = await openPlanToGoOn(action, artifacts, runId);
  // No shard is running now, and a lost runner's browsers would take the next wave's places.
  await sweepRun(host, plan);
  const run = await collectToGoOn(action, plan, artifacts);

  const next = appendWave(plan, run, { number: 2 });
  if ("reason" in next) return host.log.info(next.message);
  const halt = haltInThisAttempt(action, run);
  if (halt) return action.fail(`No second wave. ${halt} "Re-run failed jobs" goes on from here.`);
  const wave = waveOf(next);
  const left = plural(trialsIn(next, wave), "trial");
  host.log.info(`Second wave: ${left} in ${plural(wave.shards.length, "shard")}.`);
  await announce(action, next);
}

/** Whoever asked for a re-run has overruled what halted an earlier attempt. */
export function haltInThisAttempt({ attempt }: Action, run: Run): string | undefined {
  const outcomes = run.outcomes.filter(({ shard }) => shard.endsWith(`-${attempt}`));
  return reasonToHalt({ ...run, outcomes });
}

export async function announce(action: Action, plan: Plan): Promise<void> {
  await uploadPlan(action, plan);
  const { shards, maxParallel } = waveOf(plan);
  const deadline = plan.limits.deadlineMinutes ?? DEFAULT_DEADLINE_MINUTES;
  action.output("run-id", plan.runId);
  action.output("shards", JSON.stringify(shards.map(({ index }) => index)));
  action.output("max-parallel", String(maxParallel));
  action.output("timeout-minutes", String(Math.ceil(deadline) + SPARE_MINUTES));
}
