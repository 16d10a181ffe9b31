import type { Command } from "commander";
import type { GateResult } from "../../analysis/gate/result.js";
import { parseOptions, type Options } from "../../options/option.js";
import { parseList } from "../../options/parse.js";
import { REQUEST } from "../../options/request.js";
import { GATE, optionsIn } from "../../options/table.js";
import { EXIT, InputError } from "../../util/errors.js";
import type { Cli, Register } from "../context.js";
import { collect, flagsOf, formatOption, requestOf } from "../flags.js";

const EXIT_CODES = { pass: EXIT.done, fail: EXIT.gateFailed, inconclusive: EXIT.incomplete };

const namesOf = (rows?: Options): string[] =>
  optionsIn(["bench gate"], rows).map(({ name }) => name);

/** The flags that each form of the command takes. */
const FORMS = {
  "bench gate BENCHMARK": [...namesOf(), "restart"],
  "bench gate --resume RUN": [
    ...namesOf(REQUEST).filter((name) => name !== "score" && name !== "attempts"),
    "resume",
  ],
  "bench gate RUN": ["tools", "margin", "score"],
  "bench gate --base --head": ["base", "head", "tools", "margin", "score"],
};

type Flags = Partial<Record<"resume" | "base" | "head" | "score", string>> & {
  tools?: string[];
  restart?: boolean;
  format: "text" | "markdown" | "json";
};

const USAGE =
  "Give BENCHMARK with --arm and --base-ref to run a gate, RUN to judge one again, or --base and --head to judge two job directories.";

function checkForm(command: Command, form: keyof typeof FORMS): void {
  const stray = command.options.find(
    (option) =>
      command.getOptionValueSource(option.attributeName()) === "cli" &&
      ![...FORMS[form], "format", "json"].includes(option.name()),
  );
  if (stray) throw new InputError(`--${stray.name()}: does not go with "${form}". Leave it out.`);
}

async function runOrJudge(
  cli: Cli,
  target: string | undefined,
  command: Command,
): Promise<GateResult> {
  const flags = command.opts<Flags>();
  const { resume, base, head, score } = flags;
  const given = flagsOf(command);
  const { arm, baseRef, headRef, refArg, margin, replay } = parseOptions(GATE, given);
  if ((target && arm && baseRef) || (resume && !target)) {
    checkForm(command, target ? "bench gate BENCHMARK" : "bench gate --resume RUN");
    const { resumeGate, runGate } = await import("../../operations/gate.js");
    const { showProgress } = await import("../display.js");
    const request = requestOf(command);
    const reporter = showProgress(cli);
    if (!target || !arm || !baseRef) return resumeGate(cli.host, resume!, request, reporter);
    const revisions = { base: baseRef, head: headRef, named: refArg, local: false };
    const asked = { benchmark: target, arm, request, margin, replay, spell: given.spell };
    return runGate(cli.host, { ...asked, revisions, restart: flags.restart }, reporter);
  }
  const trials = target ? { run: target } : base && head ? { base, head } : null;
  if (!trials || arm || baseRef) throw new InputError(USAGE);
  checkForm(command, target ? "bench gate RUN" : "bench gate --base --head");
  const { judgeTrials } = await import("../../operations/gate.js");
  const tools = flags.tools && parseList(flags.tools.join(","), "--tools");
  return judgeTrials(cli.host, { trials, tools, margin, score });
}

export const gate: Register = (command, cli) =>
  command
    .description(
      "Gate a change to an agent, its tools or a site: exits 0 for a pass, 1 for a fail, 3 when inconclusive",
    )
    .argument("[BENCHMARK|RUN]", "A benchmark to run the gate on, or a stored run to judge again")
    .option("--restart", "Starts afresh, where the same command left a gate unfinished")
    .option("--resume <RUN>", "Goes on with an unfinished gate")
    .option("--base <JOB_DIR>", "Finished trials without the change")
    .option("--head <JOB_DIR>", "Finished trials with the change")
    .option(
      "--tools <a,b>",
      "For finished trials: the changed tools (default: the gate's own, or every tool called)",
      collect,
    )
    .addOption(formatOption(["text", "markdown", "json"]))
    .action(async (target: string | undefined, { format }: Flags) => {
      const result = await runOrJudge(cli, target, command);
      const { gateText, renderGate } = await import("../../report/gate.js");
      if (format === "json") cli.print(`${JSON.stringify(result, null, 2)}\n`);
      else cli.print(format === "text" ? `${gateText(result)}\n` : renderGate(result));
      process.exitCode = EXIT_CODES[result.verdict];
    });
