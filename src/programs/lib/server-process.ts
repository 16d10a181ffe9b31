/** Starts a stdio MCP server, and keeps the end of its stderr. */
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { ADDED_NODE } from "../../formats/task-layout.js";
import { serverEnvFile, stderrFile } from "./server-files.js";
import { stderrLog } from "./stderr-log.js";
import { inTask, ROOT } from "./task.js";

/** How long to wait for stderr after a server exits. Its child may hold the pipe open for ever. */
const LAST_WORDS_MS = 200;
const FOLDERS = { BENCH_TOOLS: inTask("/opt/bench/tools"), BENCH_TASK: inTask("/opt/bench/task") };

/** The server gets `base`, and the variables that set-up saved for it. It always emits `close`. */
export function spawnServer(
  name: string,
  words: string[],
  base: NodeJS.ProcessEnv,
): ChildProcessWithoutNullStreams {
  const [command = "", ...args] = words.map((word) =>
    word.replace(/\$(BENCH_TOOLS|BENCH_TASK)\b/g, (_, key: keyof typeof FOLDERS) => FOLDERS[key]),
  );
  const envFile = serverEnvFile(name);
  const saved = existsSync(envFile) ? (JSON.parse(readFileSync(envFile, "utf8")) as object) : {};
  const hasOwnImage = dirname(process.execPath) === ADDED_NODE;
  const path = hasOwnImage && { PATH: `${ADDED_NODE}:${base.PATH}` };
  const env = { ...base, ...path, ...saved, ...FOLDERS, BENCH_ROOT: ROOT };

  const server = spawn(command, args, { env });
  const keep = stderrLog(stderrFile(name));
  server.stderr.on("data", keep);
  // A broken pipe means that the server has gone, which `close` reports.
  server.stdin.on("error", () => {});
  server.on("error", ({ message }) =>
    server.stderr.emit("data", Buffer.from(`mcp-call-log: cannot start ${command}: ${message}\n`)),
  );
  server.on("exit", (code, signal) => {
    const wasAsked = server.killed || server.stdin.writableEnded;
    setTimeout(() => server.stderr.destroy(), LAST_WORDS_MS).unref();
    if (wasAsked) return;
    server.on("close", () =>
      keep(`\nmcp-call-log: the server ended by itself (${signal ?? `code ${code}`}).\n`),
    );
  });
  return server;
}
