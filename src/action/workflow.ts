/** What GitHub's variables say of the workflow run. */
import { readJson } from "../util/files.js";
import type { Env } from "../util/host.js";

interface Event {
  action?: string;
  label?: { name: string };
  sender?: { login: string };
  repository?: { private?: boolean };
  merge_group?: { head_ref?: string; head_sha: string; base_sha: string };
  pull_request?: { number: number; head: { sha: string; repo?: { full_name: string } | null } };
}

/** The event that started it. */
export function eventOf(env: Env): Event {
  return env.GITHUB_EVENT_PATH ? (readJson(env.GITHUB_EVENT_PATH) as Event) : {};
}

export function serverUrl(env: Env): string {
  return env.GITHUB_SERVER_URL ?? "https://github.com";
}

export function repositoryUrl(env: Env): string {
  return `${serverUrl(env)}/${env.GITHUB_REPOSITORY}`;
}

export function workflowRunUrl(env: Env, id = env.GITHUB_RUN_ID): string {
  return `${repositoryUrl(env)}/actions/runs/${id}`;
}
