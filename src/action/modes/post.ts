/** The post step: finishes what a killed or cancelled main step could not. */
import { getState } from "@actions/core";
import { recoverShift, type Shift } from "../../operations/shift.js";
import { Checkpoints } from "../artifacts/checkpoints.js";
import type { Action } from "../context.js";

export async function cleanUp(action: Action): Promise<void> {
  const shift = JSON.parse(getState("shift")) as Shift;
  await recoverShift(action, shift, (plan) =>
    new Checkpoints(action.host, plan, shift.name).flush(),
  );
}
