/** A whole run in one process: planned or resumed, run, and concluded. */
import type { Plan } from "../formats/plan.js";
import { readPlan } from "../records/store.js";
import type { RunRequest } from "../formats/request.js";
import { select } from "../plan/select.js";
import { runFolder, runLayout } from "../records/layout.js";
import type { OpenedRun } from "../records/run.js";
import type { Progress } from "../run/shard.js";
import type { Host } from "../util/host.js";
import { checkExtras, concludeLocally, type Conclusion } from "../results/conclude.js";
import type { Extras } from "../options/table.js";
import { untilSignal, type Front } from "../driver/process.js";
import type { StoredRun } from "../results/open.js";
import { checkSameSelection, planResume } from "./resume.js";
import { resultsOf, runWave } from "./run-wave.js";
import { planRun } from "../driver/start.js";
import { runFolderOf } from "../records/find.js";
import { lockRun } from "../records/lock.js";
import { adoptRun } from "./adopt.js";

export interface RunCommand {
  benchmark?: string;
  resume?: string;
  request: RunRequest;
  extras: Extras;
}

/** How a front shows the trials of one wave. */
export interface Display {
  update(progress: Progress): void;
  close(): void;
}

export async function runBenchmark(
  { host, maskVariables }: Front,
  command: RunCommand,
  watch: (plan: Plan) => Display,
): Promise<StoredRun & Conclusion> {
  const plan = await planOf(host, command);
  maskVariables(plan.secretNames);
  const unlock = await lockRun(host, plan.runId);
  try {
    const wave = command.resume ? await planResume(host, plan, command.request) : plan;
    const run = wave ? await runWatched(host, wave, watch(wave)) : resultsOf(host, plan);
    const { dir } = runLayout(host.cwd, plan.runId);
    return await concludeLocally(host, { dir, plan: run.plan!, run }, command.extras);
  } finally {
    await unlock();
  }
}

/** Runs a wave until it ends or a signal stops it. The run must be locked. */
export function runWatched(host: Host, plan: Plan, display: Display): Promise<OpenedRun> {
  return untilSignal(host.log, (signal) =>
    runWave(host, { plan, signal, onProgress: display.update }).finally(display.close),
  );
}

async function planOf(
  host: Host,
  { benchmark, resume, request, extras }: RunCommand,
): Promise<Plan> {
  if (resume) {
    const dir = runFolderOf(host, resume);
    const plan = readPlan(runFolder(dir).plan);
    checkSameSelection(plan, benchmark, request);
    await checkExtras(host, plan, extras);
    await adoptRun(host, dir, plan);
    return plan;
  }
  const selection = await select(host, benchmark, request);
  await checkExtras(host, selection, extras);
  const { plan } = await planRun(host, selection, request);
  host.log.info(`Run        ${plan.runId}\n`);
  return plan;
}
