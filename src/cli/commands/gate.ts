import { Option, type Command } from "commander";
import type { GateResult } from "../../analysis/gate/result.js";
import type { Plan } from "../../formats/plan.js";
import type { Display } from "../../operations/run.js";
import { parseMargin } from "../../operations/gate/margin.js";
import { RUN_FLAGS } from "../../plan/flags.js";
import { EXIT, InputError } from "../../util/errors.js";
import type { Cli, Register } from "../context.js";
import { addFlags, requestOf } from "../flags.js";

const EXIT_CODES = { pass: EXIT.done, fail: EXIT.gateFailed, inconclusive: EXIT.incomplete };

const OWN_FLAGS = [
  { name: "arm", value: "NAME", description: "With BENCHMARK: the arm to run at both commits" },
  { name: "base-ref", value: "REF", description: "With BENCHMARK: the ref without the change" },
  {
    name: "head-ref",
    value: "REF",
    description: "The ref with the change (default: the working tree)",
  },
  {
    name: "ref-arg",
    value: "ARG",
    description: "The toolset arg that holds the commit, if the arm has several",
  },
  { name: "attempts", value: "N", description: "Attempts per task in the first wave (default: 4)" },
  { name: "restart", description: "Starts afresh, where the same command left a gate unfinished" },
  { name: "resume", value: "RUN", description: "Goes on with an unfinished gate" },
  { name: "base", value: "JOB_DIR", description: "Finished trials without the change" },
  { name: "head", value: "JOB_DIR", description: "Finished trials with the change" },
  {
    name: "tools",
    value: "a,b",
    description:
      "For finished trials: the changed tools (default: the gate's own, or every tool called)",
  },
  {
    name: "margin",
    value: "PERCENT",
    description: "A slowdown under this does not fail (default: 10 from five tasks up, else 0)",
  },
];
/** The flags of `bench run` that a gate takes too. */
const SHARED = [
  ...["tasks", "suite-arg", "toolset-arg", "env", "browser", "base-image", "score"],
  ...["concurrency", "max-browsers", "deadline", "max-cost", "shards", "durations", "retries"],
  ...["creates-per-minute", "allow-local-agents"],
];

/** The flags that each form of the command takes. */
const FORMS = {
  "bench gate BENCHMARK": [
    ...SHARED,
    "arm",
    "base-ref",
    "head-ref",
    "ref-arg",
    "attempts",
    "restart",
    "margin",
  ],
  "bench gate --resume RUN": [...SHARED.filter((name) => name !== "score"), "resume"],
  "bench gate RUN": ["tools", "margin", "score"],
  "bench gate --base --head": ["base", "head", "tools", "margin", "score"],
};

type Flags = Partial<
  Record<
    "arm" | "baseRef" | "headRef" | "refArg" | "resume" | "base" | "head" | "margin" | "score",
    string
  >
> & { tools?: string[]; restart?: boolean; format: "markdown" | "json" };

const USAGE =
  "Give BENCHMARK with --arm and --base-ref to run a gate, RUN to judge one again, or --base and --head to judge two job directories.";

function checkForm(command: Command, form: keyof typeof FORMS): void {
  const stray = command.options.find(
    (option) =>
      command.getOptionValueSource(option.attributeName()) === "cli" &&
      ![...FORMS[form], "format"].includes(option.name()),
  );
  if (stray) throw new InputError(`--${stray.name()}: does not go with "${form}". Leave it out.`);
}

async function reachResult(
  cli: Cli,
  target: string | undefined,
  command: Command,
): Promise<GateResult> {
  const flags = command.opts<Flags>();
  const { arm, baseRef, resume, base, head, score } = flags;
  const { parseList } = await import("../../plan/options.js");
  const margin = parseMargin(flags.margin, "--margin");
  if ((target && arm && baseRef) || (resume && !target)) {
    checkForm(command, target ? "bench gate BENCHMARK" : "bench gate --resume RUN");
    const { resumeGate, runGate } = await import("../../operations/gate/run.js");
    const { showProgress } = await import("../progress.js");
    const request = await requestOf(command);
    const watch = (plan: Plan): Display => showProgress(cli, plan);
    if (!target || !arm || !baseRef) return resumeGate(cli, resume!, request, watch);
    const revisions = { base: baseRef, head: flags.headRef, named: flags.refArg, local: false };
    const spell = (name: string): string => `--${name}`;
    const gate = { benchmark: target, arm, request, margin, spell, revisions };
    return runGate(cli, { ...gate, restart: flags.restart }, watch);
  }
  const trials = target ? { run: target } : base && head ? { base, head } : null;
  if (!trials || arm || baseRef) throw new InputError(USAGE);
  checkForm(command, target ? "bench gate RUN" : "bench gate --base --head");
  const { judgeTrials } = await import("../../operations/gate/judge.js");
  const tools = flags.tools && parseList(flags.tools.join(","), "--tools");
  return judgeTrials(cli.host, { trials, tools, margin, score });
}

export const register: Register = (program, cli) => {
  const command = program
    .command("gate")
    .description(
      "Gate a change to a toolset: exits 0 for a pass, 1 for a fail, 3 when inconclusive",
    )
    .argument("[BENCHMARK|RUN]", "A benchmark to run the gate on, or a stored run to judge again");
  addFlags(command, [...OWN_FLAGS, ...RUN_FLAGS.filter(({ name }) => SHARED.includes(name))])
    .addOption(
      new Option("--format <format>", "What to print")
        .choices(["markdown", "json"])
        .default("markdown"),
    )
    .action(async (target: string | undefined, { format }: Flags) => {
      const result = await reachResult(cli, target, command);
      const { renderGate } = await import("../../report/markdown/gate.js");
      cli.print(format === "json" ? `${JSON.stringify(result, null, 2)}\n` : renderGate(result));
      process.exitCode = EXIT_CODES[result.verdict];
    });
};
