import { EXIT } from "../../util/errors.js";
import type { Register } from "../context.js";
import { requestOf } from "../flags.js";
import { addTrialChoice, trialChoiceOf, type TrialFlags } from "../trial-choice.js";

export const register: Register = (program, cli) => {
  const command = addTrialChoice(program.command("replay"))
    .description("Play a trial's tool calls again against today's toolset, with no model")
    .action(async (run: string, task: string, flags: TrialFlags) => {
      const { replayTrial } = await import("../../operations/replay.js");
      const choice = trialChoiceOf(task, flags);
      const request = requestOf(command);
      const { comparison, text } = await replayTrial(cli.host, { run, ...choice, request });
      cli.print(text);
      if (comparison.fault) process.exitCode = EXIT.incomplete;
    });
};
