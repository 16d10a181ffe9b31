import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { readJsonLines, type NestedCallLine } from "../../../src/formats/logs.js";
import { pageCallsIn, whyUnobserved } from "../../../src/formats/page-log.js";
import { composeSource } from "../../../toolsets/xwebmcp/batch.js";
import { serveKernelRepl } from "../../support/kernel-repl/index.js";
import { fakeTask, launchBrowser } from "../../support/kernel-task.js";
import { serveShop, SHOP, SHOP_TOOLS, toolFile, type ToolSpec } from "../../support/xwebmcp.js";

const TOOLS: ToolSpec[] = [
  SHOP_TOOLS[0]!,
  { name: "throws", execute: `async () => { throw new Error("no such button"); }`, kind: "cdp" },
  {
    name: "refuses",
    execute: `async () => ({ status: "error", error_kind: "challenge", error_message: "Blocked" })`,
  },
  { name: "hangs", execute: "() => waitMs(60000)", kind: "cdp" },
];
const LIST = "repl.write((await webmcp.listTools()).map((entry) => entry.tool.name).join())";
const ALL = "get_price,throws,refuses,hangs";
const refOf = (name: string) =>
  `(await webmcp.listTools()).find((entry) => entry.tool.name === "${name}").tool_ref`;
const invoke = (name: string, via = "webmcp") =>
  `repl.write(JSON.stringify((await ${via}.invokeTool(${refOf(name)})).output ?? null));`;

let browser: Awaited<ReturnType<typeof launchBrowser>>;
let shop: Awaited<ReturnType<typeof serveShop>>;
beforeAll(async () => {
  [browser, shop] = await Promise.all([launchBrowser(), serveShop()]);
  await browser.page.goto(shop.url);
});
afterAll(() => Promise.all([browser.close(), shop.close()]));

async function register(
  intercept?: Parameters<typeof serveKernelRepl>[0],
  {
    specs = TOOLS,
    tools = specs.map(({ name }) => name),
  }: { specs?: ToolSpec[]; tools?: string[] } = {},
) {
  const kernel = await serveKernelRepl(intercept);
  onTestFinished(kernel.close);
  const sessionId = `local-${browser.port}-${randomUUID()}`;
  const batch = { namespace: SHOP, tools, source: composeSource(specs.map(toolFile)) };
  const files = { "opt/bench/task/xwebmcp-tools.json": JSON.stringify(batch) };
  const task = fakeTask({ sessionId, cdpUrl: browser.cdpUrl, env: kernel.env, files });
  const registered = await task.run("xwebmcp-register");

  const post = (route: string, body: unknown, key = kernel.env.KERNEL_API_KEY) =>
    fetch(`${registered.stdout}/browsers/${sessionId}/${route}`, {
      method: "POST",
      headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
      body: JSON.stringify(body),
    });
  async function cell(code: string, options = {}) {
    const result = await (await post("repl", { code, ...options })).json();
    return { ...result, text: result.content.map((item: { text: string }) => item.text).join("") };
  }
  const lines = () => readJsonLines<NestedCallLine>(`${task.root}/logs/agent/site-tools.jsonl`);
  const log = (event: NestedCallLine["event"]) => lines().filter((line) => line.event === event);
  const gap = () => whyUnobserved([], lines());
  return { kernel, sessionId, registered, post, cell, log, gap };
}

test("logs each invocation, at no further request and unseen by the agent", async () => {
  const { kernel, cell, log } = await register();
  const before = kernel.requests.length;
  const first = await cell(`const kept = 7; ${invoke("get_price")}`);
  await cell(invoke("throws", "browser.webmcp") + invoke("refuses"));
  const stale = await cell(
    `const ref = ${refOf("get_price")}; await gotoUrl("${shop.url}"); await webmcp.invokeTool(ref)`,
  );

  expect(first.content).toEqual([{ type: "text", channel: "write", text: '{"price":"$24"}' }]);
  expect(stale).toMatchObject({
    success: false,
    content: [],
    error: expect.stringContaining("no longer available"),
  });
  expect((await cell("repl.write(kept)")).text).toBe("7");
  expect(kernel.requests.length - before).toBe(4);
  expect(log("call")).toMatchObject([
    {
      namespace: SHOP,
      tool: "get_price",
      ok: true,
      outcome: "completed",
      durationMs: expect.any(Number),
    },
    { tool: "throws", ok: false, outcome: "error: no such button" },
    { tool: "refuses", ok: false, outcome: "completed: challenge: Blocked" },
    {
      tool: "get_price",
      ok: false,
      outcome: expect.stringMatching(/^threw: .*no longer available/),
    },
  ]);
  expect(log("registered")).toHaveLength(1);
  expect(log("unobserved")).toEqual([]);
});

