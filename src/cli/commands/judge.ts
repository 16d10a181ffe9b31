import { DEFAULT_JUDGE_MODELS } from "../../judge/default-model.js";
import { EXIT } from "../../util/errors.js";
import type { Register } from "../context.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("judge")
    .description("Have a model check each trial's answer against what its tools returned")
    .argument("<run>", "a run id, or a run's folder")
    .option(
      "--model <provider/name>",
      `anthropic/... or openai/... (default: the run's last judge, else the first of ${DEFAULT_JUDGE_MODELS.join(" and ")} whose key is set)`,
    )
    .action(async (name: string, { model }: { model?: string }) => {
      const { judgeStoredRun } = await import("../../operations/judge.js");
      const { summary, html, hadOutage } = await judgeStoredRun(host, name, model);
      print(summary);
      host.log.info(`\nReport to explore: ${html}`);
      if (hadOutage) process.exitCode = EXIT.incomplete;
    });
};
