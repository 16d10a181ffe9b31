/** What `--failed RUN` takes from that run. It only reads it. */
import { openCatalog } from "../catalog/catalog.js";
import type { BenchmarkFile } from "../catalog/files.js";
import { runFolderOf } from "../records/find.js";
import { isOutstanding, succeeded } from "../records/run.js";
import { loadRun } from "../records/store.js";
import { InputError } from "../util/errors.js";
import { plural } from "../util/format.js";
import type { Host } from "../util/host.js";

export interface Failures {
  runId: string;
  /** Those with a graded trial that did not succeed, under any arm. */
  tasks: Set<string>;
  benchmark: string;
  /** How the run had that benchmark, which flags may have changed, in the file's own terms. */
  settings: Partial<BenchmarkFile>;
}

export function failuresIn(host: Host, name: string): Failures {
  const run = loadRun(runFolderOf(host, name));
  const plan = run.plan!;
  const failed = run.trials.filter((trial) => trial.status === "graded" && !succeeded(trial));
  const left = run.trials.filter(isOutstanding).length;
  const unfinished =
    `Run ${plan.runId} has ${plural(left, "trial")} with an infra error or not run. They are no ` +
    `failures: "bench run --resume ${plan.runId}" runs them.`;
  if (failed.length === 0) {
    const more = left > 0 ? ` ${unfinished}` : "";
    throw new InputError(`--failed: no task failed in run ${plan.runId}.${more}`);
  }
  if (left > 0) host.log.warn(unfinished);
  const written = openCatalog(host).names("arm");
  const { benchmark, environment: env, browser, comparisons } = plan;
  const pairs = comparisons.map(({ baseline, treatment }): [string, string] => [
    baseline,
    treatment,
  ]);
  const arms = run.arms.every((arm) => written.includes(arm)) && {
    arms: run.arms,
    comparisons: pairs,
  };
  return {
    runId: plan.runId,
    tasks: new Set(failed.map(({ task }) => task)),
    benchmark: benchmark.name,
    settings: {
      env,
      browser,
      suite_args: benchmark.suiteArgs,
      score: plan.scoring.chosen,
      ...arms,
    },
  };
}
