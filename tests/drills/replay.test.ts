/** Stored trials played again, with real Harbor, Chromium and MCP servers. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "smol-toml";
import { expect, onTestFinished, test } from "vitest";
import { bench } from "../support/cli.js";
import { kernelMcpRepository } from "../support/kernel-mcp-server.js";
import { serveKernelRepl } from "../support/kernel-repl/index.js";
import { runIdIn, runIn } from "../support/project.js";
import { scratch, writeFiles } from "../support/scratch.js";
import { recordsIn, shopCatalog } from "../support/toolset-catalog.js";
import { REPL_HELPERS, serveShop, SHOP, xwebmcpRepository } from "../support/xwebmcp.js";

/** `tools` is source text for the members that answer each tool. */
const server = (tools) => `
const ticket = "t1x2y3z4" + require("node:crypto").randomBytes(6).toString("hex");
const tools = {
  open: () => "Your ticket is " + ticket,
  redeem: (given) => { if (given.ticket !== ticket) throw new Error("Unknown ticket"); return "Redeemed"; },
  login: () => { console.error("login was called"); return "Welcome"; },
  tmp: () => require("node:os").tmpdir() + "/socket",
  ${tools}
};
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const send = (result) => console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
  if (method === "initialize") send({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "own", version: "0" } });
  if (method === "tools/list") send({ tools: Object.keys(tools).map((name) => ({ name, inputSchema: { type: "object" } })) });
  if (method !== "tools/call") return;
  try { send({ content: [{ type: "text", text: tools[params.name](params.arguments) }] }); }
  catch (error) { send({ isError: true, content: [{ type: "text", text: error.message }] }); }
});`;

const filesOf = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => [entry.name, readFileSync(join(entry.parentPath, entry.name), "hex")]);

test("a replay shows how an edited server differs, and changes nothing of the run", async () => {
  const script = `const ticket = (await call("browser", "open")).text.split(" ").pop();
    await call("browser", "redeem", { ticket });
    await call("browser", "login", { password: "dummy-pass-123" });
    for (const tool of ["price", "list", "stock", "stock"]) await call("browser", tool);
    return (await call("browser", "tmp")).text;`;
  const working = `price: () => "Kettle $24", list: () => '["Kettle"]', stock: () => "3 left",`;
  const cwd = shopCatalog(
    {
      own: {
        toolset: "mcp",
        args: { folder: "server", command: "node", args: ["server.cjs"] },
        script,
      },
    },
    {
      url: "/",
      task: { serve: { folder: "site" } },
      files: { "server/server.cjs": server(working), "tasks/site/index.html": "<h1>Shop</h1>" },
    },
  );
  expect((await bench(["run", "shop"], { cwd })).exitCode).toBe(0);
  const { own } = recordsIn(cwd);
  expect(own.returned).toMatch(/\/bench-\w+\/tmp\/socket$/);
  expect(own.detail.serverLogs).toEqual([{ server: "browser", stderr: "login was called" }]);
  const before = filesOf(join(cwd, "runs"));

  const broken = `price: () => "Toaster $31", list: () => "[]",
    stock: () => { console.error("Out of memory"); process.exit(9); },`;
  writeFiles(cwd, { "server/server.cjs": server(broken) });
  const { stdout, stderr, exitCode } = await bench(["replay", "latest", "kettle"], { cwd });
  expect(exitCode, stderr).toBe(0);
  expect(stdout.match(/^ *Call .*/gm)).toEqual([
    "Call 1: open returns something else.",
    "Call 4: price returns something else.",
    "Call 5: list returns nothing, where it returned data.",
    "Call 6: stock fails, where it worked.",
    "Call 7: stock fails, where it worked.",
    "Call 8: tmp fails, where it worked.",
    '  Call 3: login. Redaction has masked its argument "password".',
  ]);
  expect(stdout).toContain("- Kettle $24\n  + Toaster $31");
  expect(stdout).toMatch(/"browser"\n {2}Out of memory\n+.*ended by itself \(code 9\)/);
  expect(filesOf(join(cwd, "runs"))).toEqual(before);

  writeFiles(cwd, {
    "server/server.cjs": 'console.error("Cannot read shop.db"); process.exit(1);',
  });
  const crashed = await bench(["replay", "latest", "kettle"], {
    cwd,
    env: { BENCH_RETRY_SECONDS: "0.01" },
  });
  expect(crashed.exitCode).toBe(3);
  expect(crashed.stdout).toMatch(
    /could not be run[^]*Stderr of the server "browser"\n {2}Cannot read shop.db/,
  );
});

