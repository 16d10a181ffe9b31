import { readFileSync } from "node:fs";
import { join } from "node:path";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { execa } from "execa";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { runLoop } from "../../src/programs/lib/basic/loop.js";
import { modelAt } from "../../src/programs/lib/basic/model.js";
import { connectAll } from "../../src/programs/lib/basic/servers.js";
import { Toolbox } from "../../src/programs/lib/basic/toolbox.js";
import { connectTo } from "../../src/programs/lib/mcp.js";
import { BUILD } from "../support/cli.js";
import { serve } from "../support/http.js";
import { REPO, scratch, testEnv } from "../support/scratch.js";
import { serveTurns, type Turn } from "../support/turn-model.js";

const SERVER = { command: process.execPath, args: [`${REPO}/tests/support/tool-server.mjs`] };
const start = () => connectTo({ name: "s", ...SERVER });
const shared = await start();
afterAll(() => shared.close());

async function run(
  turns: Turn[],
  provider = "compatible",
  servers = { bench: shared },
  apiKey = "no-key-needed",
) {
  const { url, requests, close } = await serveTurns(turns);
  onTestFinished(close);
  const model = modelAt({ provider, name: "m", baseUrl: `${url}/v1`, apiKey });
  const ending = await runLoop(model, new Toolbox(new Map(Object.entries(servers))), "Do it.");
  return { ending, sent: requests.map(({ json }) => json) };
}

const ECHO: Turn = { calls: [["echo", {}]] };

it.each([
  ["compatible", '"url":"data:image/png;base64,iVBORw0KGgo="', '"thought_signature":"signed"'],
  ["openai", '"image_url":"data:image/png;base64,iVBORw0KGgo="', '"strict":false'],
  ["anthropic", '"media_type":"image/png","data":"iVBORw0KGgo="', '"cache_control"'],
])("makes several calls in a turn, and passes on an image: %s", async (provider, image, own) => {
  const calls = [
    ["echo", { a: null }],
    ["page_shot", {}],
    ["no such", []],
  ];
  const { ending, sent } = await run([{ calls }, { text: " It is 4.\n" }], provider);
  expect(ending).toEqual({ answer: "It is 4." });
  const second = JSON.stringify(sent[1]);
  for (const part of [
    image,
    own,
    "Unlock first.",
    String.raw`echo {\"a\":null}`,
    "There is no tool",
  ])
    expect(second).toContain(part);
  expect(second).not.toContain('"name":"no such"');
});

it("follows a changed list, tells like-named tools apart, and outlives a server", async () => {
  const [own, dead] = await Promise.all([start(), start()]);
  onTestFinished(() => own.close());
  const turns = [{ calls: [["unlock", {}]] }, { calls: [["secret", {}]] }, { text: "Done." }];
  await dead.close();
  const { sent } = await run(turns, "compatible", { own, other: shared, dead });
  const names = sent.map(({ tools }) => tools.map((tool) => tool.function.name));
  expect(names[0]).toEqual(expect.arrayContaining(["echo", "other__echo"]));
  expect(names.map((list) => list.includes("secret"))).toEqual([false, true, true]);
  expect(sent[2].messages.at(-1).content).toBe("The secret is out.");
});

it("tells the model of bad arguments, and stops at the first finalize that is taken", async () => {
  const bad = [
    ["echo", "{oops"],
    ["echo", "[1]"],
    ["echo", "null"],
    ["finalize", { x: 1 }],
    ["constructor", {}],
  ];
  const { ending, sent } = await run([
    { calls: bad },
    { calls: [["finalize", { evidence: "4" }]] },
  ]);
  expect(ending).toEqual({ answer: "" });
  expect(sent).toHaveLength(2);
  expect(sent[1].messages.slice(3).map(({ content }) => content)).toEqual([
    "The arguments of echo must be one JSON object.",
    "The arguments of echo must be one JSON object.",
    "echo {}",
    "evidence is missing",
    expect.stringContaining('no tool "constructor"'),
  ]);
});

it("survives the arguments that SmolLM2-1.7B made up under Ollama, and its dropped call", async () => {
  const written = [
    '{"product":{"name":"Slate Mug"}}',
    '{"product":{"properties":null,"type":"object"}}',
    '{"product":{"isbns":null}}',
  ];
  const turns = written.map((args): Turn => ({ calls: [["echo", args]] }));
  const { ending, sent } = await run([...turns, { text: "" }]);
  const results = sent.at(-1).messages.filter(({ role }) => role === "tool");
  expect(results.map(({ content }) => content)).toEqual(written.map((args) => `echo ${args}`));
  expect(ending.reason).toMatch(
    /empty reply. It wrote 10 tokens, so the endpoint may have dropped/,
  );
});

