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
      const { select } = await import("../../plan/select.js");
      const { previewPlan } = await import("../../plan/preview.js");
      const { durationsFor } = await import("../../plan/durations.js");
      const { describePlan, describeShards, planJson } = await import("../../plan/describe.js");
      const options = await runOptionsOf(self);
      const selection = await select(host, benchmark, options);
      const preview = previewPlan(selection, durationsFor(host, selection, options.durations));
      if (json) print(JSON.stringify(planJson(selection, preview), null, 2));
      else print(`${describePlan(selection, preview)}\n\n${describeShards(preview)}`);
    },
  );
};
