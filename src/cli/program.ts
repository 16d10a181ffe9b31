import { Command } from "commander";
import { InputError } from "../util/errors.js";
import { packageVersion } from "../util/paths.js";
import { gate } from "./commands/gate.js";
import { check, doctor, init, list, prepare } from "./commands/project.js";
import { exportRecords, history, judge, publish, pull, report, runs } from "./commands/results.js";
import { conclude, plan, run, sweep } from "./commands/run.js";
import { replay, show, view } from "./commands/trial.js";
import { tune } from "./commands/tune.js";
import type { Cli } from "./context.js";
import { addFlags, wantsJson } from "./flags.js";

/** In the order of `bench --help`. */
const COMMANDS = {
  init,
  list,
  doctor,
  check,
  prepare,
  plan,
  run,
  runs,
  pull,
  conclude,
  report,
  view,
  show,
  replay,
  export: exportRecords,
  gate,
  tune,
  judge,
  publish,
  history,
  sweep,
};

export function createProgram(cli: Cli): Command {
  const program = new Command("bench")
    .description("Run AI agents on real websites under several arms, and compare the arms.")
    .version(packageVersion(), "-V, --version", "print the version")
    .exitOverride()
    .hook("preAction", (_, command) => {
      refuseEmptyFlags(command);
      cli.json = wantsJson(command);
    })
    .addHelpText(
      "after",
      "\nExit codes: 0 done or gate passed; 1 gate failed, regression or faulty task; 2 bad input or failed preflight;\n" +
        "3 incomplete run or inconclusive gate.",
    );
  for (const [name, register] of Object.entries(COMMANDS)) register(program.command(name), cli);
  program.commands.forEach(addFlags);
  return program;
}

/** An unset shell variable must not read as "every task", "no cap" or "a new run". */
function refuseEmptyFlags(command: Command): void {
  for (const option of command.options) {
    const values = [command.getOptionValue(option.attributeName())].flat() as unknown[];
    if (values.some((value) => typeof value === "string" && !value.trim())) {
      throw new InputError(`${option.long}: is empty. Give it a value, or leave it out.`);
    }
  }
}
