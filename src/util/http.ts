/** The one policy for calls to outside services: proxies, time limits, retries and `Retry-After`. */
import { setTimeout as sleep } from "node:timers/promises";
import pRetry from "p-retry";
import type { Dispatcher } from "undici";
import { BenchError, messageOf } from "./errors.js";
import { isLoopback, secondsSetting, type Env } from "./host.js";

const RETRIES = 4;
const TIMEOUT_SECONDS = 30;
/** Of one request, over all its tries. A service that asks for more is not waited for. */
export const MAX_RETRY_AFTER_MS = 15 * 60_000;

export interface RetryOptions {
  /** Further tries after the first. */
  retries?: number;
  signal?: AbortSignal;
  shouldRetry?(error: Error): boolean | Promise<boolean>;
}

export interface FetchOptions extends Pick<RetryOptions, "retries"> {
  /** For one try, its body included. */
  timeoutSeconds?: number;
  /** Whether a request may be sent again when it may have been carried out. By default, any may. */
  mayRepeat?(method: string, url: string): boolean;
}

/** Tries `work` again after a failure, with waits that double from BENCH_RETRY_SECONDS. */
export function withRetries<T>(
  env: Env,
  work: (failures: number) => Promise<T>,
  { retries = RETRIES, signal, shouldRetry = () => true }: RetryOptions = {},
): Promise<T> {
  return pRetry((attempt) => work(attempt - 1), {
    retries,
    signal,
    minTimeout: secondsSetting(env, "BENCH_RETRY_SECONDS", 1) * 1000,
    shouldRetry: ({ error }) => shouldRetry(error),
  });
}

/** An answer that a later try may better. */
class Refusal extends Error {
  constructor(readonly response: Response) {
    super(`HTTP ${response.status}`);
  }
}

/**
 * A `fetch` that outlasts a broken connection, a stall, a 5xx and a rate limit. It gives the last
 * answer, whatever its status. Bodies are read whole, so it is not for streams. Turn off the
 * retries of an SDK that is given it.
 */
export function retryingFetch(env: Env, options: FetchOptions = {}): typeof fetch {
  const { retries, timeoutSeconds = TIMEOUT_SECONDS, mayRepeat = () => true } = options;
  return async (input, init) => {
    const request = new Request(input, init);
    const { method, url, signal } = request;
    const dispatcher = await dispatcherFor(env, url);
    let waitedMs = 0;
    const shouldRetry = async (error: Error): Promise<boolean> => {
      if (!(error instanceof Refusal)) return mayRepeat(method, url);
      if (!isRateLimit(error.response) && !mayRepeat(method, url)) return false;
      const waitMs = retryAfterMs(error.response) ?? 0;
      waitedMs += waitMs;
      return waitedMs <= MAX_RETRY_AFTER_MS && sleep(waitMs, true, { signal });
    };
    const attempt = async (): Promise<Response> => {
      const response = await fetchWhole(request, dispatcher, timeoutSeconds);
      if (isPassing(response)) throw new Refusal(response);
      return response;
    };
    return withRetries(env, attempt, { retries, signal, shouldRetry }).catch((error: unknown) => {
      if (error instanceof Refusal) return error.response;
      throw error;
    });
  };
}

async function fetchWhole(
  request: Request,
  dispatcher: Dispatcher,
  seconds: number,
): Promise<Response> {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(), seconds * 1000);
  const signal = AbortSignal.any([request.signal, stalled.signal]);
  try {
    const response = await fetch(request.clone(), { signal, dispatcher } as unknown as RequestInit);
    await response.clone().arrayBuffer();
    return response;
  } catch (error) {
    request.signal.throwIfAborted();
    const reason = stalled.signal.aborted ? `no answer within ${seconds} s` : reasonOf(error);
    throw new BenchError(reason, { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

/** `fetch` says only "fetch failed", and keeps the reason as the cause. */
function reasonOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return reasonOf(error.errors[0]);
  return error instanceof TypeError && error.cause ? reasonOf(error.cause) : messageOf(error);
}

function isPassing(response: Response): boolean {
  return response.status >= 500 || response.status === 408 || isRateLimit(response);
}

/** GitHub's is often a 403, which only its headers tell from a missing permission. */
function isRateLimit(response: Response): boolean {
  const { status } = response;
  return status === 429 || (status === 403 && retryAfterMs(response) !== undefined);
}

/** `Retry-After` holds seconds or a date. GitHub's hourly limit names its end in another header. */
function retryAfterMs({ headers }: Response): number | undefined {
  const after = headers.get("retry-after") ?? "";
  const usedUp = headers.get("x-ratelimit-remaining") === "0";
  const end =
    !after && usedUp ? Number(headers.get("x-ratelimit-reset")) * 1000 : Date.parse(after);
  const ms = /^[\d.]+$/.test(after) ? Number(after) * 1000 : end - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

const dispatchers = new Map<string, Dispatcher>();

/** A proxy cannot reach this machine, so loopback addresses never go through one. */
async function dispatcherFor(env: Env, url: string): Promise<Dispatcher> {
  const setting = (name: string): string =>
    isLoopback(url) ? "" : env[name]?.trim() || env[name.toUpperCase()]?.trim() || "";
  const proxy = (name: string): string => setting(name).replace(/^(?!\w+:\/\/)(?=.)/, "http://");
  const proxies = {
    httpProxy: proxy("http_proxy"),
    httpsProxy: proxy("https_proxy"),
    noProxy: setting("no_proxy"),
  };
  const { Agent, EnvHttpProxyAgent } = await import("undici");
  const key = JSON.stringify(proxies);
  if (!dispatchers.has(key)) {
    // The caller's time limit is the only one: a model on a CPU may take minutes to answer.
    const patient = { headersTimeout: 0, bodyTimeout: 0 };
    const proxied = proxies.httpProxy || proxies.httpsProxy;
    dispatchers.set(
      key,
      proxied ? new EnvHttpProxyAgent({ ...patient, ...proxies }) : new Agent(patient),
    );
  }
  return dispatchers.get(key)!;
}
