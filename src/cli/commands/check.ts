import type { Command } from "commander";
import type { Register } from "../context.js";
import { requestOf } from "../flags.js";

export const check: Register = (program, cli) => {
  program
    .command("check")
    .description(
      "Test the tasks with no model: doing nothing must fail, and each solution must pass",
    )
    .argument("<benchmark>")
    .option("--json", "Print JSON")
    .action(async (benchmark: string, { json }: { json?: boolean }, self: Command) => {
      const { checkTasks, exitCodeOfCheck } = await import("../../operations/check.js");
      const { checkText } = await import("../../report/check.js");
      const report = await checkTasks(cli.host, benchmark, requestOf(self));
      cli.print(json ? JSON.stringify(report, null, 2) : checkText(report));
      process.exitCode = exitCodeOfCheck(report);
    });
};
