/** The commands about one trial of a run. */
import type { Command } from "commander";
import { wholeNumber } from "../../options/parse.js";
import type { TrialChoice } from "../../records/pick.js";
import { EXIT } from "../../util/errors.js";
import type { Register } from "../context.js";
import { JSON_OPTION, requestOf } from "../flags.js";

interface TrialFlags {
  arm?: string;
  attempt?: string;
}

function addTrialChoice(command: Command): Command {
  return command
    .argument("<run>", "A run's id, latest, or a run's folder")
    .argument("<task>", "a task's id")
    .option("--arm <NAME>", "The trial's arm (default: the first that did not succeed)")
    .option("--attempt <N>", "The trial's attempt (default: the first that did not succeed)");
}

function trialChoiceOf(task: string, flags: TrialFlags): TrialChoice {
  const attempt = flags.attempt && wholeNumber(1, 10_000)(flags.attempt.trim(), "--attempt");
  return { task: task.trim(), arm: flags.arm?.trim(), attempt: attempt || undefined };
}

export const show: Register = (program, { host, printResult }) => {
  addTrialChoice(program.command("show"))
    .description("Show one trial: why it failed, its checks, its calls and its files")
    .option("--full", "Prints each call's arguments and result whole")
    .option(...JSON_OPTION)
    .action(async (run: string, task: string, flags: TrialFlags & { full?: boolean }) => {
      const { showTrial } = await import("../../operations/show.js");
      const request = { run, ...trialChoiceOf(task, flags), full: flags.full };
      const { fields, text } = showTrial(host, request);
      printResult(fields, text);
    });
};

export const replay: Register = (program, cli) => {
  const command = addTrialChoice(program.command("replay"))
    .description("Play a trial's tool calls again against today's toolset, with no model")
    .option(...JSON_OPTION)
    .action(async (run: string, task: string, flags: TrialFlags) => {
      const { replayTrial } = await import("../../operations/replay.js");
      const choice = trialChoiceOf(task, flags);
      const request = requestOf(command);
      const { comparison, text } = await replayTrial(cli.host, { run, ...choice, request });
      cli.printResult(comparison, text);
      if (comparison.fault) process.exitCode = EXIT.incomplete;
    });
};
