/** The history branch and the tracking issue, as steps of a run's conclusion. */
import type { Extras } from "../../options/table.js";
import type { ConcludeHooks } from "../../results/conclude.js";
import { acceptRun } from "../../results/history.js";
import { messageOf } from "../../util/errors.js";
import { withRetries } from "../../util/http.js";
import { inTempDir } from "../artifacts/client.js";
import type { Action } from "../context.js";
import { repositoryUrl, workflowRunUrl } from "../workflow.js";
import { gitWithToken } from "./git.js";
import type { TrackingIssue } from "./issue.js";

/** Keeps entries apart from whatever else the branch holds. */
const FOLDER = "history";

/** Entries live on a branch of the caller's repository, which outlives any cache. */
export function alarmHooks(
  action: Action,
  { benchmark, runId }: { benchmark: string; runId: string },
  { historyBranch: branch, trackingIssue, notify = [] }: Extras,
): Required<Pick<ConcludeHooks, "history" | "track">> {
  const { host } = action;
  let issue: TrackingIssue | undefined;
  return {
    async history(record, note) {
      if (!branch) return;
      if (trackingIssue)
        issue = new (await import("./issue.js")).TrackingIssue(action, benchmark, notify);
      // The entry is kept even if the issue cannot be read. `track` then reports that.
      const accepted = await issue?.acceptedRun().catch(() => null);
      const [remote, ref] = [repositoryUrl(host.env), `refs/heads/${branch}`];
      const pushEntry = async (cwd: string): Promise<void> => {
        const git = gitWithToken(action, cwd, 60);
        await git("init", "--quiet");
        await git("config", "core.symlinks", "false");
        if (await git("ls-remote", remote, ref)) {
          await git("fetch", "--quiet", "--depth=1", remote, ref);
          await git("checkout", "--quiet", "FETCH_HEAD");
        }
        if (accepted) acceptRun(`${cwd}/${FOLDER}`, benchmark, accepted);
        record(`${cwd}/${FOLDER}`, workflowRunUrl(host.env));
        await git("add", "--force", FOLDER);
        if (!(await git("status", "--porcelain", FOLDER))) return;
        await git("commit", "--quiet", `--message=Record run ${runId}`);
        await git("push", "--quiet", remote, `HEAD:${ref}`);
      };
      // Another run may push first. Runs write different files, so starting again is enough.
      await withRetries(host.env, () => inTempDir(host, pushEntry)).catch((error: unknown) =>
        note(
          `This run was not added to the branch ${branch}. Check that the calling job grants ` +
            `"contents: write". ${messageOf(error)}`,
        ),
      );
    },
    async track(trend) {
      const url = await issue?.update(trend);
      return url ? [{ title: "Tracking issue", url }] : [];
    },
  };
}
