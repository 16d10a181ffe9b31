import type Kernel from "@onkernel/sdk";
import { messageOf, PreflightError } from "../../../util/errors.js";
import type { Env } from "../../../util/host.js";
import { retryingFetch } from "../../../util/http.js";

/** Kernel checks a new proxy before it answers, which is the slowest of our calls. */
const TIMEOUT_SECONDS = 60;
/** The SDK's own limit would span all tries and waits, which `fetch` bounds already. */
const NO_TIMEOUT = 2 ** 31 - 1;

export async function kernelClient(env: Env): Promise<Kernel> {
  const apiKey = env.KERNEL_API_KEY?.trim();
  if (!apiKey) {
    throw new PreflightError("KERNEL_API_KEY is not set. Set it to a key of your Kernel project.");
  }
  const { Kernel } = await import("@onkernel/sdk");
  const baseURL = env.KERNEL_BASE_URL?.trim() || null;
  const fetch = retryingFetch(env, {
    timeoutSeconds: TIMEOUT_SECONDS,
    // A lookup is the one POST that creates nothing.
    mayRepeat: (method, url) => method !== "POST" || url.endsWith("/lookup"),
  });
  const settings = { maxRetries: 0, timeout: NO_TIMEOUT, logLevel: "off" } as const;
  return new Kernel({ apiKey, baseURL, fetch, ...settings });
}

/** The HTTP status of a failed call. Undefined when no reply came. */
export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number }).status;
}

const FIXES: Record<string, string> = {
  401: "Kernel refused KERNEL_API_KEY. Set it to a live key of your Kernel project.",
  403: "A spending cap may have been reached, or the policy of KERNEL_API_KEY may not allow this.",
  "no reply": "Check the network, and KERNEL_BASE_URL if you set it.",
};

/** A failed call as the user should read it. `doing` completes "Cannot ...". */
export function explained(error: unknown, doing: string): PreflightError {
  const fix = FIXES[statusOf(error) ?? "no reply"] ?? "Try again later.";
  return new PreflightError(`Cannot ${doing}: ${messageOf(error)}\n${fix}`, { cause: error });
}
