import type { Env } from "../../util/host.js";

export function serverUrl(env: Env): string {
  return env.GITHUB_SERVER_URL ?? "https://github.com";
}

export function repositoryUrl(env: Env): string {
  return `${serverUrl(env)}/${env.GITHUB_REPOSITORY}`;
}

export function workflowRunUrl(env: Env): string {
  return `${repositoryUrl(env)}/actions/runs/${env.GITHUB_RUN_ID}`;
}
