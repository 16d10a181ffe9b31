/** The commands that look into a run's trials. */
import { once } from "node:events";
import type { Command } from "commander";
import { wholeNumber } from "../../options/parse.js";
import type { TrialChoice } from "../../records/pick.js";
import { EXIT } from "../../util/errors.js";
import type { Register } from "../context.js";
import { requestOf } from "../flags.js";

interface TrialFlags {
  arm?: string;
  attempt?: string;
}

function addTrialChoice(command: Command): Command {
  return command
    .argument("<run>", "A run's id, latest, or a run's folder")
    .argument("<task>", "a task's id")
    .option("--arm <NAME>", "The trial's arm (default: the first that did not succeed)")
    .option("--attempt <N>", "The trial's attempt (default: the first that did not succeed)");
}

function trialChoiceOf(task: string, flags: TrialFlags): TrialChoice {
  const attempt = flags.attempt && wholeNumber(1, 10_000)(flags.attempt.trim(), "--attempt");
  return { task: task.trim(), arm: flags.arm?.trim(), attempt: attempt || undefined };
}

export const show: Register = (command, { host, printResult }) =>
  addTrialChoice(command)
    .description("Show one trial: why it failed, its checks, its calls and its files")
    .option("--full", "Prints each call's arguments and result whole")
    .action(async (run: string, task: string, flags: TrialFlags & { full?: boolean }) => {
      const { showTrial } = await import("../../operations/show.js");
      const request = { run, ...trialChoiceOf(task, flags), full: flags.full };
      const { fields, text } = showTrial(host, request);
      printResult(fields, text);
    });

export const replay: Register = (command, cli) =>
  addTrialChoice(command)
    .description("Play a trial's tool calls again against today's toolset, with no model")
    .action(async (run: string, task: string, flags: TrialFlags) => {
      const { replayTrial } = await import("../../operations/replay.js");
      const choice = trialChoiceOf(task, flags);
      const request = requestOf(command);
      const { comparison, text } = await replayTrial(cli.host, { run, ...choice, request });
      cli.printResult(comparison, text);
      if (comparison.fault) process.exitCode = EXIT.incomplete;
    });

export const view: Register = (command, cli) =>
  command
    .description("Serve the viewer on this machine: all runs, live while one goes")
    .argument("[run]", "A run's id, latest, or a run's folder (default: the list of runs)")
    .option("--port <N>", "The port to listen on (default: a free one)")
    .action(async (run: string | undefined, flags: { port?: string }) => {
      const port = flags.port ? wholeNumber(0, 65_535)(flags.port.trim(), "--port") : undefined;
      const { serveViewer } = await import("../../operations/view/index.js");
      const { url, close } = await serveViewer(cli.host, { run, port });
      const stopped = Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(process, signal)));
      cli.printResult({ url }, url);
      cli.host.log.info("Open that address in a browser. Press Ctrl-C to stop.");
      await stopped;
      close();
    });
