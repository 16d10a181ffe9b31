/** The commands that plan, run and end a run. */
import type { Command } from "commander";
import { EXIT } from "../../util/errors.js";
import { plural } from "../../util/format.js";
import type { Register } from "../context.js";
import { JSON_OPTION, extrasOf, requestOf } from "../flags.js";

export const plan: Register = (program, { host, printResult }) => {
  program
    .command("plan")
    .description("Preview blocks, shards, time and cost; needs no credentials")
    .argument("<benchmark>")
    .option("--save", "Check the credentials, store the plan as a run, and print its id")
    .option(...JSON_OPTION)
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
          return printResult({ runId: plan.runId, shards: length }, plan.runId);
        }
        const { selection, preview, commits } = await previewBenchmark(host, benchmark, request);
        printResult(
          planJson(selection, preview, commits),
          `${describePlan(selection, preview, commits)}\n\n${describeShards(preview)}`,
        );
        const missing = await missingVariables(host, selection);
        if (missing.length > 0 && !json) host.log.warn(`To run this, set ${missing.join(", ")}.`);
      },
    );
};

export const run: Register = (program, cli) => {
  program
    .command("run")
    .description("Plan a benchmark, run its trials, and print a summary")
    .argument("[benchmark]")
    .option(
      "--resume <RUN>",
      "Go on with a run (an id, latest or a folder): only missing trials, infra errors and added --attempts run",
    )
    .option(
      "--shard <N>",
      "With --resume: run only this shard of the stored plan, and do not conclude",
    )
    .option(...JSON_OPTION)
    .action(
      async (
        benchmark: string | undefined,
        flags: { resume?: string; shard?: string },
        self: Command,
      ) => {
        const { resume, shard } = flags;
        if (shard) return (await import("../run-shard.js")).runShardCommand(cli, self);
        const { runBenchmark } = await import("../../operations/run.js");
        const { showConclusion, showProgress } = await import("../display.js");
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

export const conclude: Register = (program, cli) => {
  program
    .command("conclude")
    .description("End a run as the Action's last job does: sweep, report, and add to the history")
    .argument("<run...>", "A run's id or folder; or several copies of it, which are merged")
    .option(...JSON_OPTION)
    .action(async (names: string[], _: unknown, self: Command) => {
      const { concludeStoredRun } = await import("../../operations/conclude.js");
      const { showConclusion } = await import("../display.js");
      process.exitCode = showConclusion(
        cli,
        await concludeStoredRun(cli.host, names, extrasOf(self)),
      );
    });
};

export const sweep: Register = (program, { host, printResult }) => {
  program
    .command("sweep")
    .description("Delete the browsers that a run left behind, and no others")
    .requiredOption("--run <RUN>", "The run: an id, latest or a folder")
    .option(...JSON_OPTION)
    .action(async ({ run }: { run: string }) => {
      const { sweepById } = await import("../../operations/sweep.js");
      const { runId, browsers, failures } = await sweepById(host, run.trim());
      if (failures.length > 0) process.exitCode = EXIT.incomplete;
      const text = `Deleted ${plural(browsers, "browser")} of run ${runId}.`;
      printResult(
        { runId, browsers, ok: failures.length === 0 },
        failures.length > 0 ? null : text,
      );
    });
};
