/**
 * Starts each MCP server, and checks its tools once set-up is done. It prints `ready` or the
 * fault, closes its output, and holds the servers for the agent until it gets SIGTERM.
 */
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  SERVERS_FILE,
  SERVERS_PID_FILE,
  SERVERS_READY,
  SET_UP_DONE_FILE,
} from "../formats/task-layout.js";
import type { McpServer } from "../index.js";
import { messageOf } from "../util/errors.js";
import { serverEnvFile } from "./lib/server-files.js";
import { toolNames } from "./lib/mcp.js";
import { StartedServer } from "./lib/started-server.js";
import { inTask, runMain, taskFile } from "./lib/task.js";

const started: StartedServer[] = [];

runMain(async () => {
  const servers = JSON.parse(readFileSync(taskFile(SERVERS_FILE), "utf8")) as McpServer[];
  try {
    await Promise.all(servers.map(start));
  } catch (error) {
    writeSync(1, messageOf(error));
    return stop();
  }
  process.on("SIGTERM", () => void stop());
  process.on("exit", () => rmSync(inTask(SERVERS_PID_FILE), { force: true }));
  writeFileSync(inTask(SERVERS_PID_FILE), String(process.pid));
  writeSync(1, SERVERS_READY);
  closeSync(1);
  // Node takes whatever has the number 1 for its output, so no socket may get it.
  openSync("/dev/null", "w");
});

async function stop(): Promise<void> {
  await Promise.all(started.map((server) => server.end()));
  process.exit();
}

async function start(server: McpServer): Promise<void> {
  if (!server.startsEarly) await setUpDone();
  saveEnvironment(server);
  const running = new StartedServer(server);
  started.push(running);
  const client = await running.connect();
  // A server may look at the page to list its tools.
  await setUpDone();
  checkTools(server, await toolNames(client));
  await client.close();
  // Where no socket can be made, as under a very long path, the agent starts the server again.
  await (server.relays ? running.end() : running.offer().catch(() => running.end()));
}

async function setUpDone(): Promise<void> {
  while (!existsSync(taskFile(SET_UP_DONE_FILE))) await sleep(10);
}

function checkTools(server: McpServer, tools: string[]): void {
  const missing = server.requiredTools?.filter((name) => !tools.includes(name)) ?? [];
  const unwanted = server.forbiddenTools?.filter((name) => tools.includes(name)) ?? [];
  const fault = (text: string): Error => new Error(`The MCP server "${server.name}" ${text}.`);
  if (tools.length === 0) throw fault("offers no tool");
  if (missing.length > 0) throw fault(`lacks ${missing.join(", ")}. It offers ${tools.join(", ")}`);
  if (unwanted.length > 0)
    throw fault(`offers ${unwanted.join(", ")}, which this arm must not have`);
}

function saveEnvironment({ name, env = [] }: McpServer): void {
  // Without TMPDIR, the servers of all trials and users of a machine would share their sockets.
  const names = ["KERNEL_SESSION_ID", "TMPDIR", ...env];
  const values = names.map((key) => [key, process.env[key] || undefined]);
  const file = serverEnvFile(name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(Object.fromEntries(values)), { mode: 0o600 });
}
