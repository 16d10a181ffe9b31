/** The one client of GitHub's REST API, for the Action and for `bench pull`. */
import { getOctokit } from "@actions/github";
import { messageOf } from "../util/errors.js";
import type { Env } from "../util/host.js";
import { retryingFetch, withRetries } from "../util/http.js";

export type GitHubApi = ReturnType<typeof getOctokit>;

/** The HTTP status of a request that failed. Octokit gives 500 for a broken connection. */
export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number }).status;
}

/** GitHub hides what a token may not see behind a 404, and gives a 403 for a rate limit too. */
export function lacksPermission(error: unknown): boolean {
  const { response } = error as { response?: { headers: Record<string, unknown> } };
  const isLimited = response?.headers["retry-after"] || /rate limit/i.test(messageOf(error));
  return [403, 404].includes(statusOf(error) ?? 0) && !isLimited;
}

export function githubApi(env: Env, token: string, baseUrl: string): GitHubApi {
  const fetch = retryingFetch(env, { mayRepeat: (method) => method !== "POST" });
  return getOctokit(token, { baseUrl, request: { fetch } });
}

/**
 * A POST that failed may have been carried out, so the client never repeats one. This repeats
 * `work` instead, which must look for what it would create before it creates it.
 */
export function idempotently<T>(env: Env, work: (failures: number) => Promise<T>): Promise<T> {
  const shouldRetry = (error: Error & { request?: { method?: string } }): boolean => {
    const status = statusOf(error) ?? 0;
    return error.request?.method === "POST" && (status >= 500 || status === 408);
  };
  return withRetries(env, work, { shouldRetry });
}
