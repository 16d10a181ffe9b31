/** The basic agent under `local`, with real Harbor, Chromium and Playwright MCP, and a loopback model. */
import { existsSync } from "node:fs";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { bench } from "../support/cli.js";
import { serve } from "../support/http.js";
import { runIn } from "../support/project.js";
import { scratch, writeFiles } from "../support/scratch.js";
import { serveTurns } from "../support/turn-model.js";

const own = scratch({ "private.txt": "for the host alone" });
const cwd = scratch();
const DONE = { evidence: "Added.", reasoning: "The cart shows it.", outcome: "success" };

/** By the model's name. Each call is a turn. The snapshots would show what a call had opened. */
const CALLS = {
  shopper: [
    ["webmcp_add_to_cart", { name: "Mug" }],
    ["webmcp_add_to_cart", { name: "Clay Mug", quantity: null }],
    ["finalize", DONE],
  ],
  stray: [
    ["webmcp_add_to_cart", { name: "Clay Mug" }],
    ["browser_run_code_unsafe", { code: "async (page) => page.url()" }],
    ["browser_snapshot", { filename: `${own}/written.txt` }],
    ["browser_drop", { target: "h1", paths: [`${own}/private.txt`] }],
    ["browser_navigate", { url: `file://${own}/private.txt` }],
    ["browser_navigate", { url: `view-source:file://${own}/private.txt` }],
    ["browser_navigate", { url: "chrome://version" }],
    ["browser_tabs", { action: "new", url: "chrome://version" }],
  ].flatMap((call) => [call, ["browser_snapshot", {}]]),
};

const model = await serveTurns(({ json }) => {
  const done = json.messages.filter(({ role }) => role === "tool").length;
  return { calls: CALLS[json.model].slice(done, done + 1) };
});
afterAll(model.close);
const sentTo = (name: string) =>
  model.requests.map(({ json }) => json).filter((json) => json.model === name);
const toolsOf = (json) => json.tools.map((tool) => tool.function);

let result;
beforeAll(async () => {
  const local = (name: string) => `model = "${name}"\nbase_url = "${model.url}/v1"`;
  writeFiles(cwd, {
    "arms/stray.toml": `extends = "basic-playwright"\n${local("stray")}`,
    "arms/shopper.toml": `extends = "basic-playwright-webmcp"\n${local("shopper")}
[tools]
only = ["webmcp_*_cart", "browser_clik"]
hide = ["webmcp_remove*"]
describe.webmcp_add_to_cart = "Adds."`,
  });
  result = await bench(
    ["run", "webmcp", "--arms=stray,shopper", "--tasks=add-one", "--attempts=1"],
    { cwd },
  );
});

it("needs no flag, and scores the cart that a page's tool filled", () => {
  expect(result.exitCode, result.stderr).toBe(0);
  const trials = runIn(cwd).trials.map(({ arm, status, record }) => [arm, status, record.score]);
  expect(trials).toEqual([
    ["stray", "graded", 0],
    ["shopper", "graded", 1],
  ]);
  expect(runIn(cwd).trials[0].record.error).toMatchObject({
    message: expect.stringContaining("The model gave an empty reply. It wrote 10 tokens"),
  });
});

it("offers the page's tools from the first turn, as [tools] has them", () => {
  const [first, second] = sentTo("shopper");
  expect(toolsOf(first)).toMatchObject([
    { name: "finalize" },
    { name: "webmcp_add_to_cart", description: "Adds." },
    { name: "webmcp_view_cart" },
  ]);
  expect(second.messages.at(-1).content).toContain("a product's full name");
});

it("names the differences, and the entry that matched nothing", async () => {
  expect(result.stderr).toContain('Arm shopper: tools.only "browser_clik" matched no tool');
  expect(result.stdout).toMatch(/shopper: tools\.only "browser.?_clik"/);
  const { stdout } = await bench(["report", "latest"], { cwd });
  expect(stdout).toContain("3 different tools settings");
  expect(stdout).toContain("browser.webmcp");
});

