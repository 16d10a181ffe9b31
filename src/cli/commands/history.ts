import { Option } from "commander";
import type { Cli, Register } from "../context.js";
import { SCORE_OPTION } from "../flags.js";

const TRENDS = { format: "kernel-benchmarks/trends", version: 1 } as const;
const FORMATS = ["markdown", "json", "html"] as const;

interface Options {
  dir?: string;
  format: (typeof FORMATS)[number];
  score?: string;
}

export const register: Register = (program, cli) => {
  program
    .command("history")
    .description("Show how the differences between arms moved from run to run")
    .argument("[benchmark]", "the benchmark to show (default: all that have a history)")
    .option("--dir <dir>", "The folder of history entries (default: runs/history)")
    .addOption(
      new Option("--format <format>", "What to print").choices(FORMATS).default("markdown"),
    )
    .addOption(new Option("--json", "The same as --format json").implies({ format: "json" }))
    .option(...SCORE_OPTION)
    .action((benchmark: string | undefined, options: Options) => show(cli, benchmark, options));
};

async function show(
  { host, print }: Cli,
  benchmark: string | undefined,
  options: Options,
): Promise<void> {
  const { historyPage, listTrends } = await import("../../operations/history.js");
  const { renderTrend } = await import("../../report/markdown/history.js");
  const trends = listTrends(host, benchmark, options.dir, options.score);
  const where = options.dir ?? "runs/history";
  if (options.format === "html") print(await historyPage(trends));
  else if (options.format === "json") print(JSON.stringify({ ...TRENDS, trends }, null, 2));
  else if (trends.length > 0) print(trends.map(renderTrend).join("\n"));
  else print(`No history in ${where}. Each run leaves an entry, as <benchmark>/<run id>.json.`);
}
