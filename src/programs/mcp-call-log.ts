/**
 * `mcp-call-log` joins an agent to a stdio MCP server, and logs the tools that it offers and
 * each call. Bytes pass unchanged but for the arm's `[tools]`, and only after their line is on
 * disk.
 */
import { fstatSync, mkdirSync, openSync, readFileSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import type { Readable } from "node:stream";
import { parseArgs } from "node:util";
import { recordCalls } from "./lib/call-recorder.js";
import { startCamera } from "./lib/camera.js";
import { reachServer } from "./lib/reach-server.js";
import { callLogFile, toolRulesOf } from "./lib/server-files.js";
import { ROOT, runMain } from "./lib/task.js";
import { filterTools } from "./lib/tool-filter.js";

const USAGE = "mcp-call-log [--name NAME] [--log FILE] [--screenshots] -- COMMAND [ARG...]";

runMain(async () => {
  const { values, positionals } = parseArgs({
    options: {
      name: { type: "string", default: "server" },
      log: { type: "string" },
      screenshots: { type: "boolean" },
    },
    allowPositionals: true,
  });
  if (positionals.length === 0) throw new Error(`Usage: ${USAGE}`);

  const logFile = values.log ?? callLogFile(values.name);
  mkdirSync(dirname(logFile), { recursive: true });
  const log = openSync(logFile, "a");
  // An earlier process that was killed may have left half a line.
  if (fstatSync(log).size > 0 && readFileSync(logFile).at(-1) !== 0x0a) writeSync(log, "\n");

  const rules = toolRulesOf(values.name);
  const takePicture = values.screenshots
    ? startCamera({ PATH: process.env.PATH, BENCH_ROOT: ROOT }).take
    : undefined;
  const filter = rules && filterTools(rules);
  const recorder = recordCalls((line) => {
    // After the reply has gone on to the agent.
    if (takePicture && line.event === "result") setImmediate(takePicture, line.id);
    try {
      writeSync(log, `${JSON.stringify(line)}\n`);
    } catch (error) {
      console.error(`mcp-call-log: cannot write ${logFile}: ${String(error)}`);
    }
  }, filter?.hidden);
  process.stdin.on("data", recorder.fromClient);
  const requests: Readable = filter ? process.stdin.pipe(filter.toServer) : process.stdin;
  const server = reachServer(values.name, positionals, requests);
  const replies: Readable = filter ? server.replies.pipe(filter.toClient) : server.replies;
  replies.on("data", recorder.fromServer).pipe(process.stdout);

  // A broken pipe means that the agent has gone.
  process.stderr.on("error", () => {});
  process.stdout.on("error", () => server.stop("SIGTERM"));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => server.stop(signal));
  }
  process.exitCode = await server.ended;
  process.stdin.destroy();
});
