/** `kernel-mcp-start FOLDER TOOLSETS`: starts the built server, and ends once it accepts the key. */
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stderrFile } from "../../../src/programs/lib/server-files.js";
import { inTask, runMain } from "../../../src/programs/lib/task.js";
import { ADDRESS_FILE, authorization, SERVER_ENV } from "../server.js";

const START_SECONDS = 90;
/** Where records look for a server's stderr. */
const LOG = stderrFile("kernel-mcp-server");

const UNKNOWN_TOOLSET = /Unknown KERNEL_MCP_ENABLED_TOOLSETS value\(s\): ([\w, ]+)\./;

const INITIALIZE = JSON.stringify({
  jsonrpc: "2.0",
  id: 1,
  method: "initialize",
  params: {
    protocolVersion: "2025-03-26",
    capabilities: {},
    clientInfo: { name: "kernel-mcp-start", version: "1" },
  },
});

runMain(async () => {
  const [folder, toolsets] = process.argv.slice(2);
  if (!folder || !toolsets) throw new Error("Usage: kernel-mcp-start FOLDER TOOLSETS");
  const addressFile = inTask(ADDRESS_FILE);
  for (const file of [addressFile, LOG]) mkdirSync(dirname(file), { recursive: true });

  const [port, redisPort] = await Promise.all([freePort(), freePort()]);
  const redis = ["--bind", "127.0.0.1", "--port", redisPort, "--save", "", "--loglevel", "warning"];
  // The image has Redis. Under `local` there may be none, and the server does without.
  background("redis-server", redis, dirname(addressFile), {}).on("error", () => {});
  const server = background(join(folder, "node_modules/.bin/next"), ["start", "-p", port], folder, {
    ...SERVER_ENV,
    KERNEL_MCP_ENABLED_TOOLSETS: toolsets,
    REDIS_URL: `redis://127.0.0.1:${redisPort}`,
    API_BASE_URL: process.env.API_BASE_URL || process.env.KERNEL_BASE_URL || undefined,
  }).on("error", (error) => appendFileSync(LOG, `${error.message}\n`));

  const url = `http://127.0.0.1:${port}/mcp`;
  const fault = await Promise.race([faultAtStart(server, url), unknownToolset()]);
  if (fault) {
    const said = readFileSync(LOG, "utf8").trim().split("\n").slice(-15).join("\n");
    throw new Error(`${said}\nThe Kernel MCP server ${fault}.`.trim());
  }
  writeFileSync(addressFile, url);
});

/** Local trials share a host, so no port is fixed. */
async function freePort(): Promise<string> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return String(port);
}

/**
 * The child gets none of the task's variables. The key arrives with each request, and a stray
 * KERNEL_PROJECT or analytics token would change the server's tools.
 */
function background(
  command: string,
  args: string[],
  cwd: string,
  settings: NodeJS.ProcessEnv,
): ChildProcess {
  const log = openSync(LOG, "a");
  const { PATH, HOME, BENCH_ROOT } = process.env;
  const env = { PATH, HOME, BENCH_ROOT, ...settings };
  const child = spawn(command, args, { cwd, env, stdio: ["ignore", log, log] });
  child.unref();
  return child;
}

/** A revision that lacks a toolset logs so and stays up, but answers no request. */
async function unknownToolset(): Promise<string> {
  for (;;) {
    const [, names] = UNKNOWN_TOOLSET.exec(readFileSync(LOG, "utf8")) ?? [];
    if (names) return `has no toolset "${names}" at this revision. Choose a later ref`;
    await sleep(200, undefined, { ref: false });
  }
}

/** Why the server is of no use, or nothing once it is ready. */
async function faultAtStart(server: ChildProcess, url: string): Promise<string | undefined> {
  const signal = AbortSignal.timeout(START_SECONDS * 1000);
  const headers = {
    ...authorization(),
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  let last = "no answer";
  while (!signal.aborted) {
    const ended = server.exitCode ?? server.signalCode;
    if (ended !== null) return `stopped while starting (${ended})`;
    const request = { method: "POST", headers, body: INITIALIZE, signal };
    const response = await fetch(url, request).catch(() => undefined);
    await response?.body?.cancel();
    if (response?.ok) return undefined;
    if (response) last = `HTTP ${response.status}`;
    if (response?.status === 401) return `refused KERNEL_API_KEY (${last})`;
    // 503 is how it passes on a passing fault of Kernel's API.
    if (response && response.status !== 503) return `could not be initialized (${last})`;
    await sleep(response ? 1000 : 100);
  }
  return `was not ready after ${START_SECONDS} s (${last})`;
}
