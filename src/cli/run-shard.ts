/** `bench run --resume RUN --shard N`. */
import type { Command } from "commander";
import { runStoredShard } from "../operations/run.js";
import { wholeNumber } from "../options/parse.js";
import { MAX_SHARDS } from "../options/request.js";
import { EXIT, InputError } from "../util/errors.js";
import { plural } from "../util/format.js";
import type { Cli } from "./context.js";
import { showProgress } from "./display.js";

interface Flags {
  resume?: string;
  shard: string;
  json?: boolean;
  allowLocalAgents?: boolean;
}

export async function runShardCommand(cli: Cli, command: Command): Promise<void> {
  const { resume, shard, allowLocalAgents, json, ...others } = command.opts<Flags>();
  if (!resume || command.args.length > 0) {
    throw new InputError(
      '--shard: takes its plan from --resume RUN alone. Store one with "bench plan BENCHMARK --save".',
    );
  }
  const extra = command.options.find((option) => option.attributeName() in others);
  if (extra) {
    throw new InputError(`${extra.long}: a shard follows the stored plan. Leave it out.`);
  }
  const index = wholeNumber(1, MAX_SHARDS)(shard, "--shard");
  const { runId, left } = await runStoredShard(cli.host, resume, index, {
    resume: { allowLocalAgents },
    reporter: (start) => showProgress(cli, start),
  });
  cli.printResult(
    { runId, shard: index, left },
    `Shard ${index} has ${left > 0 ? `${plural(left, "trial")} left` : "finished"}.`,
  );
  cli.host.log.info(`After the last shard: bench conclude ${runId}`);
  if (left > 0) process.exitCode = EXIT.incomplete;
}
