import { CommanderError } from "commander";
import { BenchError, EXIT, exitCodeOf } from "../errors.js";
import { createProgram } from "./program.js";

export async function main(): Promise<void> {
  const say = (message: string): void => void process.stderr.write(`${message}\n`);
  const log = { info: say, warn: (message: string) => say(`Warning: ${message}`) };
  const host = { env: process.env, log, cwd: process.cwd() };
  const print = (text: string): void => void process.stdout.write(`${text.trimEnd()}\n`);
  try {
    await createProgram({ host, print }).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
      return;
    }
    say(error instanceof BenchError ? `Error: ${error.message}` : String((error as Error).stack));
    process.exitCode = exitCodeOf(error);
  }
}
