import { existsSync } from "node:fs";
import { messageOf } from "../util/errors.js";
import { PLAN, planSchema, type Plan } from "../formats/plan.js";
import { runLayout } from "../records/layout.js";
import { lockRun } from "./resume.js";
import { sweepRun, type Swept } from "./sweep.js";
import { readStored } from "../formats/stored.js";
import type { Host } from "../util/host.js";
import { sweepBrowsers } from "../environments/browsers/kernel/sweep.js";

/** Cleans up after a run: all that its suite made if its plan is here, else its browsers alone. */
export async function sweepById(host: Host, runId: string): Promise<Swept> {
  const plan = storedPlan(host, runId);
  if (!plan) return { browsers: await sweepBrowsers(host, { runId }), failures: [] };
  const unlock = await lockRun(host, runId);
  return sweepRun(host, plan).finally(unlock);
}

/** A damaged plan must not keep browsers running. */
function storedPlan(host: Host, runId: string): Plan | undefined {
  const path = runLayout(host.cwd, runId).plan;
  try {
    if (existsSync(path)) return readStored(path, planSchema, PLAN);
    host.log.info(`There is no runs/${runId}/plan.json here, so only browsers are swept.`);
  } catch (error) {
    host.log.warn(`${messageOf(error)}\nOnly browsers are swept.`);
  }
  return undefined;
}
