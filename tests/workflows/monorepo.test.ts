/** A team's private monorepo: their MCP server at the root, and `bench init` in evals/. */
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { CALLER, runWorkflow } from "../support/act/index.js";
import { runAction } from "../support/action.js";
import { serveArtifacts, unzipped } from "../support/artifacts.js";
import { bench } from "../support/cli.js";
import { GIT_LOGIN, serveRepositories } from "../support/git-host.js";
import { GITHUB_TOKEN, serveGitHub } from "../support/github.js";
import { gitIn, openPullRequest, pullRequestEvent } from "../support/pull-request.js";
import { commitFiles, scratch } from "../support/scratch.js";

const PIN = "plum-4711-own\npear-0815-own";
const READER = "dummy-reader-token";

/** It loads its answer through a link, and that loads a submodule. */
const server = `
const tools = [{ name: "whoami", inputSchema: { type: "object" } }];
const results = {
  initialize: ({ protocolVersion }) =>
    ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "own", version: "1" } }),
  "tools/list": () => ({ tools }),
  "tools/call": () => require("./link.cjs"),
};
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: results[method](params) }));
});`;

const answer = (who: string, isError = false) => ({
  "server/answer.cjs": `module.exports = {
    isError: ${isError}, content: [{ type: "text", text: require("../lib/words.cjs") + ${who} }] };`,
});

/** A trial does not succeed if it can find the job's token, or this file, which spells that out. */
const suite = `
import { defineSuite } from "kernel-benchmarks";
import names from "task-names";
enum Limit { Seconds = 60 }
export default defineSuite({
  description: "Ask the server who it is",
  tasks: () => names.map((id: string) => ({ id, timeLimitSeconds: Limit.Seconds })),
  generate(task) {
    task.addInstructions("Ask who is there.");
    task.setVerifier(\`
      grep -rq "I am plum" "$BENCH_ROOT/logs/agent" && reward=1 || reward=0
      { env; cat $(find -L "$BENCH_TOOLS" -type f); } | grep -cE "${GITHUB_TOKEN}|${GIT_LOGIN}" && reward=0.5
      echo $reward > "$BENCH_ROOT/logs/verifier/reward.txt"\`);
  },
});`;

const arm = `agent = "scripted"
toolset = "mcp"
agent_kwargs = { script = 'await call("browser", "whoami")' }
[toolset_args]
repository = "."
command = "node"
args = ["server/index.cjs"]
secrets = ["SHOP_PIN"]
`;

const SETUP = "npm install --offline --no-audit --no-fund --no-package-lock";

const alone = (inputs = "") => `on: workflow_dispatch
jobs:
  alone:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd
      - run: cd evals && ${SETUP}
      - uses: kernel/benchmarks@v1
        with: { benchmark: my-benchmark, tasks: greet, working-directory: evals${inputs} }
        env: { SHOP_PIN: "\${{ secrets.SHOP_PIN }}" }
`;

const after = {
  needs: "benchmark",
  "runs-on": "ubuntu-latest",
  steps: [
    {
      run: 'echo "complete=$COMPLETE, successes=$SUCCESS"',
      env: {
        COMPLETE: "${{ needs.benchmark.outputs.complete }}",
        SUCCESS: "${{ fromJSON(needs.benchmark.outputs.report).arms[1].success }}",
      },
    },
  ],
};

/** A workflow that `bench init` wrote, with the team's own inputs and jobs. */
function edited(repo: string, name: string, inputs: object, jobs = {}) {
  const path = `.github/workflows/${name}.yml`;
  const workflow = parse(readFileSync(`${repo}/${path}`, "utf8"));
  const [job] = Object.values<{ with: object; secrets: object }>(workflow.jobs);
  Object.assign(job.with, { setup: SETUP, ...inputs });
  job.secrets = {
    EXTRA_SECRETS: "SHOP_PIN<<END\n${{ secrets.SHOP_PIN }}\nEND",
    BENCH_CHECKOUT_TOKEN: "${{ secrets.READER }}",
  };
  return { [path]: stringify({ ...workflow, jobs: { ...workflow.jobs, ...jobs } }) };
}

/** At the tag v1 the server does not know who it is. At v2 and on main it does. */
async function monorepo() {
  const [repo, lib] = [scratch(), scratch()];
  const pinned = commitFiles(lib, { "words.cjs": 'module.exports = "I am ";' });
  commitFiles(lib, { "words.cjs": 'module.exports = "Not yet released: ";' });
  commitFiles(repo, { "server/index.cjs": server, "evals/.gitignore": "node_modules\n" });
  expect((await bench(["init"], { cwd: `${repo}/evals` })).exitCode).toBe(0);
  symlinkSync("answer.cjs", `${repo}/server/link.cjs`);
  mkdirSync(`${repo}/lib`);
  gitIn(repo, "update-index", "--add", "--cacheinfo", `160000,${pinned},lib`);
  const sharded = { shards: "3", vary: "toolset_args.ref=v1,v2", "retention-days": "7" };
  const placed = { "runs-on": '["ubuntu-latest"]', environment: "evals" };
  commitFiles(repo, {
    ...answer('"nobody"'),
    ".gitmodules": '[submodule "lib"]\npath = lib\nurl = ../lib\n',
    "evals/package.json": JSON.stringify({ dependencies: { "task-names": "file:names" } }),
    "evals/names/package.json": JSON.stringify({ name: "task-names", version: "1.0.0" }),
    "evals/names/index.js": 'module.exports = ["greet", "hail", "wave"];',
    "evals/suites/own/suite.ts": suite,
    "evals/arms/my-server.toml": arm,
    "evals/benchmarks/my-benchmark.toml": `suite = "own"\narms = ["my-server"]\nenv = "local"\n`,
    ".github/workflows/alone.yml": alone(),
    ".github/workflows/plan.yml": alone(", mode: plan"),
    ...edited(repo, "benchmark", { ...sharded, ...placed }, { after }),
    ...edited(repo, "benchmark-gate", { tasks: "greet" }),
  });
  gitIn(repo, "tag", "v1");
  commitFiles(repo, answer("process.env.SHOP_PIN"));
  gitIn(repo, "tag", "--annotate", "--message=Second", "v2");
  commitFiles(repo, { "README.md": "# Widgets\n" });

  const [host, github, artifacts] = await Promise.all([
    serveRepositories({ [CALLER]: repo, "acme/lib": lib }),
    serveGitHub(),
    serveArtifacts(),
  ]);
  for (const { close } of [host, github, artifacts]) onTestFinished(close);
  const tokens = { BENCH_TEST_TOKENS: JSON.stringify({ "kernel/benchmarks": READER }) };
  const env = { ...host.env, ...github.env, ...tokens };
  return { github, request: { repo, env, artifacts, secrets: { SHOP_PIN: PIN, READER } } };
}

