import type { Command } from "commander";
import { EXIT } from "../../util/errors.js";
import type { Register } from "../context.js";
import { requestOf } from "../flags.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("doctor")
    .description("Check tools, and a benchmark's files and credentials; spends nothing")
    .argument("[benchmark]")
    .option("--live", "Also run each arm's image, or a bare one, in a Kernel browser's VM (paid)")
    .action(async (benchmark: string | undefined, { live }: { live?: boolean }, self: Command) => {
      const { examine } = await import("../../operations/doctor.js");
      const healthy = await examine(host, { benchmark, live }, requestOf(self), print);
      if (!healthy) process.exitCode = EXIT.badInput;
    });
};
