/** The one client of GitHub's REST API, for the Action and for `bench pull`. */
import { buffer } from "node:stream/consumers";
import { getOctokit } from "@actions/github";
import pRetry from "p-retry";
import { isLoopback, secondsSetting, type Env } from "../util/host.js";

const RETRIES = 2;
const TIMEOUT_MS = { answer: 30_000, download: 600_000 };

export type GitHubApi = ReturnType<typeof getOctokit>;

/** Request options that make the answer's `data` a Buffer, whatever its content type. */
export const AS_BYTES = { parseSuccessResponseBody: false };

/** The HTTP status of a request that failed. Octokit gives 500 for a broken connection. */
export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number }).status;
}

export function githubApi(env: Env, token: string, baseUrl: string): GitHubApi {
  // The toolkit's own fetch goes through HTTPS_PROXY, which cannot reach this machine.
  const api = getOctokit(token, { baseUrl, ...(isLoopback(baseUrl) && { request: { fetch } }) });
  const minTimeout = secondsSetting(env, "BENCH_RETRY_SECONDS", 1) * 1000;
  api.hook.wrap("request", (send, options) => {
    const isDownload = options.request.parseSuccessResponseBody === false;
    const attempt = async (): Promise<Awaited<ReturnType<typeof send>>> => {
      const signal = AbortSignal.timeout(isDownload ? TIMEOUT_MS.download : TIMEOUT_MS.answer);
      options.request = { ...options.request, signal };
      const response = await send(options);
      // It is read here so that a download that breaks off is retried too.
      if (isDownload) response.data = await buffer(response.data as NodeJS.ReadableStream);
      return response;
    };
    // A POST that failed may have been carried out. A second check is harmless; a second issue is not.
    const mayRepeat = options.method !== "POST" || options.url.endsWith("/check-runs");
    return pRetry(attempt, {
      retries: mayRepeat ? RETRIES : 0,
      minTimeout,
      shouldRetry: ({ error }) => (statusOf(error) ?? 500) >= 500,
    });
  });
  return api;
}
