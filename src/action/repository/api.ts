import { context } from "@actions/github";
import { githubApi, type GitHubApi } from "../../github/client.js";
import type { Action } from "../context.js";

export interface GitHub {
  api: GitHubApi;
  /** The repository whose workflow is running. */
  repo: { owner: string; repo: string };
}

/** GitHub's REST API, with the input `github-token`. */
export function openGitHub(action: Action): GitHub {
  const api = githubApi(action.host.env, action.required("github-token"), context.apiUrl);
  return { api, repo: context.repo };
}
