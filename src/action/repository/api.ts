import { context, getOctokit } from "@actions/github";
import type { Action } from "../context.js";

const TIMEOUT_MS = 30_000;

export interface GitHub {
  api: ReturnType<typeof getOctokit>;
  /** The repository whose workflow is running. */
  repo: { owner: string; repo: string };
}

/** GitHub's REST API, with the input `github-token`. */
export function openGitHub(action: Action): GitHub {
  const api = getOctokit(action.required("github-token"));
  api.hook.before("request", (options) => {
    options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) };
  });
  return { api, repo: context.repo };
}
