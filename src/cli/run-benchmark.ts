/** `bench run`: the three stages in one process. */
import { openCatalog } from "../catalog/catalog.js";
import { EXIT, InputError } from "../util/errors.js";
import { localHistoryDir, recordRun } from "../operations/history.js";
import { readPlan } from "../plan/create.js";
import { keepDurations } from "../plan/durations.js";
import type { RunOptions } from "../plan/options.js";
import type { Plan } from "../formats/plan.js";
import { select } from "../plan/select.js";
import { isOutstanding, type Run } from "../records/run.js";
import { renderHtml } from "../report/html/index.js";
import { renderMarkdown } from "../report/markdown/index.js";
import { buildReport } from "../analysis/compare/model.js";
import { runFolder, runLayout } from "../records/layout.js";
import { checkSameSelection, lockRun, planResume } from "../operations/resume.js";
import { planRun } from "../operations/start.js";
import { resultsOf, runWave } from "../operations/run-wave.js";
import { writeAtomic } from "../util/files.js";
import type { Host } from "../util/host.js";
import type { Cli } from "./context.js";
import { runFolderOf } from "../operations/open-run.js";
import { showProgress } from "./progress.js";

interface Target {
  benchmark?: string;
  resume?: string;
}

/** Gives the exit code. */
export async function runBenchmark(cli: Cli, target: Target, options: RunOptions): Promise<number> {
  const { host } = cli;
  const plan = await planOf(host, target, options);
  cli.maskVariables(plan.secretNames);
  const unlock = await lockRun(host, plan.runId);
  try {
    const wave = target.resume ? await planResume(host, plan, options) : plan;
    return conclude(cli, plan, wave ? await runUntilSignal(cli, wave) : resultsOf(host, plan));
  } finally {
    await unlock();
  }
}

async function planOf(
  host: Host,
  { benchmark, resume }: Target,
  options: RunOptions,
): Promise<Plan> {
  if (resume) {
    const dir = runFolderOf(host, resume);
    const plan = readPlan(runFolder(dir).plan);
    if (dir !== runLayout(host.cwd, plan.runId).dir) {
      throw new InputError(`--resume: run it from the folder that holds runs/${plan.runId}.`);
    }
    checkSameSelection(plan, benchmark, options);
    return plan;
  }
  if (!benchmark) {
    const names = openCatalog(host).names("benchmark").join(", ");
    throw new InputError(`Name a benchmark (${names}), or a run with --resume ID.`);
  }
  const { plan } = await planRun(host, await select(host, benchmark, options), options);
  host.log.info(`Run        ${plan.runId}\n`);
  return plan;
}

async function runUntilSignal(cli: Cli, plan: Plan): Promise<Run> {
  const cancel = new AbortController();
  const onSignal = (): void => {
    if (!cancel.signal.aborted)
      cli.host.log.info("Stopping: saving records and releasing browsers.");
    cancel.abort();
  };
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  for (const signal of signals) process.on(signal, onSignal);
  const progress = showProgress(cli, plan);
  try {
    return await runWave(cli.host, { plan, signal: cancel.signal, onProgress: progress.update });
  } finally {
    progress.close();
    for (const signal of signals) process.off(signal, onSignal);
  }
}

function conclude({ host, print }: Cli, plan: Plan, run: Run): number {
  const layout = runLayout(host.cwd, plan.runId);
  const report = buildReport(run);
  // First, so that a full disk cannot cost the verdict.
  host.log.info("");
  print(renderMarkdown(report));
  keepDurations(host, plan, run);
  const trend = recordRun(localHistoryDir(host.cwd), run, report);
  writeAtomic(layout.html, renderHtml(run, report, { trend }));
  if (run.trials.some(isOutstanding))
    host.log.info(`\nTo finish the run: bench run --resume ${plan.runId}`);
  host.log.info(`\nReport to explore: ${layout.html}`);
  return report.complete ? EXIT.done : EXIT.incomplete;
}
