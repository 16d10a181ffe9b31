/** Keeps two processes from running one run, where each would sweep the other's browsers. */
import { lock } from "proper-lockfile";
import { runLayout } from "./layout.js";
import { InputError } from "../util/errors.js";
import type { Host } from "../util/host.js";

/** Longer than the bridge of a killed process needs to write its last results. */
const STALE_LOCK_MS = 5000;

/** By locked file. A lock belongs to the process, whichever operation took it. */
const losses = new Map<string, AbortSignal>();

/** Gives the function that unlocks. */
export async function lockRun(host: Host, runId: string): Promise<() => Promise<void>> {
  const file = runLayout(host.cwd, runId).plan;
  const lost = new AbortController();
  const onCompromised = (): void =>
    lost.abort(
      new InputError(
        `Another process took over run ${runId} while this one was suspended, so this one has ` +
          `stopped. Its finished trials are kept: see "bench report ${runId}".`,
      ),
    );
  const retries = { retries: 16, factor: 1, minTimeout: 500 };
  try {
    const release = await lock(file, {
      stale: STALE_LOCK_MS,
      update: 1000,
      retries,
      onCompromised,
    });
    losses.set(file, lost.signal);
    return () => release().catch(() => {});
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    throw new InputError(
      `Run ${runId} is still going in another process. Wait for it, or stop it.`,
    );
  }
}

/**
 * Aborted once another process has taken the run, as it may after Ctrl-Z. From then on this one
 * must start no trial, sweep nothing and write no plan. Its reason is the error to end with.
 */
export function lockLost(host: Host, runId: string): AbortSignal {
  return losses.get(runLayout(host.cwd, runId).plan) ?? new AbortController().signal;
}
