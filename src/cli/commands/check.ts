import type { Command } from "commander";
import type { Register } from "../context.js";
import { JSON_OPTION, requestOf } from "../flags.js";

export const check: Register = (program, cli) => {
  program
    .command("check")
    .description(
      "Test the tasks with no model: doing nothing must fail, and each solution must pass",
    )
    .argument("<benchmark>")
    .option(...JSON_OPTION)
    .action(async (benchmark: string, _: unknown, self: Command) => {
      const { checkTasks, exitCodeOfCheck } = await import("../../operations/check.js");
      const { checkText } = await import("../../report/check.js");
      const report = await checkTasks(cli.host, benchmark, requestOf(self));
      cli.printResult(report, checkText(report));
      process.exitCode = exitCodeOfCheck(report);
    });
};
