import { existsSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { expect, it, onTestFinished, vi } from "vitest";
import { readCalls } from "../../src/formats/logs.js";
import { connectTo } from "../../src/programs/lib/mcp.js";
import { BUILD } from "../support/cli.js";
import { scratch, testEnv, writeFiles } from "../support/scratch.js";

/** It notes its start and its end. With `strict`, it refuses a second handshake. */
const SERVER = `
const note = (text) => require("fs").appendFileSync(__dirname + "/life", text + " ");
let client;
note("start");
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const send = (reply) => console.log(JSON.stringify({ jsonrpc: "2.0", id, ...reply }));
  if (method === "initialize") {
    if (client && process.argv[2] === "strict") return send({ error: { code: -32600, message: "Twice" } });
    client = params.clientInfo.name;
    send({ result: { protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } } });
  }
  if (method === "tools/list" && !require("fs").existsSync(__dirname + "/opt/bench/task/set-up-done")) note("asked-early");
  if (method === "tools/list") send({ result: { tools: [{ name: "who", inputSchema: { type: "object" } }] } });
  if (params?.name === "who") send({ result: { content: [{ type: "text", text: client }] } });
  if (params?.name === "crash") process.exit(3);
}).on("close", () => note("end"));`;

async function setUp(mode = "", more = {}, steps = async () => {}) {
  const root = scratch({ "server.cjs": SERVER });
  const args = [`${root}/server.cjs`, mode];
  const servers = [{ name: "s", command: process.execPath, args, ...more }];
  writeFiles(root, { "opt/bench/task/mcp-servers.json": JSON.stringify(servers) });
  const env = testEnv({ BENCH_ROOT: root });
  const options = { env, extendEnv: false, reject: false, buffer: false };
  const holder = execa(process.execPath, [`${BUILD}/programs/mcp-start.cjs`], options);
  onTestFinished(() => void holder.kill());
  const said = text(holder.stdout);
  await steps(root);
  writeFiles(root, { "opt/bench/task/set-up-done": "" });
  const log = [process.execPath, `${BUILD}/programs/mcp-call-log.cjs`, "--name", "s", "--"];
  const agentArgs = [`BENCH_ROOT=${root}`, ...log, process.execPath, ...args];
  return {
    root,
    holder,
    said: await said,
    life: () => readFileSync(`${root}/life`, "utf8").trim(),
    agent: () => connectTo({ name: "s", command: "env", args: agentArgs }),
  };
}

it("starts a server once, hands it to the agent, and ends it only when told to", async () => {
  const { root, holder, said, life, agent } = await setUp();
  expect(said).toBe("ready");
  const client = await agent();
  await client.callTool({ name: "who" });
  await client.close();
  expect(readCalls(`${root}/logs/agent`)).toMatchObject([{ tool: "who", ok: true }]);
  expect(life()).toBe("start");
  holder.kill();
  await holder;
  expect([life(), existsSync(`${root}/opt/bench/servers/pid`)]).toEqual(["start end", false]);
});

it("starts a server beside set-up only if it may, and asks for no tools before the end", async () => {
  const hasStarted = (root) => existsSync(`${root}/life`);
  let early;
  const both = await Promise.all([
    setUp("", { startsEarly: true }, async (root) => {
      early = vi.waitUntil(() => hasStarted(root), 10_000).then(() => sleep(200));
      await early;
    }),
    setUp("", {}, async (root) => {
      await early;
      expect(hasStarted(root)).toBe(false);
    }),
  ]);
  expect(both.map(({ said, life }) => `${said} ${life()}`)).toEqual(["ready start", "ready start"]);
});

it.each([
  ["refuses a second handshake", "strict", {}],
  ["relays", "", { relays: true }],
])("ends a server that %s before it starts the agent's own", async (_, mode, more) => {
  const { life, agent } = await setUp(mode, more);
  const client = await agent();
  onTestFinished(() => client.close());
  expect((await client.callTool({ name: "who" })).content).toHaveLength(1);
  expect(life()).toBe("start end start");
});

it("ends a server whose call outlives the agent, and starts one again after a crash", async () => {
  const { root, life, agent } = await setUp();
  const first = await agent();
  first.callTool({ name: "never-answered" }).catch(() => {});
  await vi.waitFor(() => expect(readCalls(`${root}/logs/agent`)).toHaveLength(1));
  await first.close();
  await vi.waitFor(() => expect(life()).toBe("start end"), 5000);
  await expect((await agent()).callTool({ name: "crash" })).rejects.toThrow(/closed/);
  expect(readFileSync(`${root}/logs/agent/mcp-stderr/s.log`, "utf8")).toContain("code 3");
});

it.each([
  [{ requiredTools: ["what"] }, 'The MCP server "s" lacks what. It offers who.'],
  [{ command: "no-such-program" }, /"s" did not start: .*cannot start no-such-program/],
])("says what is wrong with %j", async (more, message) => {
  expect((await setUp("", more)).said).toMatch(message);
});
