import { CommanderError } from "commander";
import { EXIT, exitCodeOf, isUserError, messageOf } from "../util/errors.js";
import { createRedactor, secretsIn, type Redactor } from "../records/redact/index.js";
import { inert } from "../util/text.js";
import type { Cli } from "./context.js";
import { createProgram } from "./program.js";

export async function main(): Promise<void> {
  const cli = terminal();
  const fail = (error: unknown): void => {
    const stack = error instanceof Error ? error.stack : undefined;
    cli.host.log.info(isUserError(error) ? `Error: ${error.message}` : (stack ?? String(error)));
    process.exitCode = exitCodeOf(error);
  };
  // Node would print it unredacted, and exit as a failed gate does.
  process.on("uncaughtException", (error) => {
    fail(error);
    process.exit();
  });
  // A plugin's stray promise is no reason to drop trials in flight.
  process.on("unhandledRejection", (error) => cli.host.log.warn(messageOf(error)));
  // Nor is a reader that has seen enough, such as `head`, and closes the pipe.
  const streams = [process.stdout, process.stderr];
  for (const stream of streams) stream.on("error", () => {});
  try {
    await createProgram(cli).parseAsync();
  } catch (error) {
    if (!(error instanceof CommanderError)) fail(error);
    else process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  }
  // Work that was given up on must not hold the process open.
  await Promise.all(streams.map((stream) => new Promise((flushed) => stream.write("", flushed))));
  process.exit();
}

function terminal(): Cli {
  let names: string[] = [];
  let redactor: Redactor | undefined;
  let wrap = (write: () => void): void => write();
  const say = (message: string): void => {
    redactor ??= createRedactor({ secrets: secretsIn(process.env, names) });
    const text = inert(redactor.text(message));
    wrap(() => void process.stderr.write(`${text}\n`));
  };
  return {
    host: {
      env: process.env,
      cwd: process.cwd(),
      log: { info: say, warn: (message) => say(`Warning: ${message}`) },
    },
    print: (text) => void process.stdout.write(`${text.trimEnd()}\n`),
    maskVariables(more) {
      names = [...names, ...more];
      redactor = undefined;
    },
    aroundMessages: (given) => (wrap = given),
  };
}
