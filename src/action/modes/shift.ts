/** What a step does beside its trials: progress, checkpoints, and what the post step needs. */
import { saveState } from "@actions/core";
import { workShift, type Assignment, type ShiftEnd } from "../../operations/shift.js";
import { ProgressBoard } from "../../run/progress.js";
import { Checkpoints } from "../artifacts/checkpoints.js";
import type { Action } from "../context.js";

export function runTrials({ host, attempt }: Action, assignment: Assignment): Promise<ShiftEnd> {
  const { plan, only } = assignment;
  return workShift(host, { ...assignment, attempt }, (shift, cancel) => {
    saveState("shift", shift);
    const checkpoints = new Checkpoints(host, plan, shift.name);
    // Finished trials need not wait for those in flight.
    cancel.addEventListener("abort", () => void checkpoints.tryFlush());
    const stopTimer = checkpoints.start();
    const board = new ProgressBoard(plan, only && [only]);
    return {
      update(progress) {
        const line = board.update(progress);
        if (line) host.log.info(line);
      },
      async close(isClean) {
        stopTimer();
        if ((await checkpoints.tryFlush()) && (await isClean)) saveState("settled", true);
      },
    };
  });
}