test("three shards at once compare two of its own tags, through a private copy of _run.yml", async () => {
  const { request } = await monorepo();
  const dispatch = { ...request, workflow: "benchmark.yml" };
  const unread = await runWorkflow({ ...dispatch, secrets: { SHOP_PIN: PIN } });
  expect(unread.jobs.plan?.log).toContain("Repository not found");

  const { passed, jobs, log } = await runWorkflow(dispatch);

  expect(passed, log).toBe(true);
  expect(jobs.plan?.outputs).toMatchObject({ shards: "[1,2,3]", "max-parallel": "3" });
  expect(log).not.toMatch(/uncommitted|left out|Going on without/);
  expect(JSON.parse(jobs.aggregate!.outputs.report).arms, jobs["first-wave"]?.log).toMatchObject([
    { name: expect.stringContaining("v1"), graded: 3, success: 0 },
    { name: expect.stringContaining("v2"), graded: 3, success: 3 },
  ]);
  expect(jobs.after?.log).toContain("complete=true, successes=3");
  const { artifacts } = request;
  const days = artifacts
    .named(/./)
    .map(({ expiresAt }) => (Date.parse(expiresAt!) - Date.now()) / 864e5);
  expect(new Set(days.map(Math.round))).toEqual(new Set([7]));
  const { dir, files } = unzipped(artifacts.named(/-run-1$/)[0]);
  const uploaded = files.map((name) => readFileSync(`${dir}/${name}`, "utf8")).join();
  expect(uploaded).toContain("I am ");
  expect(uploaded).not.toMatch(/plum-4711|pear-0815/);
});

test("a pull request that breaks the server fails its gate, under base's set-up", async () => {
  const { github, request } = await monorepo();
  const { branch, merge } = openPullRequest(request.repo, {
    ...answer('"out to lunch"', true),
    "evals/package.json": JSON.stringify({ scripts: { preinstall: "exit 1" } }),
  });
  gitIn(request.repo, "checkout", "--quiet", merge);
  github.state.head = branch;
  const { passed, jobs, log } = await runWorkflow({
    ...request,
    workflow: "benchmark-gate.yml",
    event: "pull_request",
    payload: pullRequestEvent(branch),
    vars: { BENCH_GATE: "true" },
  });
  expect(github.checks, log).toMatchObject([{ head_sha: branch, conclusion: "failure" }]);
  expect(github.comments[0].body).toMatch(/Gate failed[^]*I am out to lunch/);
  expect([passed, jobs.verdict?.outputs.verdict]).toEqual([false, "fail"]);
});

test("a gate's two refs are fetched, also where the arm names the repository by its URL", async () => {
  const { repo, env } = (await monorepo()).request;
  const url = `${env.GITHUB_SERVER_URL}/${CALLER}`;
  const cwd = scratch();
  gitIn(cwd, "clone", "--quiet", "--depth=1", "--no-tags", `file://${repo}`, ".");
  gitIn(cwd, "remote", "set-url", "origin", url);
  mkdirSync(`${cwd}/evals/node_modules`);
  symlinkSync("../names", `${cwd}/evals/node_modules/task-names`);
  const inputs = {
    ...{ mode: "gate-review", benchmark: "my-benchmark", arm: "my-server" },
    ...{ "working-directory": "evals", "github-token": GITHUB_TOKEN, "head-ref": "v2" },
    "toolset-arg": `repository=${url}.git`,
  };
  const review = (base: string) => runAction({ ...inputs, "base-ref": base }, { cwd, env });

  const { outputs, log } = await review("v1");
  const [base, head] = gitIn(repo, "rev-parse", "v1", "v2^{commit}").split("\n");
  expect(JSON.parse(outputs.scope ?? "{}"), log).toMatchObject({ base, head });
  expect((await review("v9")).log).toMatch(/::error::input base-ref: cannot find "v9"/);
  expect(readFileSync(`${cwd}/.git/config`, "utf8")).not.toContain(GIT_LOGIN);
});

test("it uses the Action alone, as one step, and the next plan knows how long that took", async () => {
  const request = { ...(await monorepo()).request, cache: scratch() };
  const { passed, jobs, log } = await runWorkflow({ ...request, workflow: "alone.yml" });
  expect(passed, log).toBe(true);
  const { outputs, summary } = jobs.alone!;
  expect(outputs.verdict).toContain("1 of 1");
  expect(summary).toContain(`[Report to explore](${outputs["report-url"]})`);

  const next = await runWorkflow({ ...request, workflow: "plan.yml" });
  expect(next.passed, next.log).toBe(true);
  expect([log, next.log].map((text) => text.includes("no past duration"))).toEqual([true, false]);
});
