/** A team's own repository: `bench init`, their MCP server, a TypeScript suite, and no install. */
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { runWorkflow } from "../support/act/index.js";
import { serveArtifacts, unzipped } from "../support/artifacts.js";
import { bench } from "../support/cli.js";
import { commitFiles, scratch } from "../support/scratch.js";

const PIN = "plum-4711-own";

const server = `
const tools = [{ name: "whoami", inputSchema: { type: "object" } }];
const results = {
  initialize: ({ protocolVersion }) =>
    ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "own", version: "1" } }),
  "tools/list": () => ({ tools }),
  "tools/call": () => ({ content: [{ type: "text", text: "I am " + process.env.SHOP_PIN }] }),
};
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: results[method](params) }));
});`;

const suite = `
import { defineSuite } from "kernel-benchmarks";
enum Task { Greet = "greet" }
export default defineSuite({
  description: "Ask the server who it is",
  tasks: () => [{ id: Task.Greet, timeLimitSeconds: 60 }],
  generate(task) {
    task.addInstructions("Ask who is there.");
    task.setVerifier(\`
      grep -rq "I am plum" "$BENCH_ROOT/logs/agent" && reward=1 || reward=0
      echo $reward > "$BENCH_ROOT/logs/verifier/reward.txt"\`);
  },
});`;

const arm = (script: string) => `agent = "scripted"
toolset = "mcp"
agent_kwargs = { script = '${script}' }
[toolset_args]
folder = "server"
command = "node"
args = ["index.cjs"]
secrets = ["SHOP_PIN"]
`;

const alone = `on: workflow_dispatch
jobs:
  alone:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd
      - uses: kernel/benchmarks@v1
        with: { benchmark: my-benchmark, arms: my-server }
        env: { SHOP_PIN: "\${{ secrets.SHOP_PIN }}" }
`;

async function ownRepository() {
  const repo = scratch();
  expect((await bench(["init"], { cwd: repo })).exitCode).toBe(0);
  const made = readFileSync(`${repo}/.github/workflows/benchmark.yml`, "utf8");
  commitFiles(repo, {
    "server/index.cjs": server,
    "suites/own/suite.ts": suite,
    "arms/playwright-baseline.toml": arm('await listTools("browser")'),
    "arms/my-server.toml": arm('await call("browser", "whoami")'),
    "benchmarks/my-benchmark.toml": `suite = "own"\narms = ["playwright-baseline", "my-server"]\nenv = "local"\n`,
    ".github/workflows/alone.yml": alone,
    ".github/workflows/plan.yml": alone.replace("with: {", "with: { mode: plan,"),
    ".github/workflows/benchmark.yml": `${made}      EXTRA_SECRETS: SHOP_PIN=\${{ secrets.SHOP_PIN }}
      BENCH_CHECKOUT_TOKEN: \${{ secrets.READER }}
  after:
    needs: benchmark
    runs-on: ubuntu-latest
    steps:
      - run: echo "complete=$COMPLETE, successes=$SUCCESS"
        env:
          COMPLETE: \${{ needs.benchmark.outputs.complete }}
          SUCCESS: \${{ fromJSON(needs.benchmark.outputs.report).arms[1].success }}
`,
  });
  return { repo, secrets: { SHOP_PIN: PIN } };
}

test("it calls _run.yml of a private copy, passes its server a secret, and reads the outputs", async () => {
  const artifacts = await serveArtifacts();
  onTestFinished(artifacts.close);
  const { repo, secrets } = await ownRepository();
  const READER = "dummy-reader-token";
  const env = { BENCH_TEST_TOKENS: JSON.stringify({ "kernel/benchmarks": READER }) };
  const request = { repo, secrets, env, workflow: "benchmark.yml", artifacts };
  expect((await runWorkflow(request)).jobs.plan?.log).toContain("Repository not found");

  const { passed, jobs, log } = await runWorkflow({ ...request, secrets: { ...secrets, READER } });

  expect(passed, log).toBe(true);
  expect(jobs.aggregate?.summary).toMatch(/greet: playwright-baseline 0\/1, my-server 1\/1/);
  expect(jobs.after?.log).toContain("complete=true, successes=1");
  const { dir, files } = unzipped(artifacts.named(/-run-1$/)[0]);
  const uploaded = files.map((name) => readFileSync(`${dir}/${name}`, "utf8")).join();
  expect(uploaded).toContain("I am ");
  expect(uploaded).not.toContain(PIN);
});

test("it uses the Action alone, as one step, and the next plan knows how long that took", async () => {
  const request = { ...(await ownRepository()), cache: scratch() };
  const { passed, jobs, log } = await runWorkflow({ ...request, workflow: "alone.yml" });
  expect(passed, log).toBe(true);
  const { outputs, summary } = jobs.alone!;
  expect(outputs.verdict).toBe("my-server succeeded in 1 of 1 graded trial.");
  expect(summary).toContain(`[Report to explore](${outputs["report-url"]})`);

  const next = await runWorkflow({ ...request, workflow: "plan.yml" });
  expect(next.passed, next.log).toBe(true);
  expect([log, next.log].map((text) => text.includes("no past duration"))).toEqual([true, false]);
});
