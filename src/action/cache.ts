/** What GitHub's cache keeps for us. Losing it costs time, never a result, so no fault is fatal. */
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { messageOf } from "../util/errors.js";
import { ensureHarbor, findHarbor, harborLockFile } from "../harbor/driver/install.js";
import { durationsFile } from "../plan/durations.js";
import type { Plan } from "../formats/plan.js";
import { readText } from "../util/files.js";
import { hashOf } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { cacheDir } from "../util/paths.js";
import { within } from "../util/wait.js";
import type { Action } from "./context.js";

const TIMEOUT_MS = 180_000;

type Cache = typeof import("@actions/cache");

/** Restores the Python environments before `work`, and saves them if it has added one. */
export async function withPythonCache<T>(host: Host, work: () => Promise<T>): Promise<T> {
  // A runner that keeps its disk needs no copy.
  if (findHarbor(host.env)) return work();
  const venvs = join(cacheDir(host.env), "python");
  const paths = [venvs, join(cacheDir(host.env), "pythons")];
  const runner = [process.platform, process.arch, host.env.ImageOS];
  const prefix = `kernel-benchmarks-python-${hashOf([runner, readText(harborLockFile())])}-`;
  const restored = await useCache(host, (cache) => cache.restoreCache(paths, prefix, [prefix]));
  // A restore that broke off may have unpacked a folder's ready mark and little else.
  if (!restored && findHarbor(host.env)) rmSync(venvs, { recursive: true, force: true });
  const result = await work();
  // Each folder is named after its lock file's hash.
  const key = prefix + hashOf(existsSync(venvs) ? readdirSync(venvs).sort() : []);
  if (findHarbor(host.env) && key !== restored) {
    await useCache(host, (cache) => cache.saveCache(paths, key));
  }
  return result;
}

/** Call it before any trial, so that the cache never holds what a trial could have touched. */
export async function installHarbor(host: Host): Promise<void> {
  await withPythonCache(host, () => ensureHarbor(host));
}

export async function restoreDurations(host: Host, benchmark: string): Promise<void> {
  const { paths, prefix } = durationsEntry(host, benchmark);
  await useCache(host, (cache) => cache.restoreCache(paths, prefix, [prefix]));
}

/** Has `keep` lay this run's figures over the latest kept. `attempt` makes the key a new one. */
export async function withDurationsCache(
  { host, attempt }: Action,
  plan: Plan,
  keep: () => void,
): Promise<void> {
  await restoreDurations(host, plan.benchmark.name);
  const { paths, prefix } = durationsEntry(host, plan.benchmark.name);
  await useCache(host, (cache) => {
    keep();
    return cache.saveCache(paths, `${prefix}${plan.runId}-${attempt}`);
  });
}

/** The path is part of an entry's identity, so it must not depend on where the workspace lies. */
function durationsEntry(host: Host, benchmark: string): { paths: string[]; prefix: string } {
  // Two folders of one repository may each have a benchmark of this name.
  const folder = relative(host.checkout?.dir ?? host.cwd, host.cwd);
  return {
    paths: [relative(host.cwd, durationsFile(host.cwd, benchmark))],
    prefix: `kernel-benchmarks-durations-${folder && `${hashOf(folder)}-`}${benchmark}-`,
  };
}

async function useCache<T>(host: Host, use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    const cache = await import("@actions/cache");
    if (!cache.isFeatureAvailable()) return undefined;
    return await within(AbortSignal.timeout(TIMEOUT_MS), use(cache));
  } catch (error) {
    host.log.warn(`Going on without GitHub's cache: ${messageOf(error)}`);
    return undefined;
  }
}
