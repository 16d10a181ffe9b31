import type { Command } from "commander";
import type { Host } from "../util/host.js";

/** What a command gets. Write results with `print`, and messages with `host.log` (stderr). */
export interface Cli {
  host: Host;
  print(text: string): void;
  /** Prints `data` when the command was given `--json`, and `text` otherwise. */
  printResult(data: unknown, text: string | null): void;
  /** Set from the command's flags before its action runs. */
  json: boolean;
  /** Wraps the writing of each message, so that progress bars can be cleared and drawn again. */
  aroundMessages(wrap: (write: () => void) => void): void;
}

/**
 * Defines a command. Its action sets `process.exitCode` when that is not 0, and loads
 * the core with `await import()`, so that `bench --help` stays quick.
 */
export type Register = (command: Command, cli: Cli) => unknown;
