/** Which of a folder's files go into a task. */
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { fdir } from "fdir";
import { InputError } from "../util/errors.js";
import { git, gitList } from "../util/git.js";
import type { Host } from "../util/host.js";
import { ACTION_CHECKOUT, isInside, isOutputName } from "../util/paths.js";
import { holdsSecrets, isPreparedTask, isTaskList } from "./private-files.js";

/** History, and what was built for this machine. They would give each shard an image of its own. */
export const NOT_SOURCE = new Set([
  ".git",
  "node_modules",
  ".venv",
  "__pycache__",
  ".bench-ready",
  ACTION_CHECKOUT,
]);

/** By path in the source: each file, link and empty folder, in the order of their paths. */
export type Snapshot = Record<string, { copy: string }>;

export interface SnapshotOptions {
  /** Files and folders that hold checks, solutions or logins: see `TaskDraft.withheld`. */
  without?: string[];
  /** A served site is taken as it was built, which git often ignores. */
  keepIgnored?: boolean;
}

/**
 * The folder's files, less secrets, task files, run output and what git ignores. `field` starts
 * each message, and says where the folder was named.
 */
export async function snapshotFolder(
  host: Host,
  folder: string,
  field: string,
  { without = [], keepIgnored = false }: SnapshotOptions = {},
): Promise<Snapshot> {
  const given = resolve(host.cwd, folder);
  if (!statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${field}: there is no folder "${folder}". Check the path.`);
  }
  const root = realpathSync(given);
  const unwanted = [...without, ...(await runOutput(host))].map((path) => resolve(host.cwd, path));
  const leftOut = new Set(unwanted.filter(existsSync).map((path) => realpathSync(path)));
  const secrets: string[] = [];
  const isLeftOut = (path: string): boolean => {
    if (holdsSecrets(path)) secrets.push(relative(root, path));
    else if (!leftOut.has(path) && !NOT_SOURCE.has(basename(path))) return false;
    return true;
  };
  const found = new fdir()
    .withFullPaths()
    .withDirs()
    .exclude((_name, dir) => isLeftOut(resolve(dir)) || isPreparedTask(dir))
    .filter((path, isFolder) => isFolder || !(isLeftOut(path) || isTaskList(path)))
    .crawl(root)
    .sync()
    .map((path) => resolve(path));
  const ignored = keepIgnored ? new Set<string>() : await ignoredByGit(host, root, found);
  const isIgnored = (path: string): boolean =>
    path !== root && (ignored.has(path) || isIgnored(dirname(path)));
  const kept = new Set(found.filter((path) => !isIgnored(path)));

  const files: Snapshot = {};
  const outside: string[] = [];
  for (const path of [...kept].filter((one) => one !== root && existsSync(one)).sort()) {
    const stats = lstatSync(path);
    const name = relative(root, path);
    if (stats.isSymbolicLink()) {
      const target = realpathSync(path);
      const named = readlinkSync(path);
      const isPortable = !isAbsolute(named) && isInside(root, resolve(dirname(path), named));
      if (!isPortable || !isInside(root, target)) outside.push(name);
      // A link to a folder above it would send whoever copies the task round in circles.
      else if (kept.has(target) && !isInside(target, path)) files[name] = { copy: path };
    } else if (stats.isFile() || (stats.isDirectory() && readdirSync(path).length === 0)) {
      files[name] = { copy: path };
    }
  }
  if (secrets.length > 0) {
    host.log.warn(
      `${field}: left out ${secrets.sort().join(", ")}, which may hold secrets. ` +
        "Hand the program the variables that it needs by name instead.",
    );
  }
  if (outside.length > 0) {
    host.log.warn(
      `${field}: left out ${outside.join(", ")}, as a link must stay inside the folder by a ` +
        "relative path. Put a copy in its place if it is needed.",
    );
  }
  return files;
}

/** All of `runs/` and `jobs/`, or only our entries where the project commits files of its own there. */
async function runOutput(host: Host): Promise<string[]> {
  const paths: string[] = [];
  for (const name of ["runs", "jobs"].filter((one) => existsSync(join(host.cwd, one)))) {
    const tracked = await git(host, ["ls-files", "--", `${name}/`]).catch(() => "");
    const ours = tracked ? readdirSync(join(host.cwd, name)).filter(isOutputName) : [""];
    paths.push(...ours.map((entry) => join(name, entry)));
  }
  return paths;
}

/**
 * By the rules of the folder's repository, and of each submodule. An ignored folder is listed
 * without its files, so a source may still be taken from inside one.
 */
async function ignoredByGit(host: Host, root: string, paths: string[]): Promise<Set<string>> {
  const top = await git(host, ["rev-parse", "--show-toplevel"], root).catch(() => undefined);
  const inner = paths.filter((path) => path !== root && existsSync(`${path}/.git`));
  const ignored = new Set<string>();
  for (const dir of top ? [top, ...inner] : inner) {
    for (const path of await ignoredIn(host, dir)) ignored.add(resolve(join(dir, path)));
  }
  return ignored;
}

/** What git ignores below `dir`, by path from there. */
export function ignoredIn(host: Host, dir: string): Promise<string[]> {
  const args = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  return gitList(host, args, dir);
}
