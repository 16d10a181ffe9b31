/** Keeps two processes from changing one run, where each would sweep the other's browsers. */
import { mkdirSync } from "node:fs";
import { checkSync, lock } from "proper-lockfile";
import { InputError } from "../util/errors.js";
import { runFolder } from "./layout.js";
import { clearWorking } from "./working.js";

/** Longer than the bridge of a killed process needs to write its last results. */
const STALE_LOCK_MS = 5000;

/** Whether a live process holds the lock of the run in `dir`. It only reads. */
export function isLocked(dir: string): boolean {
  return checkSync(runFolder(dir).plan, { realpath: false, stale: STALE_LOCK_MS });
}

/**
 * Does `work` while holding the lock of the run in `dir`. Another process may take the lock over, as
 * after Ctrl-Z. That aborts `lost`, and `work` must then start no trial, sweep nothing and write no plan.
 */
export async function withLock<T>(
  dir: string,
  runId: string,
  work: (lost: AbortSignal) => T | Promise<T>,
): Promise<T> {
  const lost = new AbortController();
  const onCompromised = (): void =>
    lost.abort(
      new InputError(
        `Another process took over run ${runId} while this one was suspended, so this one has ` +
          `stopped. Its finished trials are kept: see "bench report ${runId}".`,
      ),
    );
  mkdirSync(dir, { recursive: true });
  const release = await lock(runFolder(dir).plan, {
    realpath: false,
    stale: STALE_LOCK_MS,
    update: 1000,
    retries: { retries: 16, factor: 1, minTimeout: 500 },
    onCompromised,
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ELOCKED") throw error;
    throw new InputError(
      `Run ${runId} is still going in another process. Wait for it, or stop it.`,
    );
  });
  try {
    clearWorking(dir);
    return await work(lost.signal);
  } finally {
    if (!lost.signal.aborted) clearWorking(dir);
    await release().catch(() => {});
  }
}
