/** Cleans up after a shard or a run that may have been killed. */
import { existsSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { TRIAL_SIDECAR_FILE } from "../formats/sidecar.js";
import { readJson } from "../util/files.js";
import { isTable } from "../util/hash.js";
import { messageOf } from "../util/errors.js";
import type { Plan } from "../formats/plan.js";
import { bindSuite } from "../catalog/bind.js";
import { triesOf } from "../records/run.js";
import { loadRun } from "../records/store.js";
import type { Host } from "../util/host.js";
import { timeoutSignal, within } from "../util/wait.js";
import { environmentOf, sweepBrowsers } from "../environments/index.js";
import { runLayout } from "../records/layout.js";
import { createRecorder } from "../run/recorder.js";

/** The report comes after the sweep, so a sweep that hangs must not hold it up for long. */
const SWEEP_MS = 300_000;
const EARLY_SWEEP_MS = 60_000;
const AFTER_CANCEL_MS = 2000;

export interface Swept {
  browsers: number;
  /** What could not be cleaned up. Each has been logged as a warning. */
  failures: string[];
}

/** Deletes leftover browsers, then whatever the suite made. With `shard`, that shard's alone. */
export async function sweepRun(
  host: Host,
  plan: Plan,
  { shard, signal }: { shard?: string; signal?: AbortSignal } = {},
): Promise<Swept> {
  const scope = { runId: plan.runId, shard };
  const swept: Swept = { browsers: 0, failures: [] };
  const attempt = (what: string, work: () => Promise<unknown>): Promise<unknown> =>
    within(timeoutSignal(SWEEP_MS, signal, AFTER_CANCEL_MS), work()).catch((error: unknown) => {
      const failure = `Cannot remove ${what}: ${messageOf(error)}`;
      host.log.warn(`${failure}\nTry again with: bench sweep --run ${plan.runId}`);
      swept.failures.push(failure);
    });
  await attempt("leftover browsers or containers", async () => {
    swept.browsers = await environmentOf(plan).sweep(host, scope);
  });
  await attempt("the suite's leftovers", async () => {
    const suite = await bindSuite({ host, ...plan }, plan.benchmark);
    await suite.plugin.sweep?.(scope, suite.context);
  });
  await attempt("prepared tasks", () =>
    rm(runLayout(host.cwd, plan.runId).tasks(shard), { recursive: true, force: true }),
  );
  return swept;
}

/**
 * Records the tries in jobs/ that a killed process left without a record, so that none is paid for
 * twice. With `shard`, that shard's alone. Gives how many.
 */
export async function salvageRecords(host: Host, plan: Plan, shard?: string): Promise<number> {
  const layout = runLayout(host.cwd, plan.runId);
  const suite = await bindSuite({ host, ...plan }, plan.benchmark);
  const record = createRecorder(host, plan, layout, suite.plugin);
  const tries = loadRun(layout.dir, plan).trials.flatMap(triesOf);
  const recorded = new Set(tries.map(({ id }) => id));
  let salvaged = 0;
  for (const { name: arm } of plan.arms) {
    const jobDir = layout.jobDir(arm);
    for (const id of existsSync(jobDir) ? readdirSync(jobDir) : []) {
      const file = join(jobDir, id, TRIAL_SIDECAR_FILE);
      if (recorded.has(id) || !existsSync(file)) continue;
      try {
        const sidecar = readJson(file);
        if (!isTable(sidecar) || (shard && sidecar.shard !== shard)) continue;
        record(arm, join(jobDir, id));
        salvaged++;
      } catch (error) {
        host.log.warn(`Cannot recover trial ${id}: ${messageOf(error)}`);
      }
    }
  }
  return salvaged;
}

/** Records and sweeps what a killed process left. The run must be locked. */
export async function recoverRun(host: Host, plan: Plan, shard?: string): Promise<void> {
  await salvageRecords(host, plan, shard);
  await sweepRun(host, plan, { shard });
}

/**
 * Deletes a run's paid browsers by its id alone, for when its plan has yet to be fetched and may
 * never come. Gives how many. A failure is only logged, as the sweep with the plan tries again.
 */
export async function sweepEarly(host: Host, runId: string): Promise<number> {
  try {
    return await within(AbortSignal.timeout(EARLY_SWEEP_MS), sweepBrowsers(host, { runId }));
  } catch (error) {
    host.log.info(`Cannot look for leftover browsers yet: ${messageOf(error)}`);
    return 0;
  }
}
