/** What `--failed RUN` takes from that run. It only reads it. */
import { openCatalog } from "../catalog/catalog.js";
import type { BenchmarkFile } from "../catalog/files.js";
import { runFolderOf } from "../records/find.js";
import { isOutstanding, succeeded } from "../records/run.js";
import { loadRun } from "../records/store.js";
import { InputError } from "../util/errors.js";
import { plural } from "../util/format.js";
import type { Host } from "../util/host.js";
import type { Plan, PlannedArm } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import { groupBy } from "../util/group.js";
import { canonicalJson } from "../util/hash.js";

export interface Failures {
  runId: string;
  /** Those with a graded trial that did not succeed, under any arm. */
  tasks: Set<string>;
  benchmark: string;
  arms: PlannedArm[];
  /** The run's flags. Another benchmark takes none of them. */
  request: RunRequest | null;
  /** How the run had the benchmark, in its file's terms. A benchmark that is named takes none. */
  settings?: Partial<BenchmarkFile>;
}

/** `named` is the benchmark that the user gave, if any. */
export function failuresIn(host: Host, name: string, named?: string): Failures {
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
  const isSame = (named ?? plan.benchmark.name) === plan.benchmark.name;
  if (isSame && !plan.request) {
    host.log.warn(
      `Run ${plan.runId} is of an earlier release, which stored no flags. If it had --vary, ` +
        "--toolset-arg or --toolset-ref, give them again.",
    );
  }
  return {
    runId: plan.runId,
    tasks: new Set(failed.map(({ task }) => task)),
    benchmark: plan.benchmark.name,
    arms: plan.arms,
    request: isSame ? plan.request : null,
    settings: named === undefined ? settingsOf(host, plan) : undefined,
  };
}

/** Other arms that pass would look like a fix. It takes a named benchmark to ask for them. */
export function checkSameArms(
  host: Host,
  { runId, arms: had, benchmark }: Failures,
  arms: Pick<PlannedArm, "name" | "origin">[],
  named: string | undefined,
): void {
  const isSelected = ({ name, origin }: PlannedArm): boolean =>
    arms.some((arm) => arm.name === name || canonicalJson(arm.origin) === canonicalJson(origin));
  const missing = had.filter((arm) => !isSelected(arm)).map(({ name }) => name);
  if (missing.length === 0) return;
  const fault = `--failed: run ${runId} had ${missing.join(", ")}, which this run would not.`;
  if (named) return host.log.warn(fault);
  throw new InputError(
    `${fault} Give --arms or --vary, or name the benchmark ${benchmark} to run its own arms.`,
  );
}

function settingsOf(host: Host, plan: Plan): Partial<BenchmarkFile> {
  const { benchmark, environment: env, browser, scoring } = plan;
  const settings = { env, browser, suite_args: benchmark.suiteArgs, score: scoring.chosen };
  const origins = new Map(plan.arms.map(({ name, origin }) => [name, origin.arm]));
  const arms = [...new Set(origins.values())];
  const written = openCatalog(host).names("arm");
  if (!arms.every((arm) => written.includes(arm))) return settings;
  const pairs = plan.comparisons
    .map(({ baseline, treatment }): [string, string] => [
      origins.get(baseline)!,
      origins.get(treatment)!,
    ])
    .filter(([baseline, treatment]) => baseline !== treatment);
  const varied = plan.arms.flatMap(({ origin }) => Object.entries(origin.varied));
  const vary = [...groupBy(varied, ([key]) => key)].map(
    ([key, own]) => [key, distinct(own.map(([, value]) => value))] as const,
  );
  return { ...settings, arms, comparisons: distinct(pairs), vary: Object.fromEntries(vary) };
}

function distinct<T>(values: T[]): T[] {
  return [...new Map(values.map((value) => [canonicalJson(value), value])).values()];
}
