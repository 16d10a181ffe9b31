/** Where a run's files lie. `jobs/` is raw and holds secrets; `runs/` holds none. */
import { join, resolve } from "node:path";

export const ATTACHMENTS = "attachments";

export interface RunLayout {
  /** `runs/<id>`. */
  dir: string;
  plan: string;
  /** Records, and shards' outcomes and verdicts, as `*.json`, at any depth. */
  records: string;
  /** The pictures that the plan shares. */
  attachments: string;
  judgements: string;
  html: string;
  json: string;
  /** The history entries behind its trend, for where `runs/history` does not have them. */
  history: string;
  /** `jobs/run-<id>.json`. */
  manifest: string;
  jobDir(arm: string): string;
  harborLog(shard: string): string;
  /** The prepared tasks of a shard, or of all, while it runs. They hold checks, logins and sources. */
  tasks(shard?: string): string;
}

/** The folder of all runs. */
export function runsDir(root: string): string {
  return resolve(root, "runs");
}

export function runLayout(root: string, runId: string): RunLayout {
  const jobs = resolve(root, "jobs");
  return {
    ...runFolder(resolve(runsDir(root), runId)),
    manifest: join(jobs, `run-${runId}.json`),
    jobDir: (arm) => join(jobs, `${runId}-${arm}`),
    harborLog: (shard) => join(jobs, `${runId}-${shard}.log`),
    tasks: (shard = "") => join(jobs, `${runId}.tasks`, shard),
  };
}

/** The root of one replay's own layout. All of it is raw, and it is no run of the user's. */
export function replayRoot(root: string, name: string): string {
  return resolve(root, "jobs", "replays", name);
}

/** The root of the trials of `bench check`, which are no run of the user's either. */
export function checkRoot(root: string): string {
  return resolve(root, "jobs", "checks");
}

/** The files of a run's folder, wherever it has been copied or downloaded to. */
export function runFolder(
  dir: string,
): Omit<RunLayout, "manifest" | "jobDir" | "harborLog" | "tasks"> {
  return {
    dir,
    plan: join(dir, "plan.json"),
    records: join(dir, "records"),
    attachments: join(dir, ATTACHMENTS),
    judgements: join(dir, "judgements.json"),
    html: join(dir, "report.html"),
    json: join(dir, "report.json"),
    history: join(dir, "history"),
  };
}
