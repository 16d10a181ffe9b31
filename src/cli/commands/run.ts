import type { Command } from "commander";
import type { Register } from "../context.js";
import { extrasOf, requestOf } from "../flags.js";

export const register: Register = (program, cli) => {
  program
    .command("run")
    .description("Plan a benchmark, run its trials, and print the report")
    .argument("[benchmark]")
    .option(
      "--resume <RUN>",
      "Go on with a run (an id, latest or a folder): only missing trials, infra errors and added --attempts run",
    )
    .option(
      "--shard <N>",
      "With --resume: run only this shard of the stored plan, and do not conclude",
    )
    .action(
      async (
        benchmark: string | undefined,
        flags: { resume?: string; shard?: string },
        self: Command,
      ) => {
        const { resume, shard } = flags;
        if (shard) return (await import("../run-shard.js")).runShardCommand(cli, self);
        const { runBenchmark } = await import("../../operations/run.js");
        const { showConclusion } = await import("../conclusion.js");
        const { showProgress } = await import("../progress.js");
        const ended = await runBenchmark(cli.host, {
          benchmark,
          resume,
          request: requestOf(self),
          extras: extrasOf(self),
          reporter: (start) => showProgress(cli, start),
        });
        process.exitCode = showConclusion(cli, ended);
      },
    );
};
