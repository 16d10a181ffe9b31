/** Puts the run's settings on a command, and reads them back. */
import type { Command } from "commander";
import type { Flag } from "../plan/flags.js";
import type { RunOptions } from "../plan/options.js";
import { collect } from "./context.js";

export function addFlags(command: Command, flags: Flag[]): Command {
  for (const { name, value, description, repeatable } of flags) {
    const spelled = value ? `--${name} <${value}>` : `--${name}`;
    if (repeatable) command.option(spelled, `${description}; repeatable`, collect);
    else if (value?.includes(",")) command.option(spelled, description, collect);
    else command.option(spelled, description);
  }
  return command;
}

export async function runOptionsOf(command: Command): Promise<RunOptions> {
  const { parseRunOptions } = await import("../plan/options.js");
  return parseRunOptions((name) => {
    const option = command.options.find(({ long }) => long === `--${name}`);
    const value: unknown = option && command.getOptionValue(option.attributeName());
    return value === undefined ? undefined : [value].flat().join("\n");
  });
}
