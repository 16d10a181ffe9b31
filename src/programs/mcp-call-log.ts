/**
 * `mcp-call-log` runs a stdio MCP server, and logs the tools that it offers, each call, and the end
 * of its stderr. Bytes pass unchanged but for the arm's `[tools]`, and only after their line is on
 * disk. With `--probe`, set-up sees the server's own tools, and they are not logged as the agent's.
 */
import { spawn } from "node:child_process";
import { existsSync, fstatSync, mkdirSync, openSync, readFileSync, writeSync } from "node:fs";
import { constants } from "node:os";
import { dirname } from "node:path";
import type { Readable } from "node:stream";
import { parseArgs } from "node:util";
import { recordCalls } from "./lib/call-recorder.js";
import { startCamera } from "./lib/camera.js";
import { callLogFile, serverEnvFile, stderrFile, toolRulesOf } from "./lib/server-files.js";
import { stderrLog } from "./lib/stderr-log.js";
import { filterTools } from "./lib/tool-filter.js";
import { ADDED_NODE } from "../formats/task-layout.js";
import { inTask, ROOT, runMain } from "./lib/task.js";

const USAGE =
  "mcp-call-log [--name NAME] [--log FILE] [--screenshots] [--probe] -- COMMAND [ARG...]";
/** How long to wait for stderr after a server exits. Its child may hold the pipe open for ever. */
const LAST_WORDS_MS = 200;
const FOLDERS = { BENCH_TOOLS: inTask("/opt/bench/tools"), BENCH_TASK: inTask("/opt/bench/task") };

runMain(() => {
  const { values, positionals } = parseArgs({
    options: {
      name: { type: "string", default: "server" },
      log: { type: "string" },
      screenshots: { type: "boolean" },
      probe: { type: "boolean" },
    },
    allowPositionals: true,
  });
  const [command, ...args] = positionals.map((word) =>
    word.replace(/\$(BENCH_TOOLS|BENCH_TASK)\b/g, (_, name: keyof typeof FOLDERS) => FOLDERS[name]),
  );
  if (!command) throw new Error(`Usage: ${USAGE}`);

  const envFile = serverEnvFile(values.name);
  const saved = existsSync(envFile) ? (JSON.parse(readFileSync(envFile, "utf8")) as object) : {};
  const hasOwnImage = dirname(process.execPath) === ADDED_NODE;
  const path = hasOwnImage && { PATH: `${ADDED_NODE}:${process.env.PATH}` };
  const env = { ...process.env, ...path, ...saved, ...FOLDERS, BENCH_ROOT: ROOT };

  const logFile = values.log ?? callLogFile(values.name);
  mkdirSync(dirname(logFile), { recursive: true });
  const log = openSync(logFile, "a");
  // An earlier process that was killed may have left half a line.
  if (fstatSync(log).size > 0 && readFileSync(logFile).at(-1) !== 0x0a) writeSync(log, "\n");

  const rules = values.probe ? undefined : toolRulesOf(values.name);
  const server = spawn(command, args, { env });
  const takePicture = values.screenshots
    ? startCamera({ PATH: process.env.PATH, BENCH_ROOT: ROOT }).take
    : undefined;
  const filter = rules && filterTools(rules);
  const recorder = recordCalls((line) => {
    if (values.probe) return;
    // After the reply has gone on to the agent.
    if (takePicture && line.event === "result") setImmediate(takePicture, line.id);
    try {
      writeSync(log, `${JSON.stringify(line)}\n`);
    } catch (error) {
      console.error(`mcp-call-log: cannot write ${logFile}: ${String(error)}`);
    }
  }, filter?.hidden);
  const keep = stderrLog(stderrFile(values.name));
  process.stdin.on("data", recorder.fromClient);
  const requests: Readable = filter ? process.stdin.pipe(filter.toServer) : process.stdin;
  const replies: Readable = filter ? server.stdout.pipe(filter.toClient) : server.stdout;
  requests.pipe(server.stdin);
  replies.on("data", recorder.fromServer).pipe(process.stdout);
  server.stderr.on("data", (chunk: Buffer) => {
    keep(chunk);
    process.stderr.write(chunk);
  });

  // A broken pipe means that the other end has gone.
  server.stdin.on("error", () => {});
  process.stderr.on("error", () => {});
  process.stdout.on("error", () => server.kill());
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => server.kill(signal));
  }
  server.on("error", (error) => {
    const message = `mcp-call-log: cannot start ${command}: ${error.message}`;
    keep(`${message}\n`);
    console.error(message);
    process.exit(127);
  });
  server.on("exit", () => setTimeout(() => server.stderr.destroy(), LAST_WORDS_MS).unref());
  server.on("close", (code, signal) => {
    const wasAsked = server.killed || process.stdin.readableEnded;
    if (!wasAsked)
      keep(`\nmcp-call-log: the server ended by itself (${signal ?? `code ${code}`}).\n`);
    process.exitCode = code ?? 128 + constants.signals[signal ?? "SIGTERM"];
    process.stdin.destroy();
  });
});
