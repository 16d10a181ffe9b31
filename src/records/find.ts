/** Finds the runs on this machine, and the one that a RUN argument names. */
import { existsSync, statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { InputError } from "../util/errors.js";
import { MIB, pathsIn, readJson, shown } from "../util/files.js";
import { isTable, order } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { suggest } from "../util/suggest.js";
import { runFolder, runLayout, runsDir } from "./layout.js";

export const LATEST = "latest";
const NO_RUNS = 'This folder has no runs yet: try "bench run".';

/** RUN is a run id, `latest`, a run's jobs/run-<id>.json, its folder, or the plan.json in one. */
export function runFolderOf(host: Host, run: string): string {
  const name = run.trim();
  if (name === LATEST) {
    const [newest] = runFolders(host);
    if (!newest) throw new InputError(`There is no latest run. ${NO_RUNS}`);
    return newest;
  }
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
  const ids = runFolders(host).map((dir) => basename(dir));
  throw new InputError(
    `Unknown run "${id}". ${ids.length > 0 ? suggest(id, [...ids, LATEST]) : NO_RUNS}`,
  );
}

/** The run folders in runs/, the one that was started last first. */
export function runFolders(host: Host): string[] {
  return pathsIn(runsDir(host.cwd))
    .filter(isRunFolder)
    .map((dir) => ({ dir, startedAt: startOf(runFolder(dir).plan) }))
    .sort((a, b) => order(b.startedAt, a.startedAt) || order(b.dir, a.dir))
    .map(({ dir }) => dir);
}

export function isRunFolder(dir: string): boolean {
  return existsSync(runFolder(dir).plan);
}

/** A damaged plan keeps a place, so that `latest` never stands for an older run unnoticed. */
function startOf(planFile: string): string {
  try {
    const plan = readJson(planFile, 256 * MIB);
    if (isTable(plan) && typeof plan.createdAt === "string") return plan.createdAt;
  } catch {
    // Whoever opens it is told what is wrong.
  }
  return statSync(planFile).mtime.toISOString();
}
