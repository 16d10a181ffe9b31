/** `mcp-launch [FOLDER]`: serves the arm's MCP server on stdio. FOLDER is where it is installed. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { commandLine, expand, expandValues } from "../../../src/programs/lib/launch.js";
import { connection, runMain, taskFile } from "../../../src/programs/lib/task.js";
import { BROWSER_VARIABLES, LAUNCH_FILE, type Launch } from "../launch.js";

runMain(async () => {
  const launch = JSON.parse(readFileSync(taskFile(LAUNCH_FILE), "utf8")) as Launch;
  const browser = Object.entries(BROWSER_VARIABLES).map(
    ([name, field]) => [name, connection()[field]] as const,
  );
  const values = { ...process.env, ...Object.fromEntries(browser) };
  if ("url" in launch) {
    // The SDK takes a while to load, which a server on stdio need not wait for.
    const { relay } = await import("../../../src/programs/lib/relay.js");
    return relay(expand(launch.url, values), expandValues(launch.headers, values));
  }

  const { file, args, ...place } = commandLine(launch, process.argv[2], process.env, values);
  const server = spawn(file, args, { ...place, stdio: "inherit" });
  for (const signal of ["SIGTERM", "SIGINT"] as const)
    process.on(signal, () => server.kill(signal));
  const [code] = (await once(server, "exit").catch((error: Error) => {
    throw new Error(
      `Cannot start "${launch.command}" (${error.message}). Check toolset_args.command.`,
    );
  })) as [number | null];
  process.exit(code ?? 1);
});
