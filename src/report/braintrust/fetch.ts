/** A `fetch` for the SDK, which by itself waits forever on a stall, and never on a rate limit. */
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../util/errors.js";

/** Of one request, over all its tries. */
const MAX_RATE_LIMIT_MS = 300_000;
const FIRST_WAIT_MS = 1000;

/** After one request has been given up, the rest fail at once, so that retries do not multiply the wait. */
export function boundedFetch(stallSeconds: number): typeof fetch {
  let gaveUp: Error | undefined;
  const once: typeof fetch = async (input, init) => {
    if (gaveUp) throw gaveUp;
    const signal = AbortSignal.timeout(stallSeconds * 1000);
    try {
      const response = await fetch(input, { ...init, signal });
      await response.clone().arrayBuffer();
      return response;
    } catch (error) {
      if (signal.aborted) throw (gaveUp = new Error(`no answer within ${stallSeconds} s`));
      throw new Error(causeOf(error), { cause: error });
    }
  };
  return async (input, init) => {
    for (let waited = 0; ;) {
      const response = await once(input, init);
      if (response.status !== 429) return response;
      // With no word from the service, each wait is as long as all before it.
      const wait = Math.max(FIRST_WAIT_MS, retryAfterMs(response) ?? waited);
      waited += wait;
      if (waited > MAX_RATE_LIMIT_MS) {
        throw (gaveUp = new Error(`its rate limit lasts over ${MAX_RATE_LIMIT_MS / 1000} s`));
      }
      await sleep(wait);
    }
  };
}

/** The header holds seconds or a date. */
function retryAfterMs({ headers }: Response): number | undefined {
  const value = headers.get("retry-after") ?? "";
  const ms = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : ms;
}

export function causeOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return causeOf(error.errors[0]);
  return error instanceof TypeError && error.cause ? causeOf(error.cause) : messageOf(error);
}
