/** A working tree as a commit, so that uncommitted edits build as any ref does. */
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { holdsSecrets } from "../../sources/private-files.js";
import { git } from "../../util/git.js";
import type { Host } from "../../util/host.js";
import { ACTION_CHECKOUT } from "../../util/paths.js";

/** With a fixed author and date, the same files always give the same commit id. */
const IDENTITY = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, "bench"],
    [`GIT_${role}_EMAIL`, "bench@localhost"],
    [`GIT_${role}_DATE`, "2000-01-01T00:00:00Z"],
  ]),
);

/** An index apart from the user's, so that no branch, index or file of theirs changes. */
export class PrivateIndex {
  /** `env` names the index's file, and may name a repository that lies apart from `top`. */
  constructor(
    readonly host: Host,
    readonly top: string,
    private readonly env: Record<string, string>,
  ) {}

  /** `paths` are given on standard input. */
  run(args: string[], paths: string[] = []): Promise<string> {
    const input = paths.map((path) => `${path}\0`).join("");
    const env = { ...IDENTITY, ...this.env };
    return git(this.host, ["-c", "core.fsmonitor=false", ...args], this.top, { env, input });
  }

  async list(...args: string[]): Promise<string[]> {
    return (await this.run(args)).split("\0").filter(Boolean);
  }

  async add(paths: string[]): Promise<void> {
    await this.run(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], paths);
  }

  /** On no branch. Undefined when nothing differs from `parent`. */
  async commit(parent: string, message: string): Promise<string | undefined> {
    const tree = await this.run(["write-tree"]);
    if (tree === (await this.run(["rev-parse", `${parent}^{tree}`]))) return undefined;
    return this.run(["commit-tree", "--no-gpg-sign", "-p", parent, "-m", message, tree]);
  }
}

/** Git does not look at a file that is marked as unchanged, though a trial would run it. */
async function forgetMarks(index: PrivateIndex): Promise<void> {
  const marked = (await index.list("ls-files", "-z", "-v"))
    .filter((line) => /^[a-zS]/.test(line))
    .map((line) => ({ path: line.slice(2), isSparse: /^s/i.test(line) }))
    .filter(({ path, isSparse }) => !isSparse || existsSync(join(index.top, path)))
    .map(({ path }) => path);
  if (marked.length === 0) return;
  for (const flag of ["--no-assume-unchanged", "--no-skip-worktree"]) {
    await index.run(["update-index", flag, "-z", "--stdin"], marked);
  }
}

/** Adds what differs from HEAD, in submodules too, but for secrets and a run's own files. */
async function addEdits(index: PrivateIndex): Promise<void> {
  const { host, top } = index;
  const own = ["runs", "jobs", ACTION_CHECKOUT].map(
    (name) => `/${relative(top, join(host.cwd, name))}/`,
  );
  const excludes = [...own, "*.log", "nohup.out"].map((pattern) => `--exclude=${pattern}`);
  const diff = ["diff", "--name-only", "-z", "--no-renames"];
  const changed = [
    ...(await index.list(...diff, "--ignore-submodules")),
    ...(await index.list("ls-files", "-z", "--others", "--exclude-standard", ...excludes)),
  ].filter((path) => !path.endsWith("/"));
  const staged = await index.list(...diff, "--cached", "HEAD");
  const isSecret = (path: string): boolean =>
    path !== "." && (holdsSecrets(join(top, path)) || isSecret(dirname(path)));
  await index.add(changed.filter((path) => !isSecret(path)));

  const secrets = [...new Set([...changed, ...staged])].filter(isSecret).sort();
  if (secrets.length > 0) {
    await index.run(["--literal-pathspecs", "reset", "--quiet", "HEAD", "--", ...secrets]);
    host.log.warn(`The working tree: left out ${secrets.join(", ")}, which may hold secrets.`);
  }
  const entries = await index.run(["ls-files", "-z", "--stage"]);
  for (const [, path = ""] of entries.matchAll(/(?:^|\0)160000 [^\t]+\t([^\0]+)/g)) {
    if (!existsSync(join(top, path, ".git"))) continue;
    const commit = await commitWorkingTree(host, join(top, path));
    await index.run(["update-index", "--cacheinfo", "160000", commit, path]);
  }
}

/** Commits the files under `dir`'s repository, untracked ones too. Gives HEAD if none is edited. */
export async function commitWorkingTree(host: Host, dir: string): Promise<string> {
  const top = await git(host, ["rev-parse", "--show-toplevel"], dir);
  const file = join(mkdtempSync(join(tmpdir(), "bench-index-")), "index");
  const index = new PrivateIndex(host, top, { GIT_INDEX_FILE: file });
  try {
    // The user's index knows of files that were added though they are ignored.
    const theirs = resolve(top, await git(host, ["rev-parse", "--git-path", "index"], top));
    await index.run(["read-tree", "HEAD"]);
    // By its time git knows to read a file that was edited in the same second.
    if (existsSync(theirs)) cpSync(theirs, file, { preserveTimestamps: true });
    await forgetMarks(index);
    await addEdits(index);
    return (await index.commit("HEAD", "Working tree")) ?? (await index.run(["rev-parse", "HEAD"]));
  } finally {
    rmSync(dirname(file), { recursive: true, force: true });
  }
}
