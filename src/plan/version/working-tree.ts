/** A working tree as a commit, so that uncommitted edits build as any ref does. */
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { holdsSecrets } from "../../sources/private-files.js";
import { git } from "../../util/git.js";
import type { Host } from "../../util/host.js";
import { ACTION_CHECKOUT } from "../../util/paths.js";
import { childEnv, runProgram } from "../../util/process.js";

/** With a fixed author and date, the same files always give the same commit id. */
export const IDENTITY = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, "bench"],
    [`GIT_${role}_EMAIL`, "bench@localhost"],
    [`GIT_${role}_DATE`, "2000-01-01T00:00:00Z"],
  ]),
);

type Git = (args: string[], input?: string) => Promise<string>;

const listOf = (text: string): string[] => text.split("\0").filter(Boolean);
const inputOf = (paths: string[]): string => paths.map((path) => `${path}\0`).join("");

/** Git does not look at a file that is marked as unchanged, though a trial would run it. */
async function forgetMarks(run: Git, top: string): Promise<void> {
  const marked = listOf(await run(["ls-files", "-z", "-v"]))
    .filter((line) => /^[a-zS]/.test(line))
    .map((line) => ({ path: line.slice(2), isSparse: /^s/i.test(line) }))
    .filter(({ path, isSparse }) => !isSparse || existsSync(join(top, path)))
    .map(({ path }) => path);
  if (marked.length === 0) return;
  for (const flag of ["--no-assume-unchanged", "--no-skip-worktree"]) {
    await run(["update-index", flag, "-z", "--stdin"], inputOf(marked));
  }
}

/** Adds what differs from HEAD, in submodules too, but for secrets and a run's own files. */
async function addEdits(host: Host, run: Git, top: string): Promise<void> {
  const own = ["runs", "jobs", ACTION_CHECKOUT].map(
    (name) => `/${relative(top, join(host.cwd, name))}/`,
  );
  const excluded = [...own, "*.log", "nohup.out"].map((pattern) => `--exclude=${pattern}`);
  const untracked = await run(["ls-files", "-z", "--others", "--exclude-standard", ...excluded]);
  const edited = await run(["diff", "--name-only", "-z", "--no-renames", "--ignore-submodules"]);
  const staged = await run(["diff", "--name-only", "-z", "--no-renames", "--cached", "HEAD"]);
  const isSecret = (path: string): boolean =>
    path !== "." && (holdsSecrets(join(top, path)) || isSecret(dirname(path)));
  const changed = listOf([edited, untracked].join("\0")).filter((path) => !path.endsWith("/"));
  const added = changed.filter((path) => !isSecret(path));
  await run(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], inputOf(added));

  const secrets = [...new Set([...changed, ...listOf(staged)])].filter(isSecret).sort();
  if (secrets.length > 0) {
    await run(["--literal-pathspecs", "reset", "--quiet", "HEAD", "--", ...secrets]);
    host.log.warn(`The working tree: left out ${secrets.join(", ")}, which may hold secrets.`);
  }
  const entries = await run(["ls-files", "-z", "--stage"]);
  for (const [, path = ""] of entries.matchAll(/(?:^|\0)160000 [^\t]+\t([^\0]+)/g)) {
    if (!existsSync(join(top, path, ".git"))) continue;
    const commit = await snapshot(host, join(top, path));
    await run(["update-index", "--cacheinfo", "160000", commit, path]);
  }
}

/**
 * Commits the files under `dir`'s repository, untracked ones too, through an index of its own: no
 * branch, index or file of the user's changes. Gives HEAD when there is no edit.
 */
export async function snapshot(host: Host, dir: string): Promise<string> {
  const top = await git(host, ["rev-parse", "--show-toplevel"], dir);
  const scratch = mkdtempSync(join(tmpdir(), "bench-index-"));
  const env = { ...childEnv(host.env), ...IDENTITY, GIT_INDEX_FILE: join(scratch, "index") };
  const run: Git = (args, input) => runProgram("git", args, { env, cwd: top, input });
  try {
    // The user's index knows of files that were added though they are ignored.
    const index = resolve(top, await git(host, ["rev-parse", "--git-path", "index"], top));
    await run(["read-tree", "HEAD"]);
    // By its time git knows to read a file that was edited in the same second.
    if (existsSync(index)) cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    await forgetMarks(run, top);
    await addEdits(host, run, top);
    const tree = await run(["write-tree"]);
    if (tree === (await run(["rev-parse", "HEAD^{tree}"]))) return await run(["rev-parse", "HEAD"]);
    return await run(["commit-tree", "--no-gpg-sign", "-p", "HEAD", "-m", "Working tree", tree]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
