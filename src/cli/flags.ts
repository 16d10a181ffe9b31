/** Puts the run's settings on a command, and reads them back. */
import { SCORES } from "../formats/checks.js";
import type { Command } from "commander";
import type { Extras } from "../results/conclude.js";
import { InputError } from "../util/errors.js";
import type { Flag } from "../plan/flags.js";
import type { RunRequest } from "../formats/request.js";
import { collect } from "./context.js";

export const EXTRA_FLAGS: Flag[] = [
  {
    name: "judge",
    description: "Has a model grade the finished trials again, as bench judge does",
  },
  {
    name: "judge-model",
    value: "provider/name",
    description: "The judge (default: that of bench judge)",
  },
  { name: "publish", description: "Publishes the run to Braintrust, as bench publish does" },
];

/** For the commands that read a finished run. */
export const SCORE_OPTION = [
  "--score <NAME>",
  "The score that decides: checked, claimed, judge or a reward key (default: the run's)",
] as const;

export function extrasOf(command: Command): Extras {
  const { judge, judgeModel, publish } = command.opts<Extras>();
  if (judgeModel && !judge && command.getOptionValue("score") !== SCORES.judge) {
    throw new InputError("--judge-model: has no effect alone. Add --judge, or remove it.");
  }
  return { judge, judgeModel, publish };
}

export function addFlags(command: Command, flags: Flag[]): Command {
  for (const { name, value, description, repeatable } of flags) {
    const spelled = value ? `--${name} <${value}>` : `--${name}`;
    if (repeatable) command.option(spelled, `${description}; repeatable`, collect);
    else if (value?.includes(",")) command.option(spelled, description, collect);
    else command.option(spelled, description);
  }
  return command;
}

export async function requestOf(command: Command): Promise<RunRequest> {
  const { parseRequest } = await import("../plan/options.js");
  return parseRequest((name) => {
    const option = command.options.find(({ long }) => long === `--${name}`);
    const value: unknown = option && command.getOptionValue(option.attributeName());
    return value === undefined ? undefined : [value].flat().join("\n");
  });
}
