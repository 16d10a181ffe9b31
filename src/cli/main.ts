import { CommanderError } from "commander";
import { createMasking, explain, runToExit } from "../driver/process.js";
import { EXIT, exitCodeOf, isUserError } from "../util/errors.js";
import type { Cli } from "./context.js";
import { createProgram } from "./program.js";
import { escapeControls } from "../util/text.js";

export async function main(): Promise<void> {
  const cli = terminal();
  const fail = (error: unknown): void => {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
      return;
    }
    cli.host.log.info(`${isUserError(error) ? "Error: " : ""}${explain(error)}`);
    process.exitCode = exitCodeOf(error);
  };
  await runToExit(cli.host.log, fail, async () => void (await createProgram(cli).parseAsync()));
}

function terminal(): Cli {
  const { forLog, maskVariables } = createMasking(process.env);
  let wrap = (write: () => void): void => write();
  const say = (message: string): void =>
    wrap(() => void process.stderr.write(`${forLog(message)}\n`));
  const cli: Cli = {
    host: {
      env: process.env,
      cwd: process.cwd(),
      log: { info: say, warn: (message) => say(`Warning: ${message}`) },
      maskVariables,
    },
    print: (text) => void process.stdout.write(`${escapeControls(text).trimEnd()}\n`),
    printResult(data, text) {
      if (cli.json) cli.print(JSON.stringify(data, null, 2));
      else if (text !== null) cli.print(text);
    },
    json: false,
    aroundMessages: (given) => (wrap = given),
  };
  return cli;
}
