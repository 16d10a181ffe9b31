import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../../util/errors.js";
import type { Cli, Register } from "../context.js";

const TRENDS = { format: "kernel-benchmarks/trends", version: 1 } as const;

interface Options {
  dir?: string;
  json?: boolean;
}

export const register: Register = (program, cli) => {
  program
    .command("history")
    .description("Show how the differences between arms moved from run to run")
    .argument("[benchmark]", "the benchmark to show (default: all that have a history)")
    .option("--dir <dir>", "the folder of history entries (default: runs/history)")
    .option("--json", "print JSON")
    .action((benchmark: string | undefined, options: Options) => show(cli, benchmark, options));
};

async function show(
  { host, print }: Cli,
  benchmark: string | undefined,
  options: Options,
): Promise<void> {
  const history = await import("../../operations/history.js");
  const dir = options.dir ? resolve(host.cwd, options.dir) : history.localHistoryDir(host.cwd);
  if (options.dir && !existsSync(dir)) {
    throw new InputError(`--dir ${options.dir}: no such folder. Check the path.`);
  }
  const known = history.benchmarksWithHistory(dir);
  const where = options.dir ?? "runs/history";
  if (benchmark && known.length > 0 && !known.includes(benchmark)) {
    const { suggest } = await import("../../util/suggest.js");
    throw new InputError(`${where} has no history of "${benchmark}". ${suggest(benchmark, known)}`);
  }
  const trends = known
    .filter((name) => !benchmark || name === benchmark)
    .map((name) => history.readTrend(dir, name));
  if (options.json) print(JSON.stringify({ ...TRENDS, trends }, null, 2));
  else if (trends.length > 0) print(trends.map(history.renderTrend).join("\n"));
  else print(`No history in ${where}. Each run leaves an entry, as <benchmark>/<run id>.json.`);
}
