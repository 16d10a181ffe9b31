import { SELECTION_FLAGS } from "../../plan/flags.js";
import { EXIT } from "../../util/errors.js";
import type { Register } from "../context.js";
import { addFlags, requestOf } from "../flags.js";
import { addTrialChoice, trialChoiceOf, type TrialFlags } from "../trial-choice.js";

const TOOLSET_FLAGS = SELECTION_FLAGS.filter(({ name }) => name.startsWith("toolset-"));

export const register: Register = (program, cli) => {
  const command = addTrialChoice(program.command("replay"));
  addFlags(command, TOOLSET_FLAGS)
    .description("Play a trial's tool calls again against today's toolset, with no model")
    .action(async (run: string, task: string, flags: TrialFlags) => {
      const { replayTrial } = await import("../../operations/replay/index.js");
      const choice = await trialChoiceOf(task, flags);
      const request = await requestOf(command);
      const { comparison, text } = await replayTrial(cli, { run, ...choice, request });
      cli.print(text);
      if (comparison.fault) process.exitCode = EXIT.incomplete;
    });
};