test("a tool's own schema says which of its statuses are failures, and its input is logged", async () => {
  const form = (status: string, required: string[]) => ({
    required: ["status", ...required],
    properties: { status: { const: status } },
  });
  const oneOf = [form("ok", []), form("no_tickets", ["message"]), form("queued", ["message"])];
  const echo = {
    name: "echo",
    execute: "async (input) => input",
    outputSchema: { type: "object", oneOf },
  };
  const { cell, log } = await register(undefined, { specs: [echo] });
  for (const status of ["ok", "no_tickets", "queued", "unlisted"]) {
    await cell(`await webmcp.invokeTool(${refOf("echo")}, { status: "${status}", message: "So" })`);
  }
  expect(log("call")).toMatchObject([
    { ok: true, arguments: { status: "ok", message: "So" } },
    { ok: true },
    { ok: false, outcome: "completed: queued: So" },
    { ok: false, outcome: expect.stringMatching(/^error: output failed validation/) },
  ]);
});

test("a cell for another executor leaves the REPL as it is", async () => {
  const { cell, log } = await register();
  await cell("const kept = 7");
  expect((await cell("repl.write(typeof kept)", { executor: "second" })).text).toBe("undefined");
  expect((await cell("repl.write(kept)")).text).toBe("7");
  expect(log("registered")).toHaveLength(1);
});

test("the tools are back for the next cell, however the REPL ended", async () => {
  const { kernel, sessionId, cell, log } = await register();
  const endings = [
    () => cell("", { reset: true }),
    () => cell("await waitMs(60000)", { timeout_sec: 1 }),
    () => cell("process.exit(1)"),
    () => kernel.crashRepl(sessionId),
  ];
  for (const [index, end] of endings.entries()) {
    await end();
    // Declaring a constant shows that the cell ran once, in a REPL that had never seen it.
    expect(await cell(`const once = 1; ${LIST}`)).toMatchObject({ success: true, text: ALL });
    expect(log("registered")).toHaveLength(index + 2);
  }

  const afterReset = await cell(`repl.write(typeof once); ${invoke("get_price")}`, { reset: true });
  expect(afterReset.text).toBe('undefined{"price":"$24"}');
  expect(log("call")).toMatchObject([{ tool: "get_price", ok: true }]);
  expect(log("unobserved")).toEqual([]);
});

test("a call that a timeout cuts off has failed, and one whose report is lost is unobserved", async () => {
  const { cell, post, log, gap } = await register();
  const running = cell(invoke("hangs"), { timeout_sec: 1 });
  await expect.poll(gap, { interval: 10, timeout: 30_000 }).toContain("still running");
  await running;
  expect(gap()).toBeUndefined();
  expect(log("call")).toMatchObject([
    { tool: "hangs", ok: false, outcome: expect.stringMatching(/^interrupted/) },
  ]);
  expect(log("unobserved")).toEqual([]);

  await cell(`repl.write("x".repeat(300000)); ${invoke("get_price")}`);
  await cell(`${invoke("get_price")} process.exit(1)`);
  await post("playwright/execute", { code: "await webmcp.invokeTool('ref')" });
  await cell(`const method = "WebMCP.invokeTool"`);
  expect(log("call")).toHaveLength(1);
  expect(log("unobserved")).toMatchObject([
    { reason: expect.stringContaining("cut short") },
    { reason: expect.stringContaining("no output") },
    { reason: expect.stringContaining("Playwright") },
    { reason: expect.stringContaining("CDP") },
  ]);
  await cell(`void webmcp.invokeTool(${refOf("hangs")})`);
  expect(gap()).toContain("still running");
});

