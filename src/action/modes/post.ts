/** The post step: finishes what a killed or cancelled main step could not. */
import { getState } from "@actions/core";
import { salvageRecords, sweepRun } from "../../driver/sweep.js";
import { runLayout } from "../../records/layout.js";
import { withLock } from "../../records/lock.js";
import { readPlan } from "../../records/store.js";
import { messageOf } from "../../util/errors.js";
import { plural } from "../../util/format.js";
import { Checkpoints } from "../artifacts/checkpoints.js";
import type { Action } from "../context.js";

/** What the main step was running. */
export interface Running {
  runId: string;
  /** Names its uploads. */
  name: string;
  /** Its own shard, when other machines have the rest. It may sweep nothing else. */
  shard?: string;
}

export async function cleanUp({ host }: Action): Promise<void> {
  const { runId, name, shard } = JSON.parse(getState("running")) as Running;
  const layout = runLayout(host.cwd, runId);
  const plan = readPlan(layout.plan);
  host.maskVariables?.(plan.secretNames);
  try {
    // A killed process's lock outlasts the last writes of its Harbor process.
    const salvaged = await withLock(layout.dir, runId, () => salvageRecords(host, plan, shard));
    host.log.info(`Recovered ${plural(salvaged, "record")}.`);
  } catch (error) {
    host.log.warn(`Cannot recover unrecorded trials: ${messageOf(error)}`);
  }
  const sweeping = sweepRun(host, plan, { shard });
  try {
    await new Checkpoints(host, plan, name).flush();
  } finally {
    host.log.info(`Deleted ${plural((await sweeping).browsers, "leftover browser")}.`);
  }
}
