/** The catalog as a commit has it, so that a change cannot edit its own test or run on this machine. */
import { cpSync, lstatSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { ignoredIn } from "../sources/snapshot.js";
import { createOnce, ensureCached } from "../util/cache.js";
import { InputError } from "../util/errors.js";
import { checkout, git, repositoryRoot } from "../util/git.js";
import { hashOf } from "../util/hash.js";
import type { Host } from "../util/host.js";

const opened = new WeakMap<Host, ReturnType<typeof createOnce>>();

/** The host, with a copy of the project at `commit` as its folder. Without one, the host itself. */
export async function hostAt(host: Host, commit: string | undefined): Promise<Host> {
  if (commit === undefined) return host;
  const once = opened.get(host) ?? createOnce();
  opened.set(host, once);
  return once(commit, () => copyProject(host, commit));
}

/** The same for a commit that is not trusted. Its files may be read, and its plugins never loaded. */
export async function filesAtCommit(host: Host, commit: string): Promise<Host> {
  const prefix = relative(repositoryRoot(host.cwd) ?? host.cwd, host.cwd);
  return { ...host, cwd: join(await checkout(host, ".", commit), prefix) };
}

async function copyProject(host: Host, commit: string): Promise<Host> {
  const top = repositoryRoot(host.cwd);
  if (!top || !(await isOwn(host, commit))) {
    throw new InputError(
      `The tasks come from the commit ${commit}, which is on no branch or tag here. ` +
        "Run this in the project's repository, after fetching it.",
    );
  }
  const files = await checkout(host, top, commit);
  const dir = await ensureCached(host.env, `catalogs/${hashOf(top)}-${commit}`, async (into) =>
    cpSync(files, into, {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => path !== join(files, ".bench-ready"),
    }),
  );
  // Saved logins and installed packages are in no commit.
  for (const name of await ignoredIn(host, top)) {
    const link = resolve(dir, name);
    if (lstatSync(link, { throwIfNoEntry: false })) continue;
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve(top, name), link);
  }
  const cwd = join(dir, relative(top, host.cwd));
  mkdirSync(cwd, { recursive: true });
  return { ...host, cwd };
}

/** A plan may have been pulled from someone else's run, and plugins run on this machine. */
async function isOwn(host: Host, commit: string): Promise<boolean> {
  if (host.checkout) return true;
  const args = ["rev-list", "-1", commit, "--not", "HEAD", "--branches", "--remotes", "--tags"];
  return (await git(host, args).catch(() => commit)) === "";
}
