import { Command } from "commander";
import { InputError } from "../util/errors.js";
import { packageVersion } from "../util/paths.js";
import { register as check } from "./commands/check.js";
import { register as conclude } from "./commands/conclude.js";
import { register as doctor } from "./commands/doctor.js";
import { register as exportRecords } from "./commands/export.js";
import { register as gate } from "./commands/gate.js";
import { register as history } from "./commands/history.js";
import { register as init } from "./commands/init.js";
import { register as judge } from "./commands/judge.js";
import { register as list } from "./commands/list.js";
import { register as plan } from "./commands/plan.js";
import { register as prepare } from "./commands/prepare.js";
import { register as publish } from "./commands/publish.js";
import { register as pull } from "./commands/pull.js";
import { register as replay } from "./commands/replay.js";
import { register as report } from "./commands/report.js";
import { register as run } from "./commands/run.js";
import { register as runs } from "./commands/runs.js";
import { register as show } from "./commands/show.js";
import { register as sweep } from "./commands/sweep.js";
import type { Cli } from "./context.js";
import { addFlags } from "./flags.js";

const BEFORE_A_RUN = [init, list, doctor, check, prepare, plan];
const AFTER_A_RUN = [
  runs,
  pull,
  conclude,
  report,
  show,
  replay,
  exportRecords,
  gate,
  judge,
  publish,
  history,
  sweep,
];

export function createProgram(cli: Cli): Command {
  const program = new Command("bench")
    .description("Run AI agents on real websites under several arms, and compare the arms.")
    .version(packageVersion(), "-V, --version", "print the version")
    .exitOverride()
    .hook("preAction", (_, command) => refuseEmptyFlags(command))
    .addHelpText(
      "after",
      "\nExit codes: 0 done or gate passed; 1 gate failed or faulty task; 2 bad input or failed preflight;\n" +
        "3 incomplete run or inconclusive gate.",
    );
  for (const register of [...BEFORE_A_RUN, run, ...AFTER_A_RUN]) register(program, cli);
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
