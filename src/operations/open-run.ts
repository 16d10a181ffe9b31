/** Turns the RUN argument, or `--arm NAME=JOB_DIR` flags, into a run. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../util/errors.js";
import type { ArmDir } from "../harbor/output/job-dir.js";
import type { Plan } from "../formats/plan.js";
import type { OpenedRun } from "../records/run.js";
import { loadRun } from "../records/store.js";
import { runFolder, runLayout } from "../records/layout.js";
import { shown } from "../util/files.js";
import type { Host } from "../util/host.js";
import { suggest } from "../util/suggest.js";

/** A run, and the folder that holds it. */
export interface StoredRun {
  dir: string;
  plan: Plan;
  run: OpenedRun;
}

export function openStoredRun(host: Host, name: string): StoredRun {
  const dir = runFolderOf(host, name);
  const run = loadRun(dir);
  return { dir, plan: run.plan!, run };
}

export async function openRun(
  host: Host,
  run: string | undefined,
  armFlags: string[] = [],
  options: { showsText?: boolean } = {},
): Promise<OpenedRun> {
  if (run !== undefined && armFlags.length > 0) {
    throw new InputError("Give either RUN or --arm NAME=JOB_DIR, not both.");
  }
  if (run !== undefined) return openStoredRun(host, run).run;
  const arms = parseArmFlags(armFlags);
  const { loadJobDirs } = await import("../harbor/output/read-jobs.js");
  return loadJobDirs(host, arms, options);
}

/** RUN is a run id, its jobs/run-<id>.json, a run's folder, or the plan.json in one. */
export function runFolderOf(host: Host, run: string): string {
  const name = run.trim();
  const path = resolve(host.cwd, name);
  const manifestId = /^run-(.+)\.json$/.exec(basename(path))?.[1];
  const candidates = [
    runLayout(host.cwd, name).dir,
    basename(path) === "plan.json" ? dirname(path) : path,
    ...(manifestId ? [runLayout(dirname(dirname(path)), manifestId).dir] : []),
  ];
  const found = name === "" ? undefined : candidates.find(isRunFolder);
  if (found) return found;
  if (name !== "" && statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(
      `${shown(path)}: has no plan.json, so it is not a run's folder. ` +
        `For a Harbor job directory, use --arm NAME=${name}.`,
    );
  }
  const id = manifestId ?? name;
  const ids = runIds(host);
  const hint = ids.length > 0 ? suggest(id, ids) : 'This folder has no runs yet: try "bench run".';
  throw new InputError(`Unknown run "${id}". ${hint}`);
}

export function parseArmFlags(flags: string[]): ArmDir[] {
  if (flags.length === 0) {
    throw new InputError("Name a run, or Harbor job directories with --arm NAME=JOB_DIR.");
  }
  const arms = new Map<string, ArmDir>();
  for (const flag of flags) {
    const [name, dir] = (/^([^=]*)=(.*)$/s.exec(flag)?.slice(1) ?? []).map((part) => part.trim());
    if (!name || !dir) {
      throw new InputError(`--arm "${flag}": write it as NAME=JOB_DIR, such as base=jobs/monday.`);
    }
    if (arms.has(name)) throw new InputError(`--arm ${name}: is given twice. Rename one of them.`);
    arms.set(name, { name, dir });
  }
  return [...arms.values()];
}

function isRunFolder(dir: string): boolean {
  return existsSync(runFolder(dir).plan);
}

function runIds(host: Host): string[] {
  const runs = dirname(runLayout(host.cwd, "id").dir);
  return existsSync(runs) ? readdirSync(runs).filter((id) => isRunFolder(join(runs, id))) : [];
}
