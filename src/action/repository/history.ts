/** History entries live on a branch of the caller's repository, which outlives any cache. */
import { messageOf } from "../../util/errors.js";
import { withRetries } from "../../util/http.js";
import { inTempDir } from "../artifacts/client.js";
import type { Action } from "../context.js";
import { gitWithToken } from "./git.js";
import { repositoryUrl, workflowRunUrl } from "./urls.js";

/** Keeps entries apart from whatever else the branch holds. */
const FOLDER = "history";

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

  const addEntry = async (cwd: string): Promise<void> => {
    const git = gitWithToken(action, cwd, 60);
    await git("init", "--quiet");
    await git("config", "core.symlinks", "false");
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
  try {
    await withRetries(host.env, () => inTempDir(host, addEntry));
  } catch (error) {
    entry.note(
      `This run was not added to the branch ${branch}. Check that the calling job grants ` +
        `"contents: write". ${messageOf(error)}`,
    );
  }
}
