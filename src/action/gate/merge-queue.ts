/** GitHub cancels no run when a merge queue drops or rebuilds its group. It deletes the branch. */
import { statusOf } from "../../github/client.js";
import { readJson } from "../../util/files.js";
import { secondsSetting } from "../../util/host.js";
import type { Action } from "../context.js";
import { openGitHub } from "../repository/api.js";

const EVERY_SECONDS = 60;

export const LEFT_QUEUE =
  "The merge queue has dropped or rebuilt this group, so no further trial starts. If it ran out " +
  'of time, raise the queue\'s "Status check timeout".';

/** False outside a merge queue, and when GitHub does not say. */
export async function hasLeftQueue(action: Action): Promise<boolean> {
  const { GITHUB_EVENT_NAME: event, GITHUB_EVENT_PATH: path } = action.host.env;
  if (event !== "merge_group" || !path) return false;
  const { merge_group: group } = readJson(path) as {
    merge_group?: { head_ref?: string; head_sha: string };
  };
  if (!group?.head_ref) return false;
  const { api, repo } = openGitHub(action);
  return api.rest.git.getRef({ ...repo, ref: group.head_ref.replace(/^refs\//, "") }).then(
    ({ data }) => data.object.sha !== group.head_sha,
    (error: unknown) => statusOf(error) === 404,
  );
}

/** Calls `halt` once the group has left the queue. The function it gives ends the watch. */
export function watchQueue(action: Action, halt: (why: string) => void): () => void {
  const seconds = secondsSetting(action.host.env, "BENCH_CHECKPOINT_SECONDS", EVERY_SECONDS);
  const look = async (): Promise<void> => {
    if (await hasLeftQueue(action)) halt(LEFT_QUEUE);
  };
  const interval = setInterval(() => void look(), Math.min(seconds, EVERY_SECONDS) * 1000);
  return () => clearInterval(interval);
}
