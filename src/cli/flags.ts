/** Puts the table's options on the commands, and reads them back. */
import { Option, type Command } from "commander";
import type { RunRequest } from "../formats/request.js";
import { parseOptions, type Given } from "../options/option.js";
import { REQUEST } from "../options/request.js";
import { optionsIn, parseExtras, type Extras } from "../options/table.js";
import { InputError } from "../util/errors.js";

/** For the commands that read a finished run. */
export const SCORE_OPTION = [
  "--score <NAME>",
  "The score that decides: checked, claimed, judge or a reward key (default: the run's)",
] as const;

/** The first format is the default. */
export function formatOption(formats: string[]): Option {
  return new Option("--format <format>", "What to print").choices(formats).default(formats[0]);
}

/** Collects the values of a repeatable flag. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Where a command has `--format`, `--json` stands for `--format json`. */
export function wantsJson(command: Command): boolean {
  const { json, format } = command.opts<{ json?: boolean; format?: string }>();
  if (json && format !== undefined) {
    if (format !== "json" && command.getOptionValueSource("format") === "cli") {
      throw new InputError(`--json: does not go with --format ${format}. Leave one out.`);
    }
    command.setOptionValue("format", "json");
  }
  return json === true || format === "json";
}

export function addFlags(command: Command): void {
  command.option("--json", "Print JSON, and nothing else on stdout");
  for (const { name, value, description, repeatable } of optionsIn([`bench ${command.name()}`])) {
    const spelled = value ? `--${name} <${value}>` : `--${name}`;
    if (repeatable) command.option(spelled, `${description}; repeatable`, collect);
    else if (value?.includes(",")) command.option(spelled, description, collect);
    else command.option(spelled, description);
  }
}

export function flagsOf(command: Command): Given {
  return {
    read(name) {
      const option = command.options.find(({ long }) => long === `--${name}`);
      const value: unknown = option && command.getOptionValue(option.attributeName());
      return value === undefined ? undefined : [value].flat().join("\n");
    },
    spell: (name) => `--${name}`,
  };
}

export const requestOf = (command: Command): RunRequest => parseOptions(REQUEST, flagsOf(command));

export const extrasOf = (command: Command): Extras => parseExtras(flagsOf(command));
