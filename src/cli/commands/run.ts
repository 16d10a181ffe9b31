/** The commands that plan, run and end a run. */
import type { Command } from "commander";
import { wholeNumber } from "../../options/parse.js";
import { MAX_SHARDS } from "../../options/request.js";
import { EXIT, InputError } from "../../util/errors.js";
import { plural } from "../../util/format.js";
import type { Cli, Register } from "../context.js";
import { extrasOf, requestOf } from "../flags.js";

export const plan: Register = (command, { host, printResult }) =>
  command
    .description("Preview blocks, shards, time and cost; needs no credentials")
    .argument("<benchmark>")
    .option("--save", "Check the credentials, store the plan as a run, and print its id")
    .action(async (benchmark: string, { json, save }: { json?: boolean; save?: boolean }) => {
      const operation = await import("../../operations/plan.js");
      if (save) {
        const { runId, shards } = await operation.storePlan(host, benchmark, requestOf(command));
        host.log.info(`\nNext: bench run --resume ${runId}, whole or with --shard 1 to ${shards}`);
        return printResult({ runId, shards }, runId);
      }
      const { fields, text, missing } = await operation.showPlan(
        host,
        benchmark,
        requestOf(command),
      );
      printResult(fields, text);
      if (missing.length > 0 && !json) host.log.warn(`To run this, set ${missing.join(", ")}.`);
    });

interface RunFlags {
  resume?: string;
  shard?: string;
  json?: boolean;
  allowLocalAgents?: boolean;
}

async function runShard(cli: Cli, command: Command): Promise<void> {
  const { resume, shard, allowLocalAgents, json, ...others } = command.opts<RunFlags>();
  if (!resume || command.args.length > 0) {
    throw new InputError(
      '--shard: takes its plan from --resume RUN alone. Store one with "bench plan BENCHMARK --save".',
    );
  }
  const extra = command.options.find((option) => option.attributeName() in others);
  if (extra) throw new InputError(`${extra.long}: a shard follows the stored plan. Leave it out.`);
  const index = wholeNumber(1, MAX_SHARDS)(shard!, "--shard");
  const { runStoredShard } = await import("../../operations/run.js");
  const { showProgress } = await import("../display.js");
  const options = { resume: { allowLocalAgents }, reporter: showProgress(cli) };
  const { runId, left } = await runStoredShard(cli.host, resume, index, options);
  cli.printResult(
    { runId, shard: index, left },
    `Shard ${index} has ${left > 0 ? `${plural(left, "trial")} left` : "finished"}.`,
  );
  cli.host.log.info(`After the last shard: bench conclude ${runId}`);
  if (left > 0) process.exitCode = EXIT.incomplete;
}

export const run: Register = (command, cli) =>
  command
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
    .action(async (benchmark: string | undefined, { resume, shard }: RunFlags) => {
      if (shard) return runShard(cli, command);
      const { runBenchmark } = await import("../../operations/run.js");
      const { showConclusion, showProgress } = await import("../display.js");
      const asked = { benchmark, resume, request: requestOf(command), extras: extrasOf(command) };
      showConclusion(cli, await runBenchmark(cli.host, { ...asked, reporter: showProgress(cli) }));
    });

export const conclude: Register = (command, cli) =>
  command
    .description("End a run as the Action's last job does: sweep, report, and add to the history")
    .argument("<run...>", "A run's id or folder; or several copies of it, which are merged")
    .action(async (names: string[]) => {
      const { concludeStoredRun } = await import("../../operations/conclude.js");
      const { showConclusion } = await import("../display.js");
      showConclusion(cli, await concludeStoredRun(cli.host, names, extrasOf(command)));
    });

export const sweep: Register = (command, { host, printResult }) =>
  command
    .description("Delete the browsers that a run left behind, and no others")
    .requiredOption("--run <RUN>", "The run: an id, latest or a folder")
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
