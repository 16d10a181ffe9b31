import { InputError } from "../util/errors.js";
import { DEFAULT_CREATES_PER_MINUTE, DEFAULT_RETRIES } from "./flags.js";
import type { RunOptions } from "./options.js";
import type { Limits } from "../formats/plan.js";

/** The flags, over `earlier` (the benchmark's default, or a resumed run's limits), over our own. */
export function limitsOf(
  options: RunOptions,
  arms: number,
  earlier: Partial<Limits> & Pick<Limits, "concurrency">,
): Limits {
  const concurrency = options.concurrency ?? earlier.concurrency;
  // A bound that someone chose stays; the default follows the concurrency.
  const chosen =
    earlier.maxBrowsers === earlier.concurrency * arms ? undefined : earlier.maxBrowsers;
  const maxBrowsers = options.maxBrowsers ?? chosen ?? concurrency * arms;
  if (maxBrowsers < arms) {
    throw new InputError(
      `--max-browsers: ${maxBrowsers} is below the number of arms, which must run side by side. ` +
        `Raise it to ${arms} or more, or select fewer arms.`,
    );
  }
  return {
    concurrency,
    maxBrowsers,
    deadlineMinutes: options.deadlineMinutes ?? earlier.deadlineMinutes ?? null,
    maxCostUsd: options.maxCostUsd ?? earlier.maxCostUsd ?? null,
    retries: options.retries ?? earlier.retries ?? DEFAULT_RETRIES,
    createsPerMinute:
      options.createsPerMinute ?? earlier.createsPerMinute ?? DEFAULT_CREATES_PER_MINUTE,
  };
}
