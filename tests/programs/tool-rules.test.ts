import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readCalls, readJsonLines } from "../../src/formats/logs.js";
import { descriptionOf, idleRules } from "../../src/formats/tool-rules.js";
import { connectTo, listedTools, toolNames } from "../../src/programs/lib/mcp.js";
import { BUILD } from "../support/cli.js";
import { REPO, scratch } from "../support/scratch.js";

async function connected(rules: object) {
  const root = scratch({ "opt/bench/task/tool-rules.json": JSON.stringify({ s: rules }) });
  const log = [process.execPath, `${BUILD}/programs/mcp-call-log.cjs`, "--name", "s"];
  const server = [process.execPath, `${REPO}/tests/support/tool-server.mjs`];
  const args = [`BENCH_ROOT=${root}`, ...log, "--", ...server];
  const client = await connectTo({ name: "s", command: "env", args });
  const agentDir = join(root, "logs/agent");
  const lists = () =>
    readJsonLines(join(agentDir, "mcp-calls/s.jsonl")).filter(({ event }) => event === "tools");
  return { client, agentDir, lists };
}

it("hides and describes tools, refuses a hidden one, and logs each new list", async () => {
  const rules = { only: ["*o*", "secret"], hide: ["page*", "sec*"], describe: { echo: "Says é." } };
  const { client, agentDir, lists } = await connected(rules);
  expect(await listedTools(client)).toMatchObject([
    { name: "echo", description: "Says é." },
    { name: "unlock", description: "Does unlock." },
  ]);
  await listedTools(client);
  await client.callTool({ name: "unlock" });
  // It is refused before any list has shown it, too.
  await expect(client.callTool({ name: "secret" })).rejects.toThrow("Unknown tool: secret");
  await expect(client.callTool({ name: "finalize" })).rejects.toThrow("Unknown tool: finalize");
  expect(await toolNames(client)).toEqual(["echo", "unlock"]);
  await client.close();

  expect(readFileSync(join(agentDir, "mcp-stderr/s.log"), "utf8")).toBe("called unlock\n");
  expect(readCalls(agentDir).map(({ ok }) => ok)).toEqual([true, false, false]);
  const tools = [{ description: "Says é.", inputSchema: { type: "object" } }, { name: "unlock" }];
  expect(lists()).toMatchObject([
    { tools, hidden: ["page.shot", "finalize"] },
    { tools, hidden: ["page.shot", "finalize", "secret"] },
  ]);
});

it("takes a description from the closest name, in whatever order they are written", () => {
  const describe = { "*": "any", "a_*": "some", a_b: "one" };
  const names = ["a_b", "a_c", "x/y.z", "constructor"];
  expect(names.map((name) => descriptionOf(name, { describe }))).toEqual([
    "one",
    "some",
    "any",
    "any",
  ]);
});

it("names the entries that did nothing", () => {
  const rules = { only: ["a*", "typo"], hide: ["ab", "finalize"], describe: { "b?": "", aa: "" } };
  const trials = [
    { offeredTools: { finalize: { via: "mcp" } }, hiddenTools: ["ab"] },
    { offeredTools: { aa: { via: "mcp" }, typo: { via: "page" } }, hiddenTools: [] },
  ];
  expect(idleRules(rules, [{ offeredTools: {}, hiddenTools: [] }])).toEqual([]);
  expect(idleRules(rules, trials)).toEqual([
    'tools.only "typo"',
    'tools.hide "finalize"',
    'tools.describe "b?"',
  ]);
});
