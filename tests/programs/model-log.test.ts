/** The model-call log between real SDKs and a provider, and the record that is read from it. */
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { generateText, streamText, tool } from "ai";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { DEFAULT_SCORING } from "../../src/formats/scoring.js";
import { readTrial } from "../../src/harbor/output/read-trial.js";
import { startModelLog } from "../../src/programs/lib/model-log/server.js";
import { aResult, aSidecar, asFiles } from "../support/harbor-output.js";
import { serve, type Handler, type Reply } from "../support/http.js";
import { scratch } from "../support/scratch.js";
import { serveTurns } from "../support/turn-model.js";

const KEY = "dummy-model-key";

async function logBefore(
  provider: Awaited<ReturnType<typeof serve>>,
  maxSteps?: number,
  agentEnv = {},
) {
  onTestFinished(provider.close);
  const lines: string[] = [];
  const log = await startModelLog({
    providers: {
      openai: { url: `${provider.url}/v1`, vendor: "openai" },
      anthropic: { url: provider.url, vendor: "anthropic" },
    },
    maxSteps,
    agentEnv,
    write: (line) => lines.push(line),
  });
  const openai = createOpenAI({ apiKey: KEY, baseURL: log.baseUrls.openai });
  const models = {
    chat: openai.chat("gpt-4o"),
    responses: openai("gpt-4o"),
    messages: createAnthropic({ apiKey: KEY, baseURL: log.baseUrls.anthropic })("claude-haiku-4-5"),
  };
  const post = (body: string, path = "/chat/completions") =>
    fetch(log.baseUrls.openai + path, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${KEY}` },
      body,
    });
  async function record(files = {}, strict = false) {
    await log.close();
    const dir = scratch(
      asFiles({
        "result.json": aResult({ agent_result: {} }),
        "bench-trial.json": aSidecar({ agent: { name: "command", version: null, model: "m" } }),
        "agent/model-calls.jsonl": lines.join("\n"),
        ...files,
      }),
    );
    return readTrial(dir, { arm: "base", scoring: DEFAULT_SCORING, secrets: [], strict });
  }
  return { lines, models, post, record, requests: provider.requests };
}

const logOf = async (handler: Handler, maxSteps?: number) =>
  logBefore(await serve(handler), maxSteps);

const loop = {
  prompt: "Find the lamp.",
  tools: { find: tool({ inputSchema: z.object({ q: z.string() }), execute: () => "Aisle 4" }) },
  stopWhen: () => false,
};
const FIND = { calls: [["find", { q: "lamp" }]] as [string, unknown][] };
const sse = (events: object[]) =>
  events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join("");
const STREAM = { "content-type": "text/event-stream" };
const HI = {
  choices: [{ index: 0, message: { content: "Hi." } }],
  usage: { prompt_tokens: 100, completion_tokens: 10 },
};
const ASK = `{"model":"gpt-4o","messages":[{"role":"user","content":"Hi?"}]}`;

// At list prices per million: $2.50 and $10 for gpt-4o, $1 and $5 for Haiku.
test.each([
  ["chat", 0.0007],
  ["responses", 0.0007],
  ["messages", 0.0003],
])("a tool loop on %s gives turns, calls, tokens and cost", async (api, cost) => {
  const log = await logBefore(await serveTurns([FIND, { text: "In aisle 4." }]));
  expect((await generateText({ model: log.models[api], ...loop })).text).toBe("In aisle 4.");
  const { detail, tokens, costUsd, calls, status } = await log.record();
  expect(detail.calls).toMatchObject([
    { source: "user", message: "Find the lamp." },
    { source: "agent", tokens: { input: 100, output: 10 } },
    { via: "model", tool: "find", arguments: '{"q":"lamp"}', result: "Aisle 4" },
    { source: "agent", message: "In aisle 4." },
  ]);
  expect([status, tokens, calls?.total]).toEqual([
    "graded",
    { input: 200, cached: 0, output: 20 },
    1,
  ]);
  expect(costUsd).toBeCloseTo(cost, 9);
});

const delta = (delta: object) => ({ choices: [{ index: 0, delta }] });
const piece = (part: object, id?: string) =>
  delta({ tool_calls: [{ index: 0, id, type: "function", function: part }] });
const item = {
  type: "function_call",
  id: "fc",
  call_id: "c",
  name: "find",
  arguments: '{"q":"é"}',
  status: "completed",
};
const STREAMS = {
  chat: [
    piece({ name: "find", arguments: '{"q":' }, "c"),
    piece({ arguments: '"é"}' }),
    {
      choices: [],
      usage: {
        prompt_tokens: 1000,
        completion_tokens: 10,
        prompt_tokens_details: { cached_tokens: 600 },
      },
    },
  ],
  responses: [
    { type: "response.output_item.added", output_index: 0, item },
    { type: "response.output_item.done", output_index: 0, item },
    {
      type: "response.completed",
      response: {
        usage: {
          input_tokens: 1000,
          output_tokens: 10,
          input_tokens_details: { cached_tokens: 600 },
        },
      },
    },
  ],
  messages: [
    {
      type: "message_start",
      message: {
        usage: {
          input_tokens: 100,
          cache_creation_input_tokens: 300,
          cache_read_input_tokens: 600,
          output_tokens: 1,
        },
      },
    },
    {
      type: "content_block_start",
      index: 0,
      content_block: { type: "tool_use", id: "c", name: "find", input: {} },
    },
    ...['{"q":', '"é"}'].map((partial_json) => ({
      type: "content_block_delta",
      index: 0,
      delta: { type: "input_json_delta", partial_json },
    })),
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: "tool_use" }, usage: { output_tokens: 10 } },
    { type: "message_stop" },
  ],
};

test.each([
  ["chat", 400 * 2.5 + 600 * 1.25 + 100],
  ["responses", 400 * 2.5 + 600 * 1.25 + 100],
  ["messages", 100 + 300 * 1.25 + 600 * 0.1 + 50],
])("a stream of %s is put together, with cached tokens at their price", async (api, microUsd) => {
  const log = await logOf(() => ({ headers: STREAM, body: sse(STREAMS[api]) }));
  const { toolCalls } = streamText({ model: log.models[api], prompt: "Go.", tools: loop.tools });
  expect(await toolCalls).toMatchObject([{ input: { q: "é" } }]);
  const { detail, tokens, costUsd, calls } = await log.record();
  expect(detail.calls.at(-1)).toMatchObject({ tool: "find", arguments: '{"q":"é"}', result: null });
  expect(calls).toMatchObject({ pending: 0, byTool: { find: { failed: 0 } } });
  expect(tokens).toEqual({ input: 1000, cached: 600, output: 10 });
  expect(costUsd).toBeCloseTo(microUsd / 1e6, 9);
});

test("a stream that was not asked for usage is counted, and reaches the agent at once and as it was", async () => {
  const [first, rest] = [sse([delta({ content: "é" })]), "data: [DONE]\n\n"];
  let goOn!: () => void;
  const log = await logOf(async ({ json }, response) => {
    response.writeHead(200, STREAM).write(first);
    await new Promise<void>((resolve) => (goOn = resolve));
    response.end((json.stream_options?.include_usage ? sse(STREAMS.chat.slice(-1)) : "") + rest);
  });
  const sent = `{"model":"gpt-4o", "seed":12345678901234567890,"stream":true,"messages":[]}`;
  let got = "";
  for await (const text of (await log.post(sent)).body!.pipeThrough(new TextDecoderStream())) {
    got += text;
    goOn();
  }
  expect(got).toBe(first + rest);
  expect(log.requests[0].body.toString()).toContain(sent.slice(0, -1));
  expect((await log.record()).tokens.input).toBe(1000);
});

test("a server that refuses the request for usage gets the agent's own, and the figures are unknown", async () => {
  const body = sse([delta({ content: "Hi." })]);
  const log = await logOf(({ json }) =>
    json.stream_options ? { status: 422 } : { headers: STREAM, body },
  );
  expect(await (await log.post(`{"stream":true,"messages":[]}`)).text()).toBe(body);
  expect(await log.record()).toMatchObject({
    status: "graded",
    costUsd: null,
    tokens: { input: null },
  });
});

test("bytes and headers pass both ways, and the log keeps no key", async () => {
  const body = `{ "error": {"message": "Incorrect API key provided: ${KEY}"} }`;
  const log = await logOf(() => ({ status: 401, headers: { "x-request-id": "r1" }, body }));
  const reply = await log.post(ASK, "/chat/completions?v=1");
  expect([reply.status, reply.headers.get("x-request-id"), await reply.text()]).toEqual([
    401,
    "r1",
    body,
  ]);
  const [{ url, headers, body: sent }] = log.requests;
  expect([url.pathname + url.search, headers.authorization, `${sent}`]).toEqual([
    "/v1/chat/completions?v=1",
    `Bearer ${KEY}`,
    ASK,
  ]);
  expect(await log.record()).toMatchObject({ status: "infra", error: { kind: "auth" } });
  expect(log.lines.join()).not.toContain(KEY);
});

test.each(["chat", "responses", "messages"])(
  "max_steps ends a loop on %s, and an outage uses up no step",
  async (api) => {
    const log = await logBefore(await serveTurns([{ status: 503, message: "Busy" }, FIND]), 2);
    const error = await generateText({ model: log.models[api], ...loop }).catch((error) => error);
    expect(error).toMatchObject({
      isRetryable: false,
      message: expect.stringContaining("max_steps (2)"),
    });
    expect(log.requests).toHaveLength(3);
    expect(await log.record()).toMatchObject({ status: "graded", tokens: { input: 200 } });
  },
);

const failing = (status: number, message = "No."): Reply => ({
  status,
  json: { error: { message } },
});
const broken = (type: string): Reply => ({ headers: STREAM, body: sse([{ error: { type } }]) });
const OK = { json: HI };

test.each<[string, (Reply | "drop")[], string | undefined]>([
  ["an outage", [OK, failing(529)], "provider"],
  ["a dropped connection", [OK, "drop"], "provider"],
  ["an error inside a stream", [OK, broken("server_error")], "provider"],
  ["a spent account", [OK, failing(429, "insufficient_quota")], "quota"],
  ["no credit, as a 400", [OK, failing(400, "Your credit balance is too low")], "quota"],
  ["an unknown model", [failing(404)], "auth"],
  ["a parameter that the model never takes", [failing(400)], "setup"],
  ["an outage that the agent got past", [failing(429), OK], undefined],
  ["a full context", [failing(400, "maximum context length is 4096")], undefined],
  ["a bad request later on", [OK, failing(400)], undefined],
  ["a bad request, told inside a stream", [OK, broken("invalid_request_error")], undefined],
])("an agent that ends on %s", async (_name, replies, kind) => {
  const queue = [...replies];
  const log = await logOf((_request, response) => {
    const reply = queue.shift()!;
    return reply === "drop" ? void response.destroy() : reply;
  });
  while (queue.length > 0) await log.post(ASK).then((reply) => reply.text(), String);
  const { status, error } = await log.record();
  expect([status, error?.kind]).toEqual([kind ? "infra" : "graded", kind]);
});

test("figures are unknown for an agent that went round the log, and cost for a model with no price", async () => {
  const unknown = {
    costUsd: null,
    calls: null,
    tokens: { input: null, cached: null, output: null },
  };
  expect(await (await logOf(() => OK)).record()).toMatchObject({ status: "graded", ...unknown });
  const log = await logOf(() => OK);
  for (const model of ["gpt-4o", "home-made"])
    await (await log.post(ASK.replace("gpt-4o", model))).text();
  expect(await log.record()).toMatchObject({ ...unknown, tokens: { input: 200 } });
});

const PARTLY_KNOWN = { costUsd: null, partialCostUsd: 0.00035, tokens: { input: null } };

test("a request that is cut off leaves the figures unknown, and the rest as their least", async () => {
  const log = await logOf(() => (log.requests.length === 1 ? OK : new Promise(() => {})));
  await (await log.post(ASK)).text();
  log.post(ASK).catch(String);
  await vi.waitUntil(() => log.requests.length === 2);
  expect(await log.record()).toMatchObject({ status: "graded", ...PARTLY_KNOWN });
});

test.each([
  ["answers a call that the log never saw", {}, "call_Zk3vQ8mX1aB7cD2eF9gH4iJ6", false],
  ["holds another provider's key", { GEMINI_API_KEY: "g" }, "1", false],
  ["makes up a call of its own", { SEARCH_API_KEY: "s", KERNEL_API_KEY: "k" }, "1", true],
  ["has its gateway's key twice", { OPENROUTER_API_KEY: KEY, OPENAI_API_KEY: KEY }, "1", true],
])("the cost of an agent that %s", async (_name, env, id, isKnown) => {
  const log = await logBefore(await serve(() => OK), undefined, env);
  const messages = [{ role: "tool", tool_call_id: id, content: "Aisle 4" }];
  await (await log.post(JSON.stringify({ model: "gpt-4o", messages }))).text();
  expect(await log.record()).toMatchObject(isKnown ? { costUsd: 0.00035 } : PARTLY_KNOWN);
});

test("embeddings cost money but are no step, and what is not of the API's shape still passes", async () => {
  const log = await logOf(
    ({ url }) =>
      url.pathname.endsWith("embeddings") ? { json: { usage: { prompt_tokens: 7 } } } : OK,
    1,
  );
  await (await log.post(`{"model":"text-embedding-3-small"}`, "/embeddings")).text();
  expect(await (await log.post(`{"model":"gpt-4o","messages":7}`)).json()).toEqual(HI);
  const { tokens, costUsd, detail } = await log.record();
  expect([tokens.input, detail.calls.length]).toEqual([107, 1]);
  expect(costUsd).toBeCloseTo(0.00035 + 7 * 0.02e-6, 12);
});

test("a call that the MCP log saw too counts once", async () => {
  const log = await logBefore(
    await serveTurns([FIND, { calls: [["invented", {}]] }, { text: "Done." }]),
  );
  await generateText({ model: log.models.chat, ...loop });
  const { calls, detail } = await log.record({
    "agent/mcp-calls/shop.jsonl": [
      {
        event: "call",
        id: "1",
        tool: "find",
        arguments: { q: "lamp" },
        at: new Date().toISOString(),
      },
      { event: "result", id: "1", result: "Aisle 4", durationMs: 3 },
    ],
  });
  expect(detail.calls.flatMap(({ via, tool }) => (via ? `${via} ${tool}` : []))).toEqual([
    "mcp find",
    "model invented",
  ]);
  expect(calls?.total).toBe(2);
});

test("strict redaction masks what structured output types", async () => {
  const text = JSON.stringify({ action: [{ input: { index: 3, text: "12 Harbour Lane" } }] });
  const log = await logBefore(await serveTurns([{ text }]));
  await (await log.post(ASK)).text();
  const { detail } = await log.record({}, true);
  expect(detail.calls.at(-1).message).toMatch(/"index":3,"text":"\[redacted/);
});
