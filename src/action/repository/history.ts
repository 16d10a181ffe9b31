/** History entries live on a branch of the caller's repository, which outlives any cache. */
import { setSecret } from "@actions/core";
import pRetry from "p-retry";
import { messageOf } from "../../util/errors.js";
import { childEnv, runProgram } from "../../util/process.js";
import { secondsSetting } from "../../util/host.js";
import { inTempDir } from "../artifacts/client.js";
import type { Action } from "../context.js";
import { repositoryUrl, workflowRunUrl } from "./urls.js";

/** Keeps entries apart from whatever else the branch holds. */
const FOLDER = "history";
const RETRIES = 3;
const BOT = {
  "user.name": "github-actions[bot]",
  "user.email": "41898282+github-actions[bot]@users.noreply.github.com",
};

interface Entry {
  branch: string;
  runId: string;
  /** Writes the entry in the folder of entries. */
  record(dir: string, url: string): void;
  /** Told when the entry could not be pushed. */
  note(message: string): void;
}

export async function withHistoryBranch(action: Action, entry: Entry): Promise<void> {
  const { host } = action;
  const { branch, runId } = entry;
  const remote = repositoryUrl(host.env);
  const ref = `refs/heads/${branch}`;
  const env = gitEnv(action, remote);

  const addEntry = async (cwd: string): Promise<void> => {
    const git = (...args: string[]): Promise<string> =>
      runProgram("git", args, { env, cwd, timeoutSeconds: 60 });
    await git("init", "--quiet");
    if (await git("ls-remote", remote, ref)) {
      await git("fetch", "--quiet", "--depth=1", remote, ref);
      await git("checkout", "--quiet", "FETCH_HEAD");
    }
    entry.record(`${cwd}/${FOLDER}`, workflowRunUrl(host.env));
    await git("add", "--force", FOLDER);
    if (!(await git("status", "--porcelain", FOLDER))) return;
    await git("commit", "--quiet", `--message=Record run ${runId}`);
    await git("push", "--quiet", remote, `HEAD:${ref}`);
  };

  // Another run may push first. Runs write different files, so starting again is enough.
  const minTimeout = secondsSetting(host.env, "BENCH_RETRY_SECONDS", 2) * 1000;
  try {
    await pRetry(() => inTempDir(host, addEntry), {
      retries: RETRIES,
      minTimeout,
      randomize: true,
    });
  } catch (error) {
    entry.note(
      `This run was not added to the branch ${branch}. Check that the calling job grants ` +
        `"contents: write". ${messageOf(error)}`,
    );
  }
}

/** The token goes by environment, so it is on no command line and in no file. */
function gitEnv(action: Action, remote: string): Record<string, string> {
  const login = Buffer.from(`x-access-token:${action.required("github-token")}`).toString("base64");
  setSecret(login);
  const config = Object.entries({
    ...BOT,
    "core.symlinks": "false",
    [`http.${remote}.extraheader`]: `Authorization: Basic ${login}`,
  });
  return {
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
}
