/** GitHub cancels no run when a merge queue drops or rebuilds its group. It deletes the branch. */
import { BenchError } from "../../util/errors.js";
import { secondsSetting } from "../../util/host.js";
import type { Action } from "../context.js";
import { eventOf } from "../workflow.js";

const EVERY_SECONDS = 60;

const LEFT_QUEUE =
  "The merge queue has dropped or rebuilt this group, so no further trial starts. If it ran out " +
  'of time, raise the queue\'s "Status check timeout".';

/** False outside a merge queue, and when GitHub does not say. */
async function hasLeftQueue(action: Action): Promise<boolean> {
  const { env } = action.host;
  const group = env.GITHUB_EVENT_NAME === "merge_group" ? eventOf(env).merge_group : undefined;
  if (!group?.head_ref) return false;
  const { api, repo } = (await import("../repository/api.js")).openGitHub(action);
  return api.rest.git.getRef({ ...repo, ref: group.head_ref.replace(/^refs\//, "") }).then(
    ({ data }) => data.object.sha !== group.head_sha,
    (error: { status?: number }) => error.status === 404,
  );
}

/** For a job that is about to spend. */
export async function requireQueued(action: Action): Promise<void> {
  if (await hasLeftQueue(action)) throw new BenchError(LEFT_QUEUE);
}

export function watchQueue(action: Action): { fault(): string | undefined; stop(): void } {
  const seconds = secondsSetting(action.host.env, "BENCH_CHECKPOINT_SECONDS", EVERY_SECONDS);
  let fault: string | undefined;
  const look = async (): Promise<void> => {
    if (await hasLeftQueue(action)) fault = LEFT_QUEUE;
  };
  const interval = setInterval(() => void look(), Math.min(seconds, EVERY_SECONDS) * 1000);
  return { fault: () => fault, stop: () => clearInterval(interval) };
}