test("on a live site, a play stops at an element that is gone, and clicks no other", async () => {
  const script = `await call("browser", "look");
    await call("browser", "click", { ref: "e1", element: "left of e2", id: "e2" });
    for (const ref of ["e2", "e1"]) await call("browser", "click", { ref });`;
  const showing = (page: string) => ({
    "server/server.cjs": server(
      `look: () => ${JSON.stringify(page)}, click: ({ ref }) => (console.error("Clicked " + ref), "Done"),`,
    ),
  });
  const args = { folder: "server", command: "node", args: ["server.cjs"] };
  const files = showing("Menu e1\nDetails e2");
  const { url } = await serveShop();
  const cwd = shopCatalog({ own: { toolset: "mcp", args, script } }, { url, files });
  expect((await bench(["run", "shop"], { cwd })).exitCode).toBe(0);
  writeFiles(cwd, showing("Menu e7\nPlace order e2"));
  const { stdout } = await bench(["replay", "latest", "kettle"], { cwd });
  expect(stdout.match(/Clicked \w+/g)).toEqual(["Clicked e7"]);
  expect(stdout).toMatch(/Call 3: click. The live site no longer shows the element e2[^]*Call 4/);
});

test("Playwright MCP gives the same results on a site that is served at another port", async () => {
  const script = `const { text } = await call("playwright", "browser_snapshot");
    await call("playwright", "browser_navigate", { url: /http:\\S+/.exec(text)[0] + "cart.html" });
    await call("playwright", "browser_snapshot");`;
  const cwd = scratch({
    "benchmarks/b.toml": stringify({ suite: "toml-tasks", env: "local", arms: ["a"] }),
    "arms/a.toml": stringify({
      agent: "scripted",
      toolset: "playwright-mcp",
      agent_kwargs: { script },
    }),
    "tasks/t.toml": stringify({
      serve: { folder: "site" },
      tasks: [{ id: "cart", goal: "Look." }],
    }),
    "tasks/site/index.html": "<h1>Shop</h1>",
    "tasks/site/cart.html": "<h1>Cart</h1>",
  });
  await bench(["run", "b"], { cwd });
  const run = runIn(cwd);
  const pictures = run.pictures(run.trials[0].record.id);
  expect(pictures.at(-1)).toMatchObject({
    step: null,
    shared: false,
    path: expect.stringContaining("/jobs/"),
  });

  // The model that this arm has now would need a key.
  writeFiles(cwd, {
    "arms/a.toml": stringify({ agent: "codex", model: "openai/m", toolset: "playwright-mcp" }),
  });
  const { stdout } = await bench(["replay", runIdIn(cwd), "cart", "--arm", "a"], { cwd });
  expect(stdout).toContain("Played 3 of 3 calls. Every result is the same as the stored one.");
});

test("a site tool that the task no longer allows is not called again", async () => {
  const [kernel, shop] = await Promise.all([serveKernelRepl(), serveShop()]);
  onTestFinished(() => Promise.all([kernel.close(), shop.close()]).then(() => {}));
  const args = {
    repository: kernelMcpRepository(),
    toolsets: ["repl"],
    xwebmcp_repository: xwebmcpRepository(),
  };
  const script = `${REPL_HELPERS}await useTool("get_price"); await useTool("add_to_cart");`;
  const cwd = shopCatalog(
    { tools: { toolset: "xwebmcp", args, script } },
    { url: shop.url, task: { actions: ["add_to_cart"] } },
  );
  expect((await bench(["run", "shop"], { cwd, env: kernel.env })).exitCode).toBe(0);

  const tasks = [{ id: "kettle", goal: "Find the kettle's price." }];
  writeFiles(cwd, { "tasks/shop.toml": stringify({ site: SHOP, start_url: shop.url, tasks }) });
  const { stdout, stderr } = await bench(["replay", "latest", "kettle"], { cwd, env: kernel.env });
  expect(stdout, stderr).toContain(
    `Call 2: browser_repl. It calls ${SHOP}/add_to_cart, which this task is not offered.`,
  );
  const [, raw] = /not redacted\n +(\S+)/.exec(stdout);
  const log = readFileSync(join(cwd, raw, "steps/run/agent/site-tools.jsonl"), "utf8");
  const calls = log
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ event }) => event === "call");
  expect(calls).toMatchObject([{ tool: "get_price", ok: true }]);
});
