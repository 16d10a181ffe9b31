/** The real Codex and Claude Code, under real Harbor, against a scripted model on loopback. */
import { afterAll, expect, it, onTestFinished } from "vitest";
import { AGENTS } from "../../src/operations/init/arms.js";
import { MODEL_KEY, serveAgentModel } from "../support/agent-model.js";
import { bench, BUILD } from "../support/cli.js";
import { inNamespace } from "../support/namespace.js";
import { runIn } from "../support/project.js";
import { scratch, testEnv } from "../support/scratch.js";

const click = (target: string) => ({
  server: "playwright",
  tool: "browser_click",
  args: { target },
});
const model = await serveAgentModel([
  click('a[href="/cart"]'),
  click('[aria-label="Remove Crane Floor Lamp"]'),
]);
afterAll(model.close);

async function runDemoTask(arm: string, settings = {}) {
  const cwd = scratch({
    "arms/real.toml": `toolset = "playwright-mcp"\ndisable_web_search = true\n${arm}`,
  });
  const env = testEnv({ ...model.env, BENCH_LOCAL_ROOT: "/", ...settings });
  const flags = [
    "--arms",
    "real",
    "--tasks",
    "cart-remove",
    "--retries",
    "0",
    "--allow-local-agents",
  ];
  const command = [process.execPath, `${BUILD}/bench.js`, "run", "demo", ...flags];
  model.requests.length = 0;
  const { stderr } = await inNamespace(command, { cwd, env, keep: [env.BENCH_CACHE_DIR] });
  const run = runIn(cwd);
  const { record } = run.trials[0];
  return { record, detail: run.detail(record.id), stderr };
}

const ARMS = {
  "codex 0.163.0": `agent = "codex"\nagent_version = "0.163.0"\nmodel = "gpt-6-luna"\n${model.quietCodex}`,
  "codex 0.120.0": `agent = "codex"\nagent_version = "0.120.0"\nmodel = "gpt-5.6-luna"\n${model.quietCodex}`,
  "claude-code 2.1.301": `agent = "claude-code"\nagent_version = "2.1.301"\nmodel = "claude-haiku-5-5"`,
  // The releases that `bench init` pins.
  ...Object.fromEntries(
    Object.entries(AGENTS).map(([agent, { version, model: name }]) => [
      `${agent} ${version}`,
      `agent = "${agent}"\nagent_version = "${version}"\nmodel = "${name}"\n${agent === "codex" ? model.quietCodex : ""}`,
    ]),
  ),
};

it.each(Object.keys(ARMS))(
  "%s finishes a demo task through Playwright MCP and the call log",
  async (agent) => {
    const { record, detail, stderr } = await runDemoTask(ARMS[agent]);
    expect(record, stderr).toMatchObject({
      status: "graded",
      error: null,
      rewards: { reward: 1, mcp_used: 1 },
      calls: { total: 2, byTool: { browser_click: { calls: 2, failed: 0 } } },
    });
    expect(record.tokens.input).toBeGreaterThanOrEqual(3000);
    expect(detail.calls.at(-1).message).toBe("Done.");
    const { headers, json } = model.requests.findLast(
      ({ method, url }) => method === "POST" && url.pathname.startsWith("/v1/"),
    );
    expect(headers["user-agent"]).toContain(agent.split(" ")[1]);
    const offered = json.tools ?? json.input.flatMap((item) => item.tools ?? []);
    expect(offered.length).toBeGreaterThan(0);
    expect(offered.filter(({ name, type }) => /^web(_?search|$)/i.test(name ?? type))).toEqual([]);
  },
);

it.each(["codex 0.163.0", "claude-code 2.1.301"])(
  "%s with a refused key is an infra error, not a failed task",
  async (agent) => {
    const wrong = "dummy-wrong-key";
    const { record, stderr } = await runDemoTask(ARMS[agent], {
      OPENAI_API_KEY: wrong,
      ANTHROPIC_API_KEY: wrong,
      // In a scratch folder, as a user of --allow-local-agents has it.
      BENCH_LOCAL_ROOT: "",
    });
    expect(record, stderr).toMatchObject({ status: "infra", score: null, error: { kind: "auth" } });
    expect(record.error.message).toMatch(/Invalid API key|401/);
  },
);

it.each(["codex 0.163.0", "claude-code 2.1.301"])(
  "%s that makes no finalize call is checked on its last message",
  async (agent) => {
    const cwd = scratch({
      "benchmarks/b.toml": 'suite = "toml-tasks"\narms = ["real"]\nenv = "local"',
      "arms/real.toml": `toolset = "playwright-mcp"\n${ARMS[agent]}`,
      "tasks/site/index.html": '<a href="/cart">Cart</a>',
      "tasks/site/cart.html": '<button aria-label="Remove Crane Floor Lamp">Remove</button>',
      "tasks/t.toml": `serve = { folder = "site" }
        tasks = [{ id = "a", goal = "Empty the cart.", expect = { answer_matches = '^Done\\.$' } }]`,
    });
    const flags = ["--retries", "0", "--allow-local-agents"];
    const { stderr } = await bench(["run", "b", ...flags], { cwd, env: model.env });
    expect(runIn(cwd).trials[0].record, stderr).toMatchObject({
      rewards: { checked: 1, finalized: 0 },
    });
  },
);

it.each([
  ["codex 0.163.0", "/v1"],
  ["claude-code 2.1.301", ""],
])("%s asks the arm's own endpoint, with that endpoint's key alone", async (agent, path) => {
  const gateway = await serveAgentModel([]);
  onTestFinished(gateway.close);
  const arm = `base_url = "${gateway.url}${path}"\napi_key_env = "GATEWAY_KEY"\n${ARMS[agent]}`;
  const own = "dummy-provider-key";
  const keys = { GATEWAY_KEY: MODEL_KEY, OPENAI_API_KEY: own, ANTHROPIC_API_KEY: own };
  const { record, detail, stderr } = await runDemoTask(arm, keys);
  expect(record, stderr).toMatchObject({ status: "graded", error: null });
  expect(detail.calls.at(-1).message).toBe("Done.");
  expect(JSON.stringify(gateway.requests.map(({ headers }) => headers))).not.toContain(own);
  expect(model.requests.filter(({ url }) => url.pathname.startsWith("/v1/"))).toEqual([]);
});
