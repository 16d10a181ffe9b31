/** Real trials on a page whose tools throw, navigate and wait for a person. */
import { stringify } from "smol-toml";
import { expect, test } from "vitest";
import { callsOf } from "../../src/formats/calls.js";
import { bench } from "../support/cli.js";
import { scratch } from "../support/scratch.js";
import { recordsIn } from "../support/toolset-catalog.js";

const PASSWORD = "tr0ub4dor-horse";

const HOME = `<title>Hall</title>
<form toolname="enter" tooldescription="Go in" toolautosubmit action="room.html"></form>
<form toolname="book" tooldescription="Book"><input name="guest"><button>Book</button></form>
<script>
  const tool = (name, execute) => document.modelContext.registerTool({ name, description: name, execute });
  tool("sign_in", () => ({ user: "Ada" }));
  tool("buy", () => { throw new Error("Out of stock"); });
</script>`;
const ROOM = `<title>Room</title><script type="application/ld+json">{ "room": 7 }</script>
<script>document.modelContext.registerTool({ name: "ring", description: "Ring", execute: () => "Ding" });</script>`;

const SCRIPT = `const replies = {};
await listTools("playwright");
const calls = { sign_in: { password: "${PASSWORD}" }, buy: {}, book: { guest: "Ada" }, enter: {}, ring: {} };
for (const [name, args] of Object.entries(calls)) replies[name] = await call("playwright", "webmcp_" + name, args);
await call("playwright", "browser_evaluate", { function: "async () => document.modelContext.executeTool((await document.modelContext.getTools())[0], {})" });
await call("bench", "finalize", { evidence: JSON.stringify(replies), reasoning: "Scripted.", outcome: "success" });`;

const CALLS = [
  { tool: "sign_in", args: { password: PASSWORD }, result: { user: "Ada" } },
  { tool: "book", args: { guest: { $contains: "Ad" } }, result: "pending form submission" },
  { tool: "enter", result: [{ room: 7 }] },
  { tool: "browser_evaluate" },
  { tool: "ring" },
];

test("each call is answered, recorded once and checked, and the arm without tools is not compared", async () => {
  const arm = { agent: "scripted", toolset: "playwright-mcp", agent_kwargs: { script: SCRIPT } };
  const cwd = scratch({
    "benchmarks/hall.toml": `suite = "toml-tasks"\nenv = "local"\narms = ["plain", "tools"]\nattempts = 1`,
    "arms/plain.toml": stringify(arm),
    "arms/tools.toml": stringify({ ...arm, browser: { webmcp: true } }),
    "tasks/site/index.html": HOME,
    "tasks/site/room.html": ROOM,
    "tasks/hall.toml": stringify({
      serve: { folder: "site" },
      time_limit_seconds: 120,
      tasks: [{ id: "visit", goal: "Book, go in and ring.", expect: { calls: CALLS } }],
    }),
  });
  const { stdout, stderr, exitCode } = await bench(["run", "hall"], { cwd });
  expect(exitCode, stderr).toBe(0);
  const { plain, tools } = recordsIn(cwd);

  expect(tools.returned).toMatchObject({
    buy: { isError: true, text: expect.stringContaining("Error: Out of stock") },
    book: { isError: false, text: expect.stringContaining("pending form submission") },
    enter: {
      isError: false,
      text: expect.stringMatching(/went to \/room.html[^]*now: webmcp_ring$/),
    },
    ring: { isError: false, text: expect.stringContaining("Ding") },
  });
  const ofPage = callsOf(tools.detail).filter(({ via }) => via === "page");
  expect(ofPage.map(({ name, ok, result }) => [name, ok, result])).toEqual([
    ["site/sign_in", true, '{"user":"Ada"}'],
    ["site/buy", false, "Error: Out of stock"],
    ["site/book", true, "pending form submission"],
    ["site/enter", true, 'The page went to /room.html\n[{"room":7}]'],
    ["site/ring", true, "Ding"],
    ["site/ring", true, "Ding"],
  ]);
  expect(ofPage.every(({ durationMs }) => durationMs !== null)).toBe(true);
  expect(tools.calls).toMatchObject({ total: 7, pending: 0 });
  expect(JSON.stringify([tools, plain])).not.toContain(PASSWORD);

  expect([tools.score, plain.score, plain.pageTools]).toEqual([1, 0, null]);
  expect(plain.checks[0].saw).toContain("in an arm without browser.webmcp");
  expect(stdout).toMatch(/left out[^]*visit: .*plain/);
});
