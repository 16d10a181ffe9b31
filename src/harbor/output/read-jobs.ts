/** Reads any Harbor job directories, ours or not, as a run with one arm per directory. */
import { resolve } from "node:path";
import { findPictures, rawFolders } from "../../records/attachments.js";
import { byStart, mergeUnplanned } from "../../records/merge.js";
import { createRedactor, secretsIn } from "../../records/redact/index.js";
import type { OpenedRun, Try } from "../../records/run.js";
import type { TrialRecord, TrialSummary } from "../../formats/record.js";
import { shown } from "../../util/files.js";
import { groupBy } from "../../util/group.js";
import { hashOf, isTable } from "../../util/hash.js";
import type { Host } from "../../util/host.js";
import { openJobDir, type ArmDir, type JobDir } from "./job-dir.js";
import { rulesFor } from "./job-rules.js";
import { readSummaries, readTrial, type ReadOptions } from "./read-trial.js";
import type { HarborResult } from "./result.js";

/** Set `showsText` when trajectories will be shown: the suites then say which files are private. */
export async function loadJobDirs(
  host: Host,
  arms: ArmDir[],
  { showsText = false }: { showsText?: boolean } = {},
): Promise<OpenedRun> {
  const jobs = arms.map(({ name, dir }) => openJobDir({ name, dir: resolve(host.cwd, dir) }));
  const trials = jobs.flatMap((job) => job.trials);
  const rules = { ...(await rulesFor(host, trials, showsText)), secrets: secretsIn(host.env) };
  const tries = new Map<string, Try>();
  for (const job of jobs) {
    for (const one of readJob(job, { ...rules, arm: job.arm })) {
      // Copied directories share trial names.
      while (tries.has(one.summary.id)) one.summary.id += `-${job.arm}`;
      tries.set(one.summary.id, one);
    }
  }
  const record = (id: string): TrialRecord | null => {
    const one = tries.get(id);
    if (!one) return null;
    const { arm, attempt, configHash } = one.summary;
    return { ...readTrial(one.path, { ...rules, arm }), id, attempt, configHash };
  };
  const names = arms.map((arm) => arm.name);
  const summaries = Array.from(tries.values(), (one) => one.summary);
  const { text } = createRedactor(rules);
  for (const path of jobs.flatMap((job) => job.copies)) {
    host.log.warn(text(`${shown(path)}: is a copy of another trial's folder, and is not counted.`));
  }
  return {
    plan: null,
    arms: names,
    comparisons: names.slice(1).map((treatment) => ({ baseline: names[0]!, treatment })),
    scoring: rules.scoring,
    trials: mergeUnplanned(names, summaries),
    problems: jobs
      .flatMap((job) => job.problems)
      .map((one) => ({ ...one, source: text(one.source), reason: text(one.reason) })),
    outcomes: [],
    judgements: null,
    record,
    detail: (id) => record(id)?.detail ?? null,
    pictures(id, detail = record(id)?.detail) {
      const path = tries.get(id)?.path;
      return path && detail ? findPictures(detail, () => rawFolders(path), false) : [];
    },
  };
}

function readJob(job: JobDir, options: ReadOptions): Try[] {
  const configHashOf = configHasher(job);
  const tries = readSummaries(job.trials, options).map((summary, index): Try => {
    const trial = job.trials[index]!;
    if (!trial.sidecar) summary.configHash = configHashOf(trial.result!);
    return { summary, path: trial.path };
  });
  numberAttempts(tries.map((one) => one.summary));
  return tries;
}

/** A try with no sidecar is an attempt of its own, numbered by start time after those with one. */
function numberAttempts(summaries: TrialSummary[]): void {
  for (const tries of groupBy(summaries, (one) => one.task).values()) {
    let last = tries.reduce((most, one) => Math.max(most, one.planId ? one.attempt : 0), 0);
    for (const one of tries.sort(byStart)) if (!one.planId) one.attempt = ++last;
  }
}

/** The tasks' checksums stand for the toolset, browser settings and instructions inside them. */
function configHasher(job: JobDir): (result: HarborResult) => string {
  const checksums = new Set(job.trials.flatMap((trial) => trial.result?.task_checksum ?? []));
  const tasks = hashOf([...checksums].sort(), 16);
  const hashes = new Map<string, string>();
  return ({ config }) => {
    const key = JSON.stringify([config?.agent, config?.environment]);
    if (!hashes.has(key)) {
      const { n_concurrent, concurrency_group, ...agent } = isTable(config?.agent)
        ? config.agent
        : {};
      hashes.set(key, hashOf({ agent, environment: config?.environment, tasks }));
    }
    return hashes.get(key)!;
  };
}
