import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { messageOf } from "../util/errors.js";
import type { Plan } from "../formats/plan.js";
import { runFolder, runLayout } from "../records/layout.js";
import { withLock } from "../records/lock.js";
import { sweepRun, type Swept } from "../driver/sweep.js";
import type { Host } from "../util/host.js";
import { sweepEverywhere } from "../environments/index.js";
import { readPlan } from "../records/store.js";
import { isRunFolder, LATEST, runFolderOf } from "../records/find.js";

/** Cleans up after a run: all that its suite made if its plan is here, else its browsers and containers. */
export async function sweepById(host: Host, name: string): Promise<Swept & { runId: string }> {
  const runId = runIdOf(host, name);
  const plan = storedPlan(host, runId);
  if (!plan) return { runId, browsers: await sweepEverywhere(host, { runId }), failures: [] };
  const { dir } = runLayout(host.cwd, runId);
  return { runId, ...(await withLock(dir, runId, () => sweepRun(host, plan))) };
}

/** An id needs no folder here: it may be that of a run on a runner that is gone. */
function runIdOf(host: Host, name: string): string {
  if (name !== LATEST && !isRunFolder(resolve(host.cwd, name))) return name;
  return readPlan(runFolder(runFolderOf(host, name)).plan).runId;
}

/** A damaged plan must not keep browsers running. */
function storedPlan(host: Host, runId: string): Plan | undefined {
  const path = runLayout(host.cwd, runId).plan;
  try {
    if (existsSync(path)) return readPlan(path);
    host.log.info(
      `There is no runs/${runId}/plan.json here, so only browsers and containers are swept.`,
    );
  } catch (error) {
    host.log.warn(`${messageOf(error)}\nOnly browsers and containers are swept.`);
  }
  return undefined;
}
