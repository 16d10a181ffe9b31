/**
 * `mcp-call-log [--name NAME] [--log FILE] -- COMMAND [ARG...]` runs a stdio MCP server, passes its
 * bytes through unchanged, and logs each tool call. A line is on disk before its bytes move on.
 */
import { spawn } from "node:child_process";
import { existsSync, fstatSync, mkdirSync, openSync, readFileSync, writeSync } from "node:fs";
import { constants } from "node:os";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { recordCalls } from "./lib/call-recorder.js";
import { callLogFile, serverEnvFile } from "./lib/server-files.js";
import { inTask, ROOT, runMain } from "./lib/task.js";

const FOLDERS = { BENCH_TOOLS: inTask("/opt/bench/tools"), BENCH_TASK: inTask("/opt/bench/task") };

runMain(() => {
  const { values, positionals } = parseArgs({
    options: { name: { type: "string", default: "server" }, log: { type: "string" } },
    allowPositionals: true,
  });
  const [command, ...args] = positionals.map((word) =>
    word.replace(/\$(BENCH_TOOLS|BENCH_TASK)\b/g, (_, name: keyof typeof FOLDERS) => FOLDERS[name]),
  );
  if (!command)
    throw new Error("Usage: mcp-call-log [--name NAME] [--log FILE] -- COMMAND [ARG...]");

  const logFile = values.log ?? callLogFile(values.name);
  mkdirSync(dirname(logFile), { recursive: true });
  const log = openSync(logFile, "a");
  // A predecessor that was killed may have left half a line.
  if (fstatSync(log).size > 0 && readFileSync(logFile).at(-1) !== 0x0a) writeSync(log, "\n");
  const recorder = recordCalls((line) => {
    try {
      writeSync(log, `${JSON.stringify(line)}\n`);
    } catch (error) {
      console.error(`mcp-call-log: cannot write ${logFile}: ${String(error)}`);
    }
  });

  const envFile = serverEnvFile(values.name);
  const saved = existsSync(envFile) ? (JSON.parse(readFileSync(envFile, "utf8")) as object) : {};
  const env = { ...process.env, ...saved, ...FOLDERS, BENCH_ROOT: ROOT };
  const server = spawn(command, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  process.stdin.on("data", recorder.fromClient).pipe(server.stdin);
  server.stdout.on("data", recorder.fromServer).pipe(process.stdout);

  // A broken pipe means that the other end has gone.
  server.stdin.on("error", () => {});
  process.stdout.on("error", () => server.kill());
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => server.kill(signal));
  }
  server.on("error", (error) => {
    console.error(`mcp-call-log: cannot start ${command}: ${error.message}`);
    process.exit(127);
  });
  server.on("close", (code, signal) => {
    process.exitCode = code ?? 128 + constants.signals[signal ?? "SIGTERM"];
    process.stdin.destroy();
  });
});
