/** Git with the job's token. It goes by environment, so it is on no command line and in no file. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setSecret } from "@actions/core";
import { messageOf } from "../../util/errors.js";
import { repositoryRoot } from "../../util/git.js";
import type { Checkout, Host } from "../../util/host.js";
import { withRetries } from "../../util/http.js";
import { isInside } from "../../util/paths.js";
import { childEnv, runProgram } from "../../util/process.js";
import { eventOf, repositoryUrl, serverUrl } from "../workflow.js";

/** A name or a commit. Git would take anything else for a refspec or an option. */
const FETCHABLE = /^\w[^\s:*^~]*$/;
/** Asking again changes none of these answers. */
const REFUSED = /remote ref|not our ref|not found|could not read Username|Authentication failed/i;
const shouldRetry = (error: Error): boolean => !REFUSED.test(error.message);

/** What git needs of the Action. */
interface GitStep {
  host: Host;
  required(name: "github-token"): string;
}

type Git = (...args: string[]) => Promise<string>;

/** Only this GitHub server is sent the token. */
export function gitWithToken(action: GitStep, cwd: string, timeoutSeconds = 300): Git {
  const server = serverUrl(action.host.env);
  const login = Buffer.from(`x-access-token:${action.required("github-token")}`).toString("base64");
  setSecret(login);
  const config = [
    ["user.name", "github-actions[bot]"],
    ["user.email", "41898282+github-actions[bot]@users.noreply.github.com"],
    // The empty value drops a login that the checkout left, as GitHub refuses two.
    [`http.${server}/.extraheader`, ""],
    [`http.${server}/.extraheader`, `Authorization: Basic ${login}`],
    [`url.${server}/.insteadOf`, `git@${new URL(server).hostname}:`],
  ] as const;
  const env = {
    ...childEnv(action.host.env),
    GIT_TERMINAL_PROMPT: "0",
    GIT_CONFIG_COUNT: String(config.length),
    ...Object.fromEntries(
      config.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
      ]),
    ),
  };
  return (...args) => runProgram("git", args, { env, cwd, timeoutSeconds });
}

/** Completes the job's shallow checkout with its token, so that no trial ever needs that. */
export function checkoutOf(action: GitStep, workspace: string): Checkout {
  const { env } = action.host;
  // Git locks a shallow repository while it fetches, and keeps one FETCH_HEAD.
  let queue: Promise<unknown> = Promise.resolve();
  const fetchNow = async (dir: string, ref: string): Promise<string> => {
    const git = gitWithToken(action, dir);
    // A depth would cut the history of a whole clone short.
    const isShallow = (await git("rev-parse", "--is-shallow-repository")) === "true";
    const flags = ["--quiet", "--no-tags", "--no-recurse-submodules"];
    const args = [...flags, ...(isShallow ? ["--depth=1"] : []), "--", "origin", ref];
    await withRetries(env, () => git("fetch", ...args), { shouldRetry });
    return git("rev-parse", "--verify", "FETCH_HEAD^{commit}");
  };
  return {
    dir: workspace,
    // Trials fetch a public one by themselves, as on a laptop, where such a run can then be resumed.
    standsFor: (url) =>
      plain(url) === plain(repositoryUrl(env)) && eventOf(env).repository?.private !== false,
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

/** One at a time, as a submodule that the token may not read is often one that no task needs. */
export async function fetchSubmodules(action: GitStep): Promise<void> {
  const { env, log, cwd } = action.host;
  const workspace = repositoryRoot(cwd) ?? cwd;
  if (![".git", ".gitmodules"].every((name) => existsSync(join(workspace, name)))) return;
  const git = gitWithToken(action, workspace);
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
