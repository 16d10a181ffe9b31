import { sweepBrowsers } from "../environments/browsers/kernel/sweep.js";
import { messageOf } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { within } from "../util/wait.js";

const TIMEOUT_MS = 60_000;

/**
 * Deletes a run's paid browsers by its id alone, for when its plan has yet to be fetched and may
 * never come. Gives how many. A failure is only logged, as the sweep with the plan tries again.
 */
export async function sweepEarly(host: Host, runId: string): Promise<number> {
  if (!host.env.KERNEL_API_KEY) return 0;
  try {
    return await within(AbortSignal.timeout(TIMEOUT_MS), sweepBrowsers(host, { runId }));
  } catch (error) {
    host.log.info(`Cannot look for leftover browsers yet: ${messageOf(error)}`);
    return 0;
  }
}
