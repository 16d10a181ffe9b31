/** `mcp-launch [FOLDER]`: starts the arm's stdio server. FOLDER is where it is installed. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { commandLine } from "../../../src/programs/lib/launch.js";
import { runMain } from "../../../src/programs/lib/task.js";
import type { Program } from "../../../src/index.js";
import { readLaunch } from "./lib/read-launch.js";

runMain(async () => {
  const { launch, values } = readLaunch<Program>();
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
