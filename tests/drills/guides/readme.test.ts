/** The README's three starts, each from an empty folder, with a model on loopback. */
import { expect, onTestFinished, test } from "vitest";
import { serveReader } from "../../support/example-agents.js";
import type { Request } from "../../support/http.js";
import { stepsOf } from "../../support/manual.js";
import { ownServer, reader } from "../../support/reader.js";
import { writeFiles } from "../../support/scratch.js";
import { serveTurns, type Turn } from "../../support/turn-model.js";

async function start(job: string, variables: Record<string, string>, files = {}) {
  const sections = ["README.md#Start", `README.md#${job}`];
  expect(sections.flatMap(stepsOf)).toHaveLength(3);
  const { cwd, follow, saw } = reader(variables);
  writeFiles(cwd, files);
  for (const section of sections) await follow(section);
  return saw("bench run");
}

/** Opens the page that a sample task is about, and answers with what the tools showed of it. */
function browse({ json }: Request): Turn {
  const results = json.input.filter(({ type }) => type === "function_call_output");
  const seen = results.at(-1)?.output;
  const call = (name: string, args = {}): Turn => ({
    calls: [[json.tools.find((tool) => tool.name.endsWith(name)).name, args]],
  });
  if (results.length === 1) {
    const isAboutStock = JSON.stringify(json.input).includes("How many are in stock");
    const query = isAboutStock ? "?title=The+Salt+Garden" : "?category=Travel";
    return call("browser_navigate", { url: /http:\S+/.exec(seen)![0] + query });
  }
  if (results.length < 3) return call("browser_snapshot");
  return call("finalize", { outcome: "success", evidence: seen, reasoning: "Read." });
}

async function serveBrowsing() {
  const model = await serveTurns(browse);
  onTestFinished(model.close);
  return { OPENAI_API_KEY: "dummy-model-key", OPENAI_BASE_URL: `${model.url}/v1` };
}

test("test my agent", async () => {
  const model = await serveReader();
  onTestFinished(model.close);
  expect(await start("Test my agent", model.env)).toMatch(/baseline +0\/2[^]*my-change +1\/2/);
});

test("test my MCP server", async () => {
  const files = { "server.js": ownServer()["server/server.js"] };
  const printed = await start("Test my MCP server", await serveBrowsing(), files);
  expect(printed).toMatch(/playwright-baseline +2\/2[^]*my-server +2\/2/);
});

test("test my site", async () => {
  const files = { "site/index.html": "<title>Shopping list</title><p>Milk</p>" };
  const printed = await start("Test my site", await serveBrowsing(), files);
  expect(printed).toMatch(/without-tools +1\/1[^]*with-tools +1\/1/);
});

test("the demos need no key", async () => {
  const { follow, saw } = reader();
  await follow("README.md#Start");
  await follow("README.md#Try it with no key");
  expect(saw("run demo")).toMatch(/demo-wide +8\/8/);
  expect(saw("miniwob-scripted")).toMatch(/miniwob-scripted-devtools +2\/2/);
});