it("gives the model no page tool unasked, and none of the host's code or files", () => {
  const last = sentTo("stray").at(-1);
  expect(toolsOf(last).filter(({ name }) => /webmcp|run_code/.test(name))).toEqual([]);
  const results = last.messages.filter(({ role }) => role === "tool").map(({ content }) => content);
  expect(results).toHaveLength(CALLS.stray.length);
  expect(results.filter((text) => text.includes("File access denied"))).toHaveLength(2);
  expect(results.filter((text) => text.includes("Only web addresses"))).toHaveLength(2);
  expect(results.join()).not.toContain("for the host alone");
  expect(existsSync(`${own}/written.txt`)).toBe(false);
});

it("keeps the browser to the task's own local addresses, and those that its site uses", async () => {
  const start = () => serve(() => ({ body: "Hello" }));
  const [api, named, backend, login, other] = await Promise.all([1, 2, 3, 4, 5].map(start));
  const body = `<script src="${api.url}"></script>
    <button onclick="fetch('${backend.url}/asked')">Save</button>`;
  const site = await serve(({ url }) =>
    url.pathname === "/login"
      ? { status: 302, headers: { location: `${login.url}/asked` } }
      : { headers: { "content-type": "text/html" }, body },
  );
  const foreign = `data:text/html,<script>location = "${other.url}"</script>`;
  const urls = [other.url, other.url.replace("127.0.0.1", "localhost"), foreign];
  const own = [`${site.url}/login`, ...[api, named, site].map(({ url }) => `${url}/asked`)];
  const calls = [
    ["browser_click", { target: "button" }],
    ["browser_tabs", { action: "new", url: other.url }],
    ...[...urls, ...own].map((url) => ["browser_navigate", { url }]),
  ];
  const visitor = await serveTurns([{ calls }, { text: "Done." }]);
  for (const server of [api, named, backend, login, other, site, visitor])
    onTestFinished(server.close);
  const cwd = scratch({
    "arms/a.toml": `extends = "basic-playwright"\nmodel = "m"\nbase_url = "${visitor.url}/v1"`,
    "benchmarks/own.toml": 'suite = "toml-tasks"\narms = ["a"]\nenv = "local"',
    "tasks/own.toml": `start_url = "${site.url}"\n[[tasks]]\nid = "look"
goal = "Look at ${named.url}."\nexpect.answer = ["Done"]`,
  });
  const { stderr } = await bench(["run", "own", "--attempts=1", "--retries=0"], { cwd });
  expect(runIn(cwd).trials, stderr).toMatchObject([{ record: { score: 1 } }]);
  expect(other.requests).toEqual([]);
  for (const { requests } of [api, named, backend, login, site]) {
    expect(requests.map(({ url }) => url.pathname)).toContain("/asked");
  }
});

it("runs what `bench init` wrote on one key, and grades no request that the provider refused", async () => {
  const openai = await serveTurns(({ json }) =>
    JSON.stringify(json).includes("check each value")
      ? { text: "Slow Trains North, at $12.40." }
      : { status: 400, message: "This model does not support tools." },
  );
  onTestFinished(openai.close);
  const options = {
    cwd: scratch(),
    env: { OPENAI_API_KEY: "dummy-model-key", OPENAI_BASE_URL: `${openai.url}/v1` },
  };
  await bench(["init", "--agent=basic"], options);
  const flags = ["--tasks=cheapest-travel-book", "--attempts=1", "--retries=0"];
  const { stderr } = await bench(["run", "my-benchmark", ...flags], options);
  expect(runIn(options.cwd).trials, stderr).toMatchObject([
    { status: "infra", record: { error: { message: expect.stringContaining("support tools") } } },
    { status: "graded", record: { score: 1 } },
  ]);
});
