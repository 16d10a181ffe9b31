import type { Command } from "commander";
import { RUN_FLAGS } from "../../plan/flags.js";
import type { Register } from "../context.js";
import { addFlags, runOptionsOf } from "../flags.js";

export const register: Register = (program, { host, print }) => {
  const command = program
    .command("plan")
    .description("Preview blocks, shards, time and cost; needs no credentials")
    .argument("<benchmark>")
    .option("--json", "Print JSON");
  addFlags(command, RUN_FLAGS).action(
    async (benchmark: string, { json }: { json?: boolean }, self: Command) => {
      const { previewBenchmark } = await import("../../operations/preview.js");
      const { describePlan, describeShards, planJson } = await import("../../plan/describe.js");
      const options = await runOptionsOf(self);
      const { selection, preview } = await previewBenchmark(host, benchmark, options);
      if (json) print(JSON.stringify(planJson(selection, preview), null, 2));
      else print(`${describePlan(selection, preview)}\n\n${describeShards(preview)}`);
    },
  );
};
