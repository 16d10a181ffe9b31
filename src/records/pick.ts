/** Finds the one trial that a user means. */
import { InputError } from "../util/errors.js";
import { suggest } from "../util/suggest.js";
import { succeeded, type Run, type Trial } from "./run.js";

export interface TrialChoice {
  task: string;
  arm?: string;
  attempt?: number;
}

/** Of several that fit, the first graded failure; else the first that ran and did not succeed. */
export function pickTrial(run: Run, { task, arm, attempt }: TrialChoice): Trial {
  const ofTask = run.trials.filter((trial) => trial.task === task);
  if (ofTask.length === 0) {
    const tasks = [...new Set(run.trials.map((trial) => trial.task))];
    throw new InputError(`The run has no task "${task}". ${suggest(task, tasks)}`);
  }
  if (arm !== undefined && !run.arms.includes(arm)) {
    throw new InputError(`--arm: the run has no arm "${arm}". ${suggest(arm, run.arms)}`);
  }
  const fitting = ofTask.filter(
    (trial) => trial.arm === (arm ?? trial.arm) && trial.attempt === (attempt ?? trial.attempt),
  );
  const unsuccessful = fitting.filter((trial) => trial.record && !succeeded(trial));
  const trial =
    unsuccessful.find(({ status }) => status === "graded") ??
    unsuccessful[0] ??
    fitting.find(({ record }) => record) ??
    fitting[0];
  if (trial) return trial;
  const last = Math.max(...ofTask.map((one) => one.attempt));
  throw new InputError(`--attempt ${attempt}: the last attempt at "${task}" is ${last}.`);
}