test("a call that the browser saw counts once, under the tool's own name", () => {
  const at = "2027-01-01T00:00:00Z";
  const call = { event: "call", namespace: "www", tool: "custom.ct_1.search", at } as const;
  const reported = {
    ...call,
    namespace: SHOP,
    tool: "search",
    ok: true,
    outcome: "",
    durationMs: 1,
  };
  const calls = pageCallsIn(
    ["1", "2"].map((id) => ({ ...call, id, arguments: { id } })),
    [
      { event: "registered", namespace: SHOP, tools: ["search"], at },
      { ...reported, arguments: { "[too long]": 3000 } },
    ],
  );
  expect(calls.map(({ server, tool }) => [server, tool])).toEqual(
    [1, 2].map(() => [SHOP, "search"]),
  );
});

test.each([{ reset: true }, { reset: false }])(
  "the tools are lost only once a cell runs without them: %o",
  async (options) => {
    let refusing = false;
    let refusals = 0;
    const { cell, log } = await register(({ url }) => {
      if (!refusing || !url.pathname.endsWith("custom-tools")) return;
      refusals++;
      return { status: 400, json: { message: "No room" } };
    });
    async function killRepl() {
      [refusing, refusals] = [true, 0];
      await cell("process.exit(1)");
      await expect.poll(() => refusals).toBe(1);
    }

    await killRepl();
    refusing = false;
    expect((await cell(LIST, options)).text).toBe(ALL);
    await killRepl();
    expect(log("lost")).toEqual([]);

    expect(await cell(LIST, options)).toMatchObject({ success: true, text: "" });
    expect(log("lost")).toMatchObject([{ reason: expect.stringContaining("No room") }]);
  },
);

test("passes on Kernel's refusals, and lends its key to nobody", async () => {
  let status = 0;
  const { post, log } = await register(() => (status ? { status } : undefined));
  const refused = await post("repl", { code: invoke("get_price") }, "wrong-key");
  expect([refused.status, (await refused.json()).code]).toEqual([401, "unauthorized"]);
  expect((await post("repl", { code: "" })).status).toBe(400);
  expect(log("unobserved")).toEqual([]);

  // Only after a fault of Kernel's own may the cell have run.
  status = 502;
  expect((await post("repl", { code: invoke("get_price") })).status).toBe(502);
  expect(log("unobserved")).toHaveLength(1);
});

test("set-up rides out a passing fault, and fails on a refusal or on other tools than expected", async () => {
  let faults = 1;
  const passing = await register(() => (faults-- > 0 ? { status: 503 } : undefined));
  expect(passing.registered.exitCode).toBe(0);

  const refused = await register(({ url }) =>
    url.pathname.endsWith("custom-tools")
      ? { status: 400, json: { message: "bad source" } }
      : undefined,
  );
  expect(refused.registered).toMatchObject({ exitCode: 1, stdout: "" });
  expect(refused.registered.stderr).toMatch(/could not be registered.*400.*bad source/);

  const other = await register(undefined, { tools: ["get_price"] });
  expect(other.registered.stderr).toContain("in place of [get_price]");
});

test("set-up waits for the tools to be listed, and fails if they should be and never are", async () => {
  const hiddenFor = (listings: number) => (request: { url: URL }) =>
    request.url.pathname.endsWith("webmcp/tools") && listings-- > 0
      ? { json: { tools: [{ tool: { name: "native" }, source: {} }] } }
      : undefined;
  const elsewhere = ["http://*/checkout*", "http://*.shop.test/*", "https://*/*"].map(
    (pattern, index) => ({ name: `tool_${index}`, pattern }),
  );
  const [late, never, unmatched] = await Promise.all([
    register(hiddenFor(1)),
    register(hiddenFor(Infinity)),
    register(undefined, { specs: elsewhere }),
  ]);

  expect(late.registered.exitCode, late.registered.stderr).toBe(0);
  expect(unmatched.registered.exitCode, unmatched.registered.stderr).toBe(0);
  expect(never.registered).toMatchObject({ exitCode: 1, stdout: "" });
  expect(never.registered.stderr).toMatch(/could not be registered.*lists none on 127.0.0.1/);
});
