/** A folder's files as a commit has them, and which files two commits differ in. */
import { existsSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import type { TaskVersion } from "../contracts/draft.js";
import { checkout, gitList } from "../util/git.js";
import type { Host } from "../util/host.js";
import { isInside } from "../util/paths.js";
import { ignoredIn, snapshotFolder, type Snapshot, type SnapshotOptions } from "./snapshot.js";

interface Tree {
  /** A checkout on this machine. */
  repository: string;
  commit: string;
}

interface Entry {
  path: string;
  /** Its mode and its object. */
  id: string;
  /** A submodule's own tree, or null for one that is not checked out here. */
  submodule?: Tree | null;
}

async function entriesOf(host: Host, { repository }: Tree, dir: string): Promise<Entry[]> {
  return (await gitList(host, ["ls-tree", "-rz", "HEAD"], dir)).map((line) => {
    const [, id = "", path = ""] = /^(.*?)\t(.*)$/s.exec(line)!;
    const [, commit] = /^160000 commit (\w+)$/.exec(id) ?? [];
    if (!commit) return { path, id };
    const inner = { repository: resolve(host.cwd, repository, path), commit };
    return { path, id, submodule: existsSync(join(inner.repository, ".git")) ? inner : null };
  });
}

/** Each file's mode and id, by path. A submodule that is not at hand is one entry, ending in `/`. */
export async function filesAt(host: Host, tree: Tree): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const dir = await checkout(host, tree.repository, tree.commit);
  for (const { path, id, submodule } of await entriesOf(host, tree, dir)) {
    const inner = submodule && (await filesAt(host, submodule).catch(() => null));
    if (inner) for (const [name, own] of inner) files.set(`${path}/${name}`, own);
    else files.set(inner === null ? `${path}/` : path, id);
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
  for (const { path, submodule } of await entriesOf(host, tree, dir)) {
    if (submodule === undefined || !(isInside(folder, path) || isInside(path, folder))) continue;
    if (!submodule) {
      host.log.warn(`${field}: left out the submodule ${path}. Run: git submodule update --init`);
      continue;
    }
    if (isInside(path, folder)) {
      return snapshotCommit(host, submodule, { folder: relative(path, folder), field, without });
    }
    const found = await snapshotCommit(host, submodule, { field, without });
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
