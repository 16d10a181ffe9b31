import { CommanderError } from "commander";
import { BenchError, EXIT, exitCodeOf } from "../errors.js";
import { createRedactor, secretsIn, type Redactor } from "../records/redact/index.js";
import { inert } from "../util/text.js";
import type { Cli } from "./context.js";
import { createProgram } from "./program.js";

export async function main(): Promise<void> {
  const cli = terminal();
  // A reader that has seen enough, such as `head`, closes the pipe. That must not end a run.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  try {
    await createProgram(cli).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
      return;
    }
    const stack = error instanceof Error ? error.stack : undefined;
    cli.host.log.info(
      error instanceof BenchError ? `Error: ${error.message}` : (stack ?? String(error)),
    );
    process.exitCode = exitCodeOf(error);
  }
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
