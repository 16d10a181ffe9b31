/** A working tree as a commit, so that uncommitted edits build as any ref does. */
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative, resolve } from "node:path";
import { InputError } from "../../util/errors.js";
import { git, localRepository } from "../../util/git.js";
import type { Host } from "../../util/host.js";
import { childEnv, runProgram } from "../../util/process.js";

/** With a fixed author and date, the same files always give the same commit id. */
const IDENTITY = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, "bench"],
    [`GIT_${role}_EMAIL`, "bench@localhost"],
    [`GIT_${role}_DATE`, "2000-01-01T00:00:00Z"],
  ]),
);

/**
 * Commits the files under `dir`'s repository, untracked ones too, through an index of its own: no
 * branch, index or file of the user's changes. Gives HEAD when there is no edit.
 */
export async function snapshot(host: Host, dir: string): Promise<string> {
  const top = await git(host, ["rev-parse", "--show-toplevel"], dir);
  const scratch = mkdtempSync(join(tmpdir(), "bench-index-"));
  const env = { ...childEnv(host.env), ...IDENTITY, GIT_INDEX_FILE: join(scratch, "index") };
  const run = (args: string[], input?: string): Promise<string> =>
    runProgram("git", args, { env, cwd: top, input });
  try {
    // The user's index knows of files that were added though they are ignored.
    const index = resolve(top, await git(host, ["rev-parse", "--git-path", "index"], top));
    await run(["read-tree", "HEAD"]);
    // By its time git knows to read a file that was edited in the same second.
    if (existsSync(index)) cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    await run(["add", "--update"]);
    // A run's own files and a developer's keys must not be built into a task.
    const own = ["runs", "jobs"].map((name) => `/${relative(top, join(host.cwd, name))}/`);
    const excluded = [...own, ".env", ".env.*"].map((pattern) => `--exclude=${pattern}`);
    const untracked = await run(["ls-files", "-z", "--others", "--exclude-standard", ...excluded]);
    await run(["update-index", "--add", "-z", "--stdin"], untracked);
    const tree = await run(["write-tree"]);
    if (tree === (await run(["rev-parse", "HEAD^{tree}"]))) return await run(["rev-parse", "HEAD"]);
    return await run(["commit-tree", "--no-gpg-sign", "-p", "HEAD", "-m", "Working tree", tree]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The name of the repository that the working folder is a clone of, without its owner. */
export async function homeOf(host: Host): Promise<string> {
  return basename(await git(host, ["remote", "get-url", "origin"]).catch(() => host.cwd), ".git");
}

/** The working folder's repository stands in for a remote one, unless it is plainly another. */
async function cloneOf(host: Host, repository: string): Promise<string> {
  const top = await git(host, ["rev-parse", "--show-toplevel"]).catch(() => null);
  const remotes = top ? await git(host, ["remote", "--verbose"]) : "";
  const names = [...remotes.matchAll(/\t(\S+)/g)].map(([, url]) => basename(url!, ".git"));
  if (top && (names.length === 0 || names.includes(basename(repository, ".git")))) {
    host.log.info(`The repository in ${top} stands in for ${repository}.`);
    return relative(host.cwd, top) || ".";
  }
  throw new InputError(
    `Head is the working tree, but this folder is no clone of ${repository}. Run the gate in ` +
      "one, point the arm's repository at one with --toolset-arg, or give --head-ref.",
  );
}

/** The working tree of a toolset's repository, as head. */
export async function workingTree(
  host: Host,
  given: string,
): Promise<{ repository: string; head: string; uncommitted: boolean }> {
  const repository = localRepository(host, given) ? given : await cloneOf(host, given);
  const dir = resolve(host.cwd, repository);
  const head = await snapshot(host, dir);
  return { repository, head, uncommitted: head !== (await git(host, ["rev-parse", "HEAD"], dir)) };
}

export async function warnIfBehind(host: Host, repository: string, base: string): Promise<void> {
  const args = ["rev-list", "--count", "--end-of-options", `HEAD..${base}`];
  const missing = await git(host, args, resolve(host.cwd, repository));
  if (missing === "0") return;
  host.log.warn(
    `The working tree lacks ${missing} of ${base}'s commits, so the gate also tests undoing them. Merge or rebase first to test your change alone.`,
  );
}
