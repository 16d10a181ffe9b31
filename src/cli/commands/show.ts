import type { Register } from "../context.js";
import { addTrialChoice, trialChoiceOf, type TrialFlags } from "../trial-choice.js";

export const register: Register = (program, { host, print }) => {
  addTrialChoice(program.command("show"))
    .description("Show one trial: why it failed, its checks, its calls and its files")
    .option("--full", "Prints each call's arguments and result whole")
    .action(async (run: string, task: string, flags: TrialFlags & { full?: boolean }) => {
      const { showTrial } = await import("../../operations/show.js");
      print(showTrial(host, { run, ...trialChoiceOf(task, flags), full: flags.full }));
    });
};
