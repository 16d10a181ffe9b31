import type { Command } from "commander";
import { EXIT } from "../../util/errors.js";
import { RUN_FLAGS } from "../../plan/flags.js";
import type { Register } from "../context.js";
import { addFlags, requestOf } from "../flags.js";

export const register: Register = (program, { host, print }) => {
  const command = program
    .command("doctor")
    .description("Check tools, and a benchmark's files and credentials; spends nothing")
    .argument("[benchmark]")
    .option("--live", "Also run each arm's image, or a bare one, in a Kernel browser's VM (paid)");
  addFlags(command, RUN_FLAGS).action(
    async (benchmark: string | undefined, { live }: { live?: boolean }, self: Command) => {
      const { examine } = await import("../../operations/doctor.js");
      const healthy = await examine(host, { benchmark, live }, await requestOf(self), print);
      if (!healthy) process.exitCode = EXIT.badInput;
    },
  );
};
