import { Option, type Command } from "commander";
import type { Register } from "../context.js";
import { requestOf } from "../flags.js";

export const register: Register = (program, { host, print }) => {
  program
    .command("plan")
    .description("Preview blocks, shards, time and cost; needs no credentials")
    .argument("<benchmark>")
    .addOption(
      new Option(
        "--save",
        "Check the credentials, store the plan as a run, and print its id",
      ).conflicts("json"),
    )
    .option("--json", "Print JSON")
    .action(
      async (
        benchmark: string,
        { json, save }: { json?: boolean; save?: boolean },
        self: Command,
      ) => {
        const { missingVariables, previewBenchmark, storePlan } =
          await import("../../operations/plan.js");
        const { describePlan, describeShards, planJson } = await import("../../plan/describe.js");
        const request = requestOf(self);
        if (save) {
          const { waveOf } = await import("../../formats/waves.js");
          const plan = await storePlan(host, benchmark, request);
          const { length } = waveOf(plan).shards;
          host.log.info(
            `\nNext: bench run --resume ${plan.runId}, whole or with --shard 1 to ${length}`,
          );
          return print(plan.runId);
        }
        const { selection, preview } = await previewBenchmark(host, benchmark, request);
        if (json) print(JSON.stringify(planJson(selection, preview), null, 2));
        else print(`${describePlan(selection, preview)}\n\n${describeShards(preview)}`);
        const missing = await missingVariables(host, selection);
        if (missing.length > 0 && !json) host.log.warn(`To run this, set ${missing.join(", ")}.`);
      },
    );
};
