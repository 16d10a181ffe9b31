import { InputError } from "../util/errors.js";
import { DEFAULT_CREATES_PER_MINUTE, DEFAULT_RETRIES } from "../options/request.js";
import type { RunRequest } from "../formats/request.js";
import type { Limits } from "../formats/plan.js";

/** The flags, over `earlier` (the benchmark's default, or a resumed run's limits), over our own. */
export function limitsOf(
  request: RunRequest,
  arms: number,
  earlier: Partial<Limits> & Pick<Limits, "concurrency">,
): Limits {
  const concurrency = request.concurrency ?? earlier.concurrency;
  // A bound that someone chose stays; the default follows the concurrency.
  const chosen =
    earlier.maxBrowsers === earlier.concurrency * arms ? undefined : earlier.maxBrowsers;
  const maxBrowsers = request.maxBrowsers ?? chosen ?? concurrency * arms;
  if (maxBrowsers < arms) {
    throw new InputError(
      `--max-browsers: ${maxBrowsers} is below the number of arms, which must run side by side. ` +
        `Raise it to ${arms} or more, or select fewer arms.`,
    );
  }
  return {
    concurrency,
    maxBrowsers,
    deadlineMinutes: request.deadlineMinutes ?? earlier.deadlineMinutes ?? null,
    maxCostUsd: request.maxCostUsd ?? earlier.maxCostUsd ?? null,
    retries: request.retries ?? earlier.retries ?? DEFAULT_RETRIES,
    createsPerMinute:
      request.createsPerMinute ?? earlier.createsPerMinute ?? DEFAULT_CREATES_PER_MINUTE,
  };
}
