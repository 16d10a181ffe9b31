import type { Command } from "commander";
import { RUN_FLAGS } from "../../plan/flags.js";
import type { Register } from "../context.js";
import { addFlags, runOptionsOf } from "../flags.js";

export const register: Register = (program, cli) => {
  const command = program
    .command("run")
    .description("Plan a benchmark, run its trials, and print the report")
    .argument("[benchmark]")
    .option("--resume <ID>", "Go on with a run: only missing trials and infra errors run");
  addFlags(command, RUN_FLAGS).action(
    async (benchmark: string | undefined, { resume }: { resume?: string }, self: Command) => {
      const { runBenchmark } = await import("../run-benchmark.js");
      process.exitCode = await runBenchmark(cli, { benchmark, resume }, await runOptionsOf(self));
    },
  );
};
