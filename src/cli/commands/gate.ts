import { Option } from "commander";
import { EXIT } from "../../util/errors.js";
import type { Register } from "../context.js";

const EXIT_CODES = { pass: EXIT.done, fail: EXIT.gateFailed, inconclusive: EXIT.incomplete };

interface Options {
  base: string;
  head: string;
  tools?: string;
  format: "markdown" | "json";
}

export const register: Register = (program, { host, print }) => {
  program
    .command("gate")
    .description("Judge finished trials: exits 0 for a pass, 1 for a fail, 3 when inconclusive")
    .requiredOption("--base <JOB_DIR>", "Trials without the change")
    .requiredOption("--head <JOB_DIR>", "Trials with the change")
    .option("--tools <a,b>", "The changed tools (default: every tool that a trial called)")
    .addOption(
      new Option("--format <format>", "What to print")
        .choices(["markdown", "json"])
        .default("markdown"),
    )
    .action(async ({ base, head, tools, format }: Options) => {
      const { loadJobDirs } = await import("../../harbor/output/read-jobs.js");
      const { parseList } = await import("../../plan/options.js");
      const { gateResult } = await import("../../analysis/gate/result.js");
      const { renderGate } = await import("../../report/markdown/gate.js");
      const { checkToolNames } = await import("../../analysis/gate/tool-names.js");
      const changed = tools === undefined ? null : parseList(tools, "--tools");
      const arms = [
        { name: "base", dir: base },
        { name: "head", dir: head },
      ];
      const run = await loadJobDirs(host, arms, { showsText: true });
      if (changed) checkToolNames(run, changed);
      const result = gateResult(run, changed);
      print(format === "json" ? `${JSON.stringify(result, null, 2)}\n` : renderGate(result));
      process.exitCode = EXIT_CODES[result.verdict];
    });
};
