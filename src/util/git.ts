import { existsSync, realpathSync, unlinkSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, messageOf } from "./errors.js";
import { ensureCached } from "./cache.js";
import { readJson } from "./files.js";
import { hashOf } from "./hash.js";
import type { Host } from "./host.js";
import { childEnv, runProgram } from "./process.js";

export function git(
  host: Host,
  args: string[],
  cwd = host.cwd,
  more: { env?: Record<string, string>; input?: string } = {},
): Promise<string> {
  const env = { ...childEnv(host.env, ["SSH_AUTH_SOCK"]), GIT_TERMINAL_PROMPT: "0", ...more.env };
  return runProgram("git", args, { env, cwd, input: more.input, timeoutSeconds: 300 });
}

/** The entries that a command with `-z` prints. */
export async function gitList(...call: Parameters<typeof git>): Promise<string[]> {
  return (await git(...call)).split("\0").filter(Boolean);
}

/** Whether a workflow has checked out the proposed change that started it, merged or not. */
export async function isAtPullRequestHead(host: Host): Promise<boolean> {
  const { GITHUB_EVENT_NAME: event = "", GITHUB_EVENT_PATH: path, GITHUB_SHA: sha } = host.env;
  if (!/^(pull_request|merge_group)/.test(event)) return false;
  const payload = (path ? readJson(path) : {}) as { pull_request?: { head?: { sha?: string } } };
  const heads = [payload.pull_request?.head?.sha, event !== "pull_request_target" && sha];
  // The raw form names a commit and its parents, even in a shallow checkout.
  const commit = await git(host, ["log", "-1", "--format=raw"]).catch(() => undefined);
  const header = commit?.split("\n\n")[0];
  return header === undefined || heads.some((head) => head && header.includes(head));
}

/** The folder a repository setting names, when it is a local checkout rather than a URL. */
export function localRepository(host: Host, repository: string): string | undefined {
  if (host.checkout?.standsFor(repository)) return host.checkout.dir;
  const path = resolve(host.cwd, repository);
  if (path === resolve(host.cwd)) return repositoryRoot(path) ?? path;
  return existsSync(path) ? path : undefined;
}

/** The top of the checkout that holds `dir`: in a monorepo, "." means the whole repository. */
export function repositoryRoot(dir: string): string | undefined {
  if (existsSync(join(dir, ".git"))) return dir;
  return dirname(dir) === dir ? undefined : repositoryRoot(dirname(dir));
}

/** A URL that ends in one of these is the project's own: its folder's name, and its remotes'. */
export async function projectNames(host: Host): Promise<string[]> {
  const top = repositoryRoot(host.cwd);
  const remotes = top ? await git(host, ["remote", "--verbose"]) : "";
  const urls = [...remotes.matchAll(/\t(\S+)/g)].map(([, url]) => url!);
  return [...new Set(urls), top ?? host.cwd].map((name) => basename(name, ".git"));
}

async function localCommit(host: Host, dir: string, ref: string): Promise<string> {
  try {
    return await git(host, ["rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`], dir);
  } catch (error) {
    const fetched = await host.checkout?.fetch(dir, ref);
    if (!fetched) throw error;
    return fetched;
  }
}

export function isCommitId(ref: string): boolean {
  return /^[0-9a-f]{40}$/.test(ref);
}

/** The commit id that a branch, tag, full ref or commit id stands for. */
export async function resolveRef(
  host: Host,
  repository: string,
  ref: string,
  source = "git",
): Promise<string> {
  const local = localRepository(host, repository);
  // A workflow's later jobs know the commit, and must still fetch it.
  if (isCommitId(ref) && !(local && host.checkout)) return ref;
  const unknown = (why: string): InputError =>
    new InputError(
      `${source}: cannot find "${ref}" in ${repository}. Give a branch, a tag or a full commit id.${why}`,
    );
  try {
    if (local) return await localCommit(host, local, ref);
    const listing = await git(host, ["ls-remote", "--", repository, ref, `${ref}^{}`]);
    const commits = new Map(
      listing.split("\n").map((line) => line.split("\t").reverse() as [string, string]),
    );
    const names = [`${ref}^{}`, ref, `refs/${ref}`, `refs/tags/${ref}^{}`, `refs/tags/${ref}`];
    const commit = [...names, `refs/heads/${ref}`].map((name) => commits.get(name)).find(Boolean);
    if (commit) return commit;
  } catch (error) {
    if (local && messageOf(error).includes("not a git repository")) {
      throw new InputError(
        `${source}: ${local} is no git repository. Commit your files to one first.`,
      );
    }
    throw unknown(`\n${messageOf(error)}`);
  }
  throw unknown("");
}

/** A cached folder with the repository's files at `ref`. Nothing in it has been run. */
export async function checkout(host: Host, repository: string, ref: string): Promise<string> {
  const commit = await resolveRef(host, repository, ref);
  const source = localRepository(host, repository) ?? repository;
  return ensureCached(host.env, `checkouts/${hashOf(source)}-${commit}`, async (dir) => {
    await git(host, ["init", "--quiet"], dir);
    await git(host, ["fetch", "--quiet", "--depth=1", "--", source, commit], dir);
    await git(host, ["checkout", "--quiet", commit], dir);
    // A link in someone else's commit must not lead to this machine's files.
    const listed = await git(host, ["ls-files", "--stage", "-z"], dir);
    const links = [...listed.matchAll(/(?:^|\0)120000 [^\t]+\t([^\0]+)/g)];
    const staysInside = (link: string): boolean =>
      existsSync(link) && `${realpathSync(link)}/`.startsWith(`${realpathSync(dir)}/`);
    const unsafe = links.map(([, path]) => join(dir, path!)).filter((link) => !staysInside(link));
    for (const link of unsafe) unlinkSync(link);
  });
}
