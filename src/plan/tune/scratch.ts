/** The checkout that a proposer edits, and the commit that is made of its edits. */
import { cpSync, existsSync, mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { runFolder } from "../../records/layout.js";
import { filesAt, snapshotCommit } from "../../sources/commit.js";
import { holdsSecrets, isTaskList } from "../../sources/private-files.js";
import { NOT_SOURCE } from "../../sources/snapshot.js";
import { git } from "../../util/git.js";
import { silent, type Host } from "../../util/host.js";
import { isInside } from "../../util/paths.js";
import { PrivateIndex } from "../version/working-tree.js";
import type { Subject } from "./select.js";

interface Scratch {
  /** The repository's top, as the proposer has it. */
  top: string;
  /** Commits what has changed on top of the start, and on no branch. Undefined when nothing has. */
  commit(): Promise<{ commit: string; files: string[] } | undefined>;
}

/** An exported run holds the goals and the answers of whichever splits it had. */
function exportedRuns(paths: string[]): string[] {
  const holders = paths.filter((path) => basename(path) === "plan.json").map(dirname);
  return holders.filter(
    (dir) => dir !== "." && paths.some((path) => isInside(runFolder(dir).records, path)),
  );
}

/** Fills a folder in `dir` with the files of `start`, less tasks, secrets, runs and git's own. */
export async function openScratch(
  host: Host,
  { project, withheld }: Pick<Subject, "project" | "withheld">,
  start: string,
  dir: string,
): Promise<Scratch> {
  const { repository, prefix } = project;
  const tree = { repository, commit: start };
  const tracked = await filesAt(host, tree);
  const hidden = [...withheld, ...exportedRuns([...tracked.keys()])];
  const without = hidden.map((path) => join(repository, path));
  const given = (await snapshotCommit(silent(host), tree, { field: "--propose", without })) ?? {};
  const top = join(dir, "project");
  mkdirSync(join(top, prefix), { recursive: true });
  for (const [path, { copy }] of Object.entries(given)) {
    cpSync(copy, join(top, path), { recursive: true, verbatimSymlinks: true });
  }

  // What was left out looks deleted, and must stay as it is.
  const isOwn = (path: string): boolean =>
    Object.hasOwn(given, path) ||
    !(
      tracked.has(path) ||
      path.endsWith("/") ||
      !existsSync(join(top, path)) ||
      hidden.some((one) => isInside(one, path) || isInside(path, one)) ||
      path.split("/").some((name) => NOT_SOURCE.has(name) || holdsSecrets(join(top, name))) ||
      holdsSecrets(join(top, path)) ||
      isTaskList(join(top, path))
    );
  const commit: Scratch["commit"] = async () => {
    const index = new PrivateIndex(host, top, {
      GIT_DIR: await git(host, ["rev-parse", "--absolute-git-dir"], repository),
      GIT_WORK_TREE: top,
      GIT_INDEX_FILE: join(dir, "index"),
    });
    await index.run(["read-tree", start]);
    const edits = await index.list("ls-files", "-z", "-m", "--others", "--exclude-standard");
    await index.add(edits.filter(isOwn));
    const made = await index.commit(start, "Candidate");
    if (!made) return undefined;
    const files = await index.list("diff-tree", "-r", "-z", "--name-only", start, made);
    return { commit: made, files };
  };
  return { top, commit };
}
