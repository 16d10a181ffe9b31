/** Reads and keeps what earlier trials took and cost, apart for each place where trials run. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError, messageOf } from "../util/errors.js";
import type { Run } from "../records/run.js";
import type { TrialSummary } from "../formats/record.js";
import { secondsBetween } from "../analysis/compare/tally.js";
import { mean } from "../stats/summary.js";
import { readStored } from "../formats/stored.js";
import { readJson, shown, writeJson } from "../util/files.js";
import { groupBy } from "../util/group.js";
import { isTable } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { parseJson } from "../util/json.js";
import { validate } from "../util/validate.js";
import type { Plan } from "../formats/plan.js";
import { DURATIONS, keptDurationsSchema, secondsByTask } from "../formats/durations.js";
import type { Durations, KeptDurations } from "../formats/durations.js";

export const NO_DURATIONS: Durations = { seconds: {}, costUsd: {} };
const NONE_KEPT: KeptDurations = { ...DURATIONS, places: {}, ...NO_DURATIONS };

type Place = Pick<Plan, "environment" | "browser">;

function keyOf({ environment, browser }: Place): string {
  return `${environment}/${browser}`;
}

/** Reads a user's map of task id to seconds, or a file that `keepDurations` wrote. */
export function readDurations(path: string): KeptDurations {
  const value = readJson(path);
  if (isTable(value) && typeof value.format === "string") {
    return readStored(path, keptDurationsSchema, DURATIONS);
  }
  return { ...NONE_KEPT, seconds: validate(secondsByTask, value, shown(path)) };
}

function over(under: Durations, own: Durations = NO_DURATIONS): Durations {
  return {
    seconds: { ...under.seconds, ...own.seconds },
    costUsd: { ...under.costUsd, ...own.costUsd },
  };
}

function durationsOf(run: Run): Durations {
  const graded = run.trials.flatMap(({ status, record }) => (status === "graded" && record) || []);
  const taken = ({ startedAt, finishedAt }: TrialSummary): number | null => {
    const seconds = secondsBetween(startedAt, finishedAt);
    return seconds !== null && seconds > 0 ? seconds : null;
  };
  return {
    seconds: meansBy("task", graded, taken),
    costUsd: meansBy("arm", graded, (record) => record.costUsd),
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

/** The value of `--durations`: a file, or the JSON that one would hold. */
function givenDurations(host: Host, text: string): KeptDurations {
  if (!text.startsWith("{")) return readDurations(resolve(host.cwd, text));
  const value = parseJson(text);
  if (value !== undefined)
    return { ...NONE_KEPT, seconds: validate(secondsByTask, value, "--durations") };
  throw new InputError('--durations: is not JSON. Write it as {"task-id": 30}, or name a file.');
}

/** What the user gave, else what the benchmark's earlier runs left. */
export function durationsFor(
  host: Host,
  of: Place & Pick<Plan, "benchmark"> & { tasks: { id: string }[] },
  file?: string,
): Durations {
  const kept = file ? givenDurations(host, file) : keptFor(host, of.benchmark.name);
  const durations = over(kept, kept.places[keyOf(of)]);
  if (file && !of.tasks.some(({ id }) => Object.hasOwn(durations.seconds, id))) {
    host.log.warn(`${file} names none of the selected tasks, such as "${of.tasks[0]?.id}".`);
  }
  return durations;
}

function keptFor(host: Host, benchmark: string): KeptDurations {
  const file = durationsFile(host.cwd, benchmark);
  try {
    return existsSync(file) ? readDurations(file) : NONE_KEPT;
  } catch (error) {
    host.log.warn(`Planning without past durations. ${messageOf(error)}`);
    return NONE_KEPT;
  }
}

/** Keeps a run's figures for the next plan. Tasks and arms that it did not run keep theirs. */
export function keepDurations(host: Host, plan: Plan, run: Run): void {
  const kept = keptFor(host, plan.benchmark.name);
  const own = over(kept.places[keyOf(plan)] ?? NO_DURATIONS, durationsOf(run));
  const places = { ...kept.places, [keyOf(plan)]: own };
  writeJson(durationsFile(host.cwd, plan.benchmark.name), { ...kept, places });
}
