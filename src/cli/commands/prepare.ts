import type { Command } from "commander";
import type { Register } from "../context.js";
import { requestOf } from "../flags.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("prepare")
    .description("Write a benchmark's Harbor tasks to DIR/<arm>/<task id>/")
    .argument("<benchmark>")
    .requiredOption("--out <DIR>", "Where to write them")
    .action(async (benchmark: string, { out }: { out: string }, self: Command) => {
      const { prepareBenchmark } = await import("../../operations/prepare.js");
      const { plural } = await import("../../util/format.js");
      const { tasks, arms } = await prepareBenchmark(host, benchmark, requestOf(self), out);
      print(
        `Prepared ${plural(tasks.length, "task")} under ${plural(arms.length, "arm")} in ${out}`,
      );
    });
};
