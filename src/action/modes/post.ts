/** The post step: finishes what a killed or cancelled main step could not. */
import { getState } from "@actions/core";
import { messageOf } from "../../util/errors.js";
import { readPlan } from "../../plan/create.js";
import { plural } from "../../util/format.js";
import { runLayout } from "../../records/layout.js";
import { lockRun } from "../../operations/lock.js";
import { salvageRecords, sweepRun } from "../../operations/sweep.js";
import { Checkpoints } from "../artifacts/checkpoints.js";
import type { Action } from "../context.js";
import type { Shift } from "./shift.js";

export async function cleanUp(action: Action): Promise<void> {
  const { host } = action;
  const shift = JSON.parse(getState("shift")) as Shift;
  const plan = readPlan(runLayout(host.cwd, shift.runId).plan);
  action.maskVariables(plan.secretNames);
  try {
    // A killed step's lock outlasts the last writes of its Harbor process.
    const unlock = await lockRun(host, plan.runId);
    await unlock();
    const salvaged = await salvageRecords(host, plan, shift);
    host.log.info(`Recovered ${plural(salvaged, "record")}.`);
  } catch (error) {
    host.log.warn(`Cannot recover unrecorded trials: ${messageOf(error)}`);
  }
  const sweeping = sweepRun(host, plan, shift);
  try {
    await new Checkpoints(host, plan, shift.name).flush();
  } finally {
    host.log.info(`Deleted ${plural((await sweeping).browsers, "leftover browser")}.`);
  }
}
