/** The arguments and flags that name one trial of a run. */
import type { Command } from "commander";
import { wholeNumber } from "../options/parse.js";
import type { TrialChoice } from "../records/pick.js";

export interface TrialFlags {
  arm?: string;
  attempt?: string;
}

export function addTrialChoice(command: Command): Command {
  return command
    .argument("<run>", "A run's id, latest, or a run's folder")
    .argument("<task>", "a task's id")
    .option("--arm <NAME>", "The trial's arm (default: the first that did not succeed)")
    .option("--attempt <N>", "The trial's attempt (default: the first that did not succeed)");
}

export function trialChoiceOf(task: string, flags: TrialFlags): TrialChoice {
  const attempt = flags.attempt && wholeNumber(1, 10_000)(flags.attempt.trim(), "--attempt");
  return { task: task.trim(), arm: flags.arm?.trim(), attempt: attempt || undefined };
}
