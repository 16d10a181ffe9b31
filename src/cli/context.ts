import type { Command } from "commander";
import type { Host } from "../util/host.js";

/** What a command gets. Write results with `print`, and messages with `host.log` (stderr). */
export interface Cli {
  host: Host;
  print(text: string): void;
  /** Lets a live display step aside while a message is written. */
  aroundMessages(wrap: (write: () => void) => void): void;
}

/**
 * Adds a command to the program. Its action sets `process.exitCode` when that is not 0, and loads
 * the core with `await import()`, so that `bench --help` stays quick.
 */
export type Register = (program: Command, cli: Cli) => void;

/** Collects the values of a repeatable flag. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
