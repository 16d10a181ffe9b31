/** Completes the job's shallow checkout with the job's token, so that no trial ever needs that. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../util/errors.js";
import { readJson } from "../../util/files.js";
import { repositoryRoot } from "../../util/git.js";
import type { Checkout } from "../../util/host.js";
import { withRetries } from "../../util/http.js";
import { isInside } from "../../util/paths.js";
import { gitWithToken, type GitStep } from "./git.js";
import { repositoryUrl } from "./urls.js";

const TIMEOUT_SECONDS = 300;
/** A name or a commit. Git would take anything else for a refspec or an option. */
const FETCHABLE = /^\w[^\s:*^~]*$/;
/** Asking again changes none of these answers. */
const REFUSED = /remote ref|not our ref|not found|could not read Username|Authentication failed/i;
const shouldRetry = (error: Error): boolean => !REFUSED.test(error.message);

export function checkoutOf(action: GitStep, workspace: string): Checkout {
  const { env } = action.host;
  // Git locks a shallow repository while it fetches, and keeps one FETCH_HEAD.
  let queue: Promise<unknown> = Promise.resolve();
  const fetchNow = async (dir: string, ref: string): Promise<string> => {
    const git = gitWithToken(action, dir, TIMEOUT_SECONDS);
    // A depth would cut the history of a whole clone short.
    const isShallow = (await git("rev-parse", "--is-shallow-repository")) === "true";
    const flags = ["--quiet", "--no-tags", "--no-recurse-submodules"];
    const args = [...flags, ...(isShallow ? ["--depth=1"] : []), "--", "origin", ref];
    await withRetries(env, () => git("fetch", ...args), { shouldRetry });
    return git("rev-parse", "--verify", "FETCH_HEAD^{commit}");
  };
  return {
    dir: workspace,
    standsFor: (url) => plain(url) === plain(repositoryUrl(env)) && isPrivate(action),
    async fetch(dir, ref) {
      if (!FETCHABLE.test(ref) || !isInside(workspace, dir)) return undefined;
      const commit = queue.then(() => fetchNow(dir, ref.replace(/^origin\//, "")));
      queue = commit.catch(() => {});
      return commit;
    },
  };
}

/** The same for a repository's HTTPS and SSH addresses. */
function plain(url: string): string {
  return url
    .toLowerCase()
    .replace(/^(\w+:\/\/)?(git@)?|(\.git)?\/?$/g, "")
    .replace(":", "/");
}

/** Trials fetch a public one by themselves, as on a laptop, where such a run can then be resumed. */
function isPrivate({ host: { env } }: GitStep): boolean {
  const event = env.GITHUB_EVENT_PATH ? readJson(env.GITHUB_EVENT_PATH) : {};
  return (event as { repository?: { private?: boolean } }).repository?.private !== false;
}

/** One at a time, as a submodule that the token may not read is often one that no task needs. */
export async function fetchSubmodules(action: GitStep): Promise<void> {
  const { env, log, cwd } = action.host;
  const workspace = repositoryRoot(cwd) ?? cwd;
  if (![".git", ".gitmodules"].every((name) => existsSync(join(workspace, name)))) return;
  const git = gitWithToken(action, workspace, TIMEOUT_SECONDS);
  const listed = await git("ls-tree", "-rz", "HEAD");
  for (const [, path = ""] of listed.matchAll(/(?:^|\0)160000 commit \w+\t([^\0]+)/g)) {
    if (existsSync(join(workspace, path, ".git"))) continue;
    const args = ["--quiet", "update", "--init", "--recursive", "--depth=1", "--", path];
    await withRetries(env, () => git("submodule", ...args), { shouldRetry }).catch((error) =>
      log.warn(
        `Going on without the submodule ${path}. The job's token reads only this repository and ` +
          `public ones. ${messageOf(error)}`,
      ),
    );
  }
}
