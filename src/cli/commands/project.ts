/** The commands that set up a project and look it over. */
import type { InitFlags } from "../../operations/init/choices.js";
import { EXIT } from "../../util/errors.js";
import { plural } from "../../util/format.js";
import type { Register } from "../context.js";
import { requestOf } from "../flags.js";

export const init: Register = (command, { host, printResult }) =>
  command
    .description("Write a benchmark of your own: two arms, tasks and three workflows")
    .option(
      "--agent <basic|command|codex|claude-code>",
      "The agent of both arms (default: claude-code, or basic with --server or --site)",
    )
    .option(
      "--env <kernel|docker|local>",
      "Where trials run (default: kernel, or local for basic and command)",
    )
    .option("--server <command>", "Compare the MCP server that this starts with Playwright MCP")
    .option("--site <folder>", "Compare your own site without and with its WebMCP tools")
    .action(async ({ agent, env, site, server }: InitFlags) => {
      const { initProject } = await import("../../operations/init/index.js");
      const { fields, text } = initProject(host.cwd, { agent, env, site, server }, host.env);
      printResult(fields, text);
    });

export const list: Register = (command, { host, printResult }) =>
  command
    .description("List benchmarks and arms, or one benchmark's arms and tasks")
    .argument("[benchmark]")
    .action(async (benchmark: string | undefined) => {
      const { listBenchmark, listCatalog, renderListing } =
        await import("../../operations/list.js");
      const { listing, faults } = benchmark
        ? { listing: await listBenchmark(host, benchmark, requestOf(command)), faults: [] }
        : listCatalog(host);
      printResult(listing, renderListing(listing));
      for (const fault of faults) host.log.warn(`Not listed: ${fault}`);
      if (faults.length > 0) process.exitCode = EXIT.badInput;
    });

export const doctor: Register = (command, cli) =>
  command
    .description("Check tools, and a benchmark's files and credentials; spends nothing")
    .argument("[benchmark]")
    .option("--live", "Also run each arm's image, or a bare one, in a Kernel browser's VM (paid)")
    .action(async (benchmark: string | undefined, { live }: { live?: boolean }) => {
      const { runDoctor } = await import("../../operations/doctor.js");
      const checks: object[] = [];
      const healthy = await runDoctor(
        cli.host,
        { benchmark, live },
        requestOf(command),
        (line, check) => (cli.json ? void checks.push(check) : cli.print(line)),
      );
      cli.printResult({ ok: healthy, checks }, null);
      if (!healthy) process.exitCode = EXIT.badInput;
    });

export const check: Register = (command, cli) =>
  command
    .description(
      "Test the tasks with no model: doing nothing must fail, and each solution must pass",
    )
    .argument("<benchmark>")
    .action(async (benchmark: string) => {
      const { checkTasks, exitCodeOfCheck } = await import("../../operations/check.js");
      const { checkText } = await import("../../report/check.js");
      const report = await checkTasks(cli.host, benchmark, requestOf(command));
      cli.printResult(report, checkText(report));
      process.exitCode = exitCodeOfCheck(report);
    });

export const prepare: Register = (command, { host, printResult }) =>
  command
    .description("Write a benchmark's Harbor tasks to DIR/<arm>/<task id>/")
    .argument("<benchmark>")
    .requiredOption("--out <DIR>", "Where to write them")
    .action(async (benchmark: string, { out }: { out: string }) => {
      const { prepareBenchmark } = await import("../../operations/prepare.js");
      const { tasks, arms } = await prepareBenchmark(host, benchmark, requestOf(command), out);
      printResult(
        { out, tasks: tasks.length, arms: arms.length },
        `Prepared ${plural(tasks.length, "task")} under ${plural(arms.length, "arm")} in ${out}`,
      );
    });
