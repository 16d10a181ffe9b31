/** `mcp-launch [FOLDER]`: serves the arm's MCP server on stdio. FOLDER is where it is installed. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { connection, runMain, taskFile } from "../../../src/programs/lib/task.js";
import { BROWSER_VARIABLES, LAUNCH_FILE, PLACEHOLDER, type Launch } from "../launch.js";
import { relay } from "../../../src/programs/lib/relay.js";

runMain(async () => {
  const launch = JSON.parse(readFileSync(taskFile(LAUNCH_FILE), "utf8")) as Launch;
  if ("url" in launch) return relay(expand(launch.url), expandValues(launch.headers));

  const folder = process.argv[2];
  const bin = folder ? [join(folder, "node_modules/.bin")] : [];
  const PATH = [...bin, process.env.PATH].join(delimiter);
  const locate = (word: string): string =>
    folder && launch.inWorkdir && isFile(join(folder, word)) ? join(folder, word) : word;
  const server = spawn(locate(launch.command), launch.args.map(locate).map(expand), {
    cwd: launch.inWorkdir ? undefined : folder,
    env: { ...process.env, PATH, ...expandValues(launch.env) },
    stdio: "inherit",
  });
  for (const signal of ["SIGTERM", "SIGINT"] as const)
    process.on(signal, () => server.kill(signal));
  const [code] = (await once(server, "exit").catch((error: Error) => {
    throw new Error(
      `Cannot start "${launch.command}" (${error.message}). Check toolset_args.command.`,
    );
  })) as [number | null];
  process.exit(code ?? 1);
});

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function expand(text: string): string {
  return text.replace(PLACEHOLDER, (_whole, name: string) => {
    const field = BROWSER_VARIABLES[name as keyof typeof BROWSER_VARIABLES];
    const value = field ? connection()[field] : process.env[name];
    if (!value) throw new Error(`${name} is not set in the task.`);
    return value;
  });
}

function expandValues(table: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, expand(value)]));
}