it.each<[Turn[], RegExp]>([
  [[ECHO, { calls: [["fly", {}]] }], /^No call worked in 5 turns.*no tool "fly"/],
  [[{ text: " " }], /empty reply/],
  [[{ cutOff: true }], /cut off/],
  [[{ status: 400, message: "This model's maximum context length is 8192." }], /context is full/],
  [[ECHO, { status: 400, message: "prompt is too long: 210000 tokens" }], /context is full/],
  [[ECHO, { status: 413, message: "No." }], /context is full/],
  [[ECHO, { status: 400, message: "Images are not supported." }], /refused: Images/],
])("ends %j with a reason", async (turns, reason) => {
  expect((await run(turns)).ending).toEqual({ answer: "", reason: expect.stringMatching(reason) });
});

const LONG: Turn = { calls: [["echo", { text: "The red mug is sold out. ".repeat(500) }]] };
const SHOT: Turn = { calls: [["page_shot", {}]] };

it.each<[string, Turn, number, number, boolean, { cached?: number; key?: string }?]>([
  ["old messages are dropped", ECHO, 4000, 3100, true],
  ["a long result takes the place of the rest", LONG, 1500, 3600, true],
  ["each prompt is cut to the context", ECHO, 4096, 4096, true],
  ["a server with a key cuts a long result", LONG, 1500, 2048, true, { key: "dummy" }],
  ["the count grows as it should", LONG, 1500, 5100, false],
  ["the count leaves out cached tokens", ECHO, 4000, 40, false, { cached: 4000 }],
  ["a new picture replaces an old one", SHOT, 4000, 3900, false],
  ["a gateway changes its server", ECHO, 4000, 3800, false, { key: "dummy" }],
  ["the count never moves", LONG, 1000, 1000, false],
])("sees whether a prompt was cut: %s", async (_name, turn, first, second, isCut, more = {}) => {
  const usage = { prompt_tokens: second, prompt_tokens_details: { cached_tokens: more.cached } };
  const turns = [
    { ...turn, usage: { prompt_tokens: first } },
    { text: "Done.", usage },
  ];
  const { ending } = await run(turns, "compatible", undefined, more.key);
  const reason = expect.stringContaining(`context is full: the server cut the prompt to ${second}`);
  expect(ending).toEqual(isCut ? { answer: "", reason } : { answer: "Done." });
});

it.each<[Turn[], string]>([
  [[ECHO, { status: 503, message: "Overloaded." }], "HTTP 503: Overloaded."],
  [[{ status: 401, message: "Who?" }], "HTTP 401"],
  [[{ status: 400, message: "m does not support tools" }], "HTTP 400"],
  [[ECHO, { status: 400, message: "Your credit balance is too low." }], "credit balance"],
])("does not put %j down to the agent", async (turns, message) => {
  await expect(run(turns)).rejects.toThrow(message);
});

it("as a program, retries an outage and writes its answer and its reason", async () => {
  const model = await serveTurns([
    { status: 500, message: "Oops." },
    { text: "It is", cutOff: true },
  ]);
  onTestFinished(model.close);
  const dir = scratch({ "mcp.json": JSON.stringify({ mcpServers: { s: SERVER } }) });
  const env = testEnv({
    BENCH_INSTRUCTION: "Do it.",
    BENCH_PROVIDER: "compatible",
    BENCH_MODEL: "m",
    BENCH_MCP_CONFIG: join(dir, "mcp.json"),
    BENCH_ANSWER: join(dir, "answer"),
    BENCH_STOP_REASON: join(dir, "reason"),
    OPENAI_BASE_URL: `${model.url}/v1`,
    OPENAI_API_KEY: "dummy",
  });
  await execa(process.execPath, [`${BUILD}/programs/basic-agent.cjs`], { env, extendEnv: false });
  expect(model.requests[1].headers.authorization).toBe("Bearer dummy");
  expect(readFileSync(env.BENCH_ANSWER, "utf8")).toBe("It is");
  expect(readFileSync(env.BENCH_STOP_REASON, "utf8")).toMatch(/^.*cut off.*\n$/);
});

it("connects to a server that a task names by its address", async () => {
  const remote = await serve(async ({ json }, response) => {
    const server = new McpServer({ name: "remote", version: "1" });
    server.registerTool("far", {}, () => ({ content: [] }));
    const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    await transport.handleRequest(response.req, response, json);
  });
  onTestFinished(remote.close);
  const mcpServers = { remote: { type: "http", url: remote.url } };
  const clients = await connectAll(
    join(scratch({ "m.json": JSON.stringify({ mcpServers }) }), "m.json"),
  );
  onTestFinished(() => clients.get("remote").close());
  expect([...(await new Toolbox(clients).list()).keys()]).toEqual(["far"]);
});
