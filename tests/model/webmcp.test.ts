/** Nobody scripts this model's replies. It is too weak and slow to compare arms, so there is one. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cacheDir } from "../../src/util/paths.js";
import { runAction } from "../support/action.js";
import { serveArtifacts } from "../support/artifacts.js";
import { scratch, writeFiles } from "../support/scratch.js";
import { MODEL, startModel } from "./ollama.js";

const TASKS = ["add-one", "add-three", "remove-one", "find-price"];

/** It reads about 12 tokens a second, so it gets few tools and few words. */
const project = (url: string) => ({
  "arms/smol.toml": `agent = "basic"
model = "${MODEL}"
base_url = "${url}"
max_steps = 4
toolset = "playwright-mcp"
browser.webmcp = true

[tools]
only = ["webmcp_add_to_cart", "webmcp_remove_from_cart", "webmcp_search_products"]
describe.webmcp_add_to_cart = "Add a product to the cart."
describe.webmcp_remove_from_cart = "Remove a product from the cart."
describe.webmcp_search_products = "Search for products, and get their prices."
`,
  "benchmarks/small.toml": `suite = "demo"
arms = ["smol"]
env = "local"
concurrency = 1
share_screenshots = true

[suite_args]
set = "webmcp"
time_limit_seconds = 900
`,
});

test("a small real model earns a checked success, through the Action's steps", async () => {
  const [model, artifacts] = await Promise.all([startModel(), serveArtifacts()]);
  onTestFinished(async () => void (await Promise.all([model.stop(), artifacts.close()])));
  const files = project(model.url);
  const job = async (inputs: Record<string, string>, cwd = scratch()) => {
    writeFiles(cwd, files);
    const step = await runAction(inputs, { cwd, env: artifacts.env });
    console.log(step.log.replace(/^::debug::.*\n/gm, ""));
    expect(step.passed).toBe(true);
    return step;
  };

  const plan = await job({ mode: "plan", benchmark: "small", tasks: TASKS.join(","), shards: "2" });
  const run = { "run-id": plan.outputs["run-id"] };
  for (const shard of ["1", "2"]) await job({ ...run, mode: "run", wave: "1", shard });
  const kept = join(cacheDir(process.env), "model-run");
  rmSync(kept, { recursive: true, force: true });
  mkdirSync(kept);
  const { summary, outputs } = await job({ ...run, mode: "aggregate" }, kept);
  writeFileSync(join(kept, "summary.md"), summary);
  console.log(`${summary}\nRead each trial with "bench show", in ${kept}`);

  const [arm] = JSON.parse(outputs.report).arms;
  expect(arm).toMatchObject({ trials: TASKS.length, graded: TASKS.length });
  expect(arm.success).toBeGreaterThan(0);
  expect(summary).toMatch(/checked/i);
});
