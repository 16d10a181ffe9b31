/** What earlier trials took and cost: the basis of a plan's estimates. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { messageOf } from "../util/errors.js";
import type { Run } from "../records/run.js";
import type { TrialSummary } from "../formats/record.js";
import { secondsBetween } from "../analysis/compare/tally.js";
import { mean } from "../stats/summary.js";
import { readStored } from "../formats/stored.js";
import { readJson, shown, writeJson } from "../util/files.js";
import { groupBy } from "../util/group.js";
import { isTable } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { validate } from "../util/validate.js";
import type { Plan } from "../formats/plan.js";

const DURATIONS = { format: "kernel-benchmarks/durations", version: 1 } as const;

/** What a user writes: task id to seconds. */
const secondsByTask = z.record(z.string().trim(), z.number().positive("must be seconds above 0."));

const durationsSchema = z.object({
  format: z.literal(DURATIONS.format),
  version: z.literal(DURATIONS.version),
  /** One trial of each task, set-up included. */
  seconds: secondsByTask,
  /** The mean agent cost of a trial, by arm. */
  costUsd: z.record(z.string(), z.number()),
});
export type Durations = z.infer<typeof durationsSchema>;

export const NO_DURATIONS: Durations = { ...DURATIONS, seconds: {}, costUsd: {} };

/** Reads a user's map of task id to seconds, or a file that `durationsAfter` gave. */
export function readDurations(path: string): Durations {
  const value = readJson(path);
  if (isTable(value) && typeof value.format === "string") {
    return readStored(path, durationsSchema, DURATIONS);
  }
  return { ...NO_DURATIONS, seconds: validate(secondsByTask, value, shown(path)) };
}

/** A run's figures over the earlier ones. Tasks and arms that it did not run keep theirs. */
function durationsAfter(run: Run, earlier: Durations): Durations {
  const graded = run.trials.flatMap(({ status, record }) => (status === "graded" && record) || []);
  const taken = ({ startedAt, finishedAt }: TrialSummary): number | null => {
    const seconds = secondsBetween(startedAt, finishedAt);
    return seconds !== null && seconds > 0 ? seconds : null;
  };
  return {
    ...DURATIONS,
    seconds: { ...earlier.seconds, ...meansBy("task", graded, taken) },
    costUsd: { ...earlier.costUsd, ...meansBy("arm", graded, (record) => record.costUsd) },
  };
}

/** A task or arm with no known figure is left out. */
function meansBy(
  key: "task" | "arm",
  records: TrialSummary[],
  figure: (record: TrialSummary) => number | null,
): Record<string, number> {
  const means = [...groupBy(records, (record) => record[key])].flatMap(([name, own]) => {
    const average = mean(own.flatMap((record) => figure(record) ?? []));
    return average === null ? [] : [[name, average] as const];
  });
  return Object.fromEntries(means);
}

/** Where a benchmark's latest figures are kept. The Action keeps this file in GitHub's cache. */
export function durationsFile(root: string, benchmark: string): string {
  return join(root, "runs", "durations", `${benchmark}.json`);
}

/** The file the user gave, else what the benchmark's earlier runs left. */
export function durationsFor(
  host: Host,
  of: Pick<Plan, "benchmark"> & { tasks: { id: string }[] },
  file?: string,
): Durations {
  if (file) {
    const durations = readDurations(resolve(host.cwd, file));
    if (!of.tasks.some(({ id }) => Object.hasOwn(durations.seconds, id))) {
      host.log.warn(`${file} names none of the selected tasks, such as "${of.tasks[0]?.id}".`);
    }
    return durations;
  }
  const kept = durationsFile(host.cwd, of.benchmark.name);
  try {
    return existsSync(kept) ? readDurations(kept) : NO_DURATIONS;
  } catch (error) {
    host.log.warn(`Planning without past durations. ${messageOf(error)}`);
    return NO_DURATIONS;
  }
}

/** Keeps a finished run's figures for the next plan. */
export function keepDurations(host: Host, plan: Plan, run: Run): void {
  writeJson(
    durationsFile(host.cwd, plan.benchmark.name),
    durationsAfter(run, durationsFor(host, plan)),
  );
}
