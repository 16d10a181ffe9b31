import { expect, onTestFinished, test } from "vitest";
import { runWorkflow } from "../support/act/index.js";
import { serveGitHub } from "../support/github.js";
import { kernelMcpRepository } from "../support/kernel-mcp-server.js";
import { serveKernelRepl } from "../support/kernel-repl/index.js";
import { EDITS, pageServerRepository } from "../support/page-server.js";
import {
  CHANGES,
  gitIn,
  openPullRequest,
  pullRequestEvent,
  toolsRepository,
} from "../support/pull-request.js";
import { commitFiles } from "../support/scratch.js";
import { serveShop, SHOP } from "../support/xwebmcp.js";

const READER = "dummy-reader-token";

/** It calls a private copy of this repository. */
const caller = (inputs: object) => ({
  ".github/workflows/gate.yml": `
on: [pull_request, merge_group]
jobs:
  gate:
    uses: kernel/benchmarks/.github/workflows/_gate.yml@v1
    with: ${JSON.stringify({ benchmark: "shop", ...inputs })}
    secrets:
      KERNEL_API_KEY: \${{ secrets.KERNEL_API_KEY }}
      BENCH_CHECKOUT_TOKEN: \${{ secrets.READER }}
`,
});

async function gate(
  repo: string,
  commit: string,
  request: object,
  { KERNEL_API_KEY = "", ...env } = {},
) {
  const github = await serveGitHub();
  onTestFinished(github.close);
  github.state.head = commit;
  const run = await runWorkflow({
    ...request,
    repo,
    workflow: "gate.yml",
    secrets: { KERNEL_API_KEY, READER },
    env: {
      ...env,
      ...github.env,
      BENCH_TEST_TOKENS: JSON.stringify({ "kernel/benchmarks": READER }),
    },
  });
  expect(github.checks, run.log).toMatchObject([{ name: "Benchmark gate", head_sha: commit }]);
  const waves = Object.keys(run.jobs).filter(
    (id) => id.startsWith("wave-") && run.jobs[id].log.includes("Run the shard"),
  );
  return { ...run, waves, check: github.checks[0], comments: github.comments };
}

async function gatePullRequest(repo: string, change: Record<string, string>, env = {}) {
  const { branch, merge } = openPullRequest(repo, change);
  // act takes github.sha from the folder, and on a pull request that is the merge commit.
  gitIn(repo, "checkout", "--quiet", merge);
  const event = { event: "pull_request", payload: pullRequestEvent(branch) };
  const { check, comments, ...run } = await gate(repo, branch, event, env);
  expect(comments).toMatchObject([{ body: expect.stringContaining(check.output.summary) }]);
  return { ...run, conclusion: check.conclusion, comment: comments[0].body };
}

const siteTools = (options = {}) =>
  toolsRepository({ ...options, files: caller({ arm: "tools" }) });
const gateServer = (edit: Record<string, string>, inputs = {}) =>
  gatePullRequest(pageServerRepository(caller({ arm: "pages", ...inputs })), edit);

test("a pull request that touches no tool passes at once, and its benchmark is never read", async () => {
  const change = { ...CHANGES.readme, "benchmarks/shop.toml": "not TOML" };
  const { passed, conclusion, comment, waves, log } = await gatePullRequest(siteTools(), change);
  expect(comment, log).toContain("no trial was run and nothing was spent");
  expect([passed, conclusion, waves]).toEqual([true, "success", []]);
});

test("a merge queue gets a check for all the commits that it puts on its base", async () => {
  const repo = siteTools();
  const base_sha = gitIn(repo, "rev-parse", "HEAD");
  commitFiles(repo, { ...CHANGES.malformed, "benchmarks/shop.toml": "not TOML" });
  commitFiles(repo, { "a.md": "" });
  const head_sha = commitFiles(repo, { "b.md": "" });
  const event = { event: "merge_group", payload: { merge_group: { base_sha, head_sha } } };
  const { check, comments, log } = await gate(repo, head_sha, event);
  expect(check.output.title, log).toMatch(/Gate failed: .*get_price.js/);
  expect([check.conclusion, comments]).toEqual(["failure", []]);
});

test("a harmless edit to an MCP server passes after one wave, and says what is ruled out", async () => {
  const inputs = { margin: "25", score: "claimed" };
  const { passed, conclusion, comment, waves, log } = await gateServer(EDITS.harmless, inputs);
  expect(comment, log).toContain("Head succeeded in 4 of 4 trials (base: 4 of 4)");
  expect(comment).toMatch(/Ruled out.*A slowdown under 25% does not block[^]*"claimed"/);
  expect(comment).toContain("no more than base's do from each other");
  expect([passed, conclusion, waves]).toEqual([true, "success", ["wave-1"]]);
});

test("an edit that returns the wrong page fails after two, with no replay", async () => {
  const { passed, conclusion, comment, waves, log } = await gateServer(EDITS.wrongPage, {
    replay: "false",
  });
  expect(comment, log).toContain("Task kettle succeeded in 0 of 8 trials under head");
  expect(comment).toContain("Replays were turned off");
  expect([passed, conclusion, waves]).toEqual([false, "failure", ["wave-1", "wave-2"]]);
});

test("a site tool that throws fails, though the agent finishes the task", async () => {
  const [kernel, shop] = await Promise.all([serveKernelRepl(), serveShop()]);
  onTestFinished(() => Promise.all([kernel.close(), shop.close()]).then(() => {}));
  const repo = siteTools({ server: kernelMcpRepository(), url: shop.url });
  const { conclusion, comment, log } = await gatePullRequest(repo, CHANGES.throwing, kernel.env);
  expect(comment, log).toContain(`Tool ${SHOP}/get_price failed in every replay under head`);
  expect(comment).toContain("The price has moved");
  expect(comment).toMatch(/kettle +\| 4\/4 +\| 4\/4/);
  expect(comment).not.toContain(kernel.env.KERNEL_API_KEY);
  expect(conclusion).toBe("failure");
});
