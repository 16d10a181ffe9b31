/** A folder's files as a commit has them, and which files two commits differ in. */
import { existsSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { TaskVersion } from "../contracts/draft.js";
import { checkout, git } from "../util/git.js";
import type { Host } from "../util/host.js";
import { isInside } from "../util/paths.js";
import { ignoredIn, snapshotFolder } from "./snapshot.js";
import type { Snapshot, SnapshotOptions } from "./snapshot.js";

const SUBMODULE = /^160000 commit (\w+)\t(.+)$/s;

export interface Tree {
  /** A checkout on this machine. */
  repository: string;
  commit: string;
}

async function entriesOf(host: Host, { repository, commit }: Tree): Promise<string[]> {
  const dir = await checkout(host, repository, commit);
  return (await git(host, ["ls-tree", "-rz", "HEAD"], dir)).split("\0").filter(Boolean);
}

/** Undefined for a submodule that is not checked out here. */
function submoduleOf(host: Host, { repository }: Tree, path: string): string | undefined {
  const dir = resolve(host.cwd, repository, path);
  return existsSync(join(dir, ".git")) ? dir : undefined;
}

/** Each file's mode and id, by path. A submodule that is not at hand is one entry, ending in `/`. */
export async function filesAt(host: Host, tree: Tree): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const entry of await entriesOf(host, tree)) {
    const [, commit, path] = SUBMODULE.exec(entry) ?? [];
    const tab = entry.indexOf("\t");
    const repository = path && submoduleOf(host, tree, path);
    const inner = repository
      ? await filesAt(host, { repository, commit: commit! }).catch(() => undefined)
      : undefined;
    if (inner) for (const [name, id] of inner) files.set(`${path}/${name}`, id);
    else files.set(entry.slice(tab + 1) + (path ? "/" : ""), entry.slice(0, tab));
  }
  return files;
}

/** A moved file counts under both its names. */
export function changedFiles(base: Map<string, string>, head: Map<string, string>): string[] {
  const paths = new Set([...base.keys(), ...head.keys()]);
  return [...paths].filter((path) => base.get(path) !== head.get(path)).sort();
}

/**
 * The files below `folder`, with those of submodules at their own commits. Undefined when the commit
 * has no such folder. `without` are paths in the repository's working tree.
 */
export async function snapshotCommit(
  host: Host,
  tree: Tree,
  { folder = "", field, without }: { folder?: string; field: string; without: string[] },
): Promise<Snapshot | undefined> {
  const { repository } = tree;
  const dir = await checkout(host, repository, tree.commit);
  let files: Snapshot | undefined;
  if (statSync(join(dir, folder), { throwIfNoEntry: false })?.isDirectory()) {
    files = await snapshotFolder(host, join(dir, folder), field, {
      without: without.map((path) => join(dir, relative(repository, path))),
      keepIgnored: true,
    });
  }
  for (const entry of await entriesOf(host, tree)) {
    const [, commit, path] = SUBMODULE.exec(entry) ?? [];
    if (!commit || !path || !(isInside(folder, path) || isInside(path, folder))) continue;
    const submodule = submoduleOf(host, tree, path);
    if (!submodule) {
      host.log.warn(`${field}: left out the submodule ${path}. Run: git submodule update --init`);
      continue;
    }
    const inner = { repository: submodule, commit };
    if (isInside(path, folder)) {
      return snapshotCommit(host, inner, { folder: relative(path, folder), field, without });
    }
    const found = await snapshotCommit(host, inner, { field, without });
    // A checkout has an empty folder in its place.
    delete files?.[relative(folder, path)];
    for (const [name, file] of Object.entries(found ?? {})) {
      (files ??= {})[`${relative(folder, path)}/${name}`] = file;
    }
  }
  return files;
}

/** From the repository's top, for a path in it or in the copy that the tasks are read from. */
export function pathInProject(
  { repository, tasksFrom }: Pick<TaskVersion, "repository" | "tasksFrom">,
  path: string,
): string | undefined {
  const top = [tasksFrom, repository].find((dir) => isInside(dir, path));
  return top === undefined ? undefined : relative(top, path);
}

/**
 * As `snapshotFolder`, at the version's commit if there is one. A folder that git does not hold is
 * the same in every version. With `keepIgnored`, what git ignores is added from the working tree.
 */
export async function snapshotVersion(
  host: Host,
  version: TaskVersion | undefined,
  { folder, field, ...options }: SnapshotOptions & { folder: string; field: string },
): Promise<Snapshot> {
  const own = version && pathInProject(version, resolve(host.cwd, folder));
  if (!version || own === undefined) return snapshotFolder(host, folder, field, options);
  const { repository } = version;
  const without = withheldIn(version, options.without ?? []);
  const onDisk = (): Promise<Snapshot> =>
    snapshotFolder(host, join(repository, own), field, { without, keepIgnored: true });
  const files = await snapshotCommit(host, version, { folder: own, field, without });
  if (!files) return onDisk();
  if (!options.keepIgnored || !existsSync(join(repository, own))) return files;
  const ignored = await ignoredIn(host, join(repository, own));
  if (ignored.length === 0) return files;
  const built = Object.entries(await onDisk()).filter(([name]) =>
    ignored.some((path) => isInside(path, name)),
  );
  return { ...Object.fromEntries(built), ...files };
}

/** The same paths, in the repository's working tree. */
export function withheldIn(version: TaskVersion | undefined, paths: string[]): string[] {
  if (!version) return paths;
  return paths.map((path) => resolve(version.repository, pathInProject(version, path) ?? path));
}
