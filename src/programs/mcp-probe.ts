/** The last step of set-up: each MCP server must start, as the agent will start it, and have its tools. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { McpServer } from "../index.js";
import { connectCdp } from "./lib/cdp.js";
import { connectTo, toolNames } from "./lib/mcp.js";
import { behindCallLog } from "../formats/task-layout.js";
import { FINALIZE_SERVER } from "../tasks/outcomes.js";
import { serverEnvFile } from "./lib/server-files.js";
import { connection, runMain, taskFile } from "./lib/task.js";

runMain(async () => {
  const servers = JSON.parse(readFileSync(taskFile("mcp-servers.json"), "utf8")) as McpServer[];
  // A browser that is out of reach already is no fault of a server's.
  const browser = await connectCdp(connection().cdp_ws_url).catch(() => undefined);
  await Promise.all(servers.map(probe));
  await browser?.send("Browser.getVersion").catch(() => {
    const names = servers
      .filter(({ name }) => name !== FINALIZE_SERVER)
      .map(({ name }) => `"${name}"`);
    throw new Error(
      `The MCP server ${names.join(" or ")} closed the browser when it was started and stopped ` +
        "once. The browser is the trial's, so a server must only disconnect from it.",
    );
  });
  browser?.close();
});

async function probe(server: McpServer): Promise<void> {
  saveEnvironment(server);
  const client = await connectTo(behindCallLog(server, { probe: true }));
  const tools = await toolNames(client).finally(() => client.close());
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
