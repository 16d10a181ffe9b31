import { succeeded, type Run } from "../../records/run.js";
import { failureReason } from "./reason.js";

/** A graded trial that did not succeed. Infra errors and ungraded trials are among the warnings. */
export interface Failure {
  arm: string;
  task: string;
  attempt: number;
  reason: string;
}

/** A reason may take a trial's long text from disk, which is too slow for a huge run. */
export const MAX_FAILURES = 200;

export function listFailures(run: Run): Failure[] {
  return run.trials
    .filter((trial) => trial.status === "graded" && !succeeded(trial))
    .slice(0, MAX_FAILURES)
    .map(({ arm, task, attempt, record }) => ({
      arm,
      task,
      attempt,
      reason: failureReason(run, record)!,
    }));
}
