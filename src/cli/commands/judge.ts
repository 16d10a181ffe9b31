import { EXIT } from "../../errors.js";
import { DEFAULT_JUDGE_MODEL } from "../../judge/default-model.js";
import type { Register } from "../context.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("judge")
    .description("Have a model check each trial's answer against what its tools returned")
    .argument("<run>", "a run id, or a run's folder")
    .option(
      "--model <provider/name>",
      `anthropic/... or openai/... (default: the run's last judge, else ${DEFAULT_JUDGE_MODEL})`,
    )
    .action(async (name: string, { model }: { model?: string }) => {
      const { runFolderOf } = await import("../open-run.js");
      const { runFolder } = await import("../../run/layout.js");
      const { loadRun } = await import("../../records/store.js");
      const { judgeRun } = await import("../../judge/index.js");
      const { summarize } = await import("../../judge/summary.js");
      const folder = runFolder(runFolderOf(host, name));
      const run = loadRun(folder.dir);
      const judgements = await judgeRun(host, run, { model, file: folder.judgements });
      print(summarize(run, judgements));
      host.log.info(`\`bench report ${name}\` now shows the verdicts beside the scores.`);
      const unjudged = Object.values(judgements.verdicts).some((v) => v.verdict === "unjudged");
      if (unjudged) process.exitCode = EXIT.incomplete;
    });
};
