import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { runWorkflow } from "../support/act/index.js";
import { serveGitHub } from "../support/github.js";
import { kernelMcpRepository } from "../support/kernel-mcp-server.js";
import { serveKernelRepl } from "../support/kernel-repl/index.js";
import {
  CHANGES,
  gitIn,
  openPullRequest,
  pullRequestEvent,
  toolsRepository,
} from "../support/pull-request.js";
import { serveShop, SHOP } from "../support/xwebmcp.js";

const CALLER_WORKFLOW = `
on: pull_request
jobs:
  gate:
    uses: kernel/benchmarks/.github/workflows/_gate.yml@v1
    with:
      benchmark: shop
      arm: tools
    secrets:
      KERNEL_API_KEY: \${{ secrets.KERNEL_API_KEY }}
`;

let kernel: Awaited<ReturnType<typeof serveKernelRepl>>;
let shop: Awaited<ReturnType<typeof serveShop>>;
beforeAll(async () => {
  [kernel, shop] = await Promise.all([serveKernelRepl(), serveShop()]);
});
afterAll(() => Promise.all([kernel.close(), shop.close()]));

async function gatePullRequest(change: Record<string, string>) {
  const github = await serveGitHub();
  onTestFinished(github.close);
  const files = { ".github/workflows/gate.yml": CALLER_WORKFLOW };
  const repo = toolsRepository({ server: kernelMcpRepository(), url: shop.url, files });
  const { branch, merge } = openPullRequest(repo, change);
  // act takes github.sha from the folder, and on a pull request that is the merge commit.
  gitIn(repo, "checkout", "--quiet", merge);
  github.state.head = branch;
  const { KERNEL_API_KEY, ...kernelEnv } = kernel.env;
  const run = await runWorkflow({
    repo,
    workflow: "gate.yml",
    event: "pull_request",
    payload: pullRequestEvent(branch),
    secrets: { KERNEL_API_KEY },
    env: { ...kernelEnv, ...github.env },
  });
  expect(github.checks, run.log).toMatchObject([{ name: "Benchmark gate", head_sha: branch }]);
  expect(github.comments).toHaveLength(1);
  const [check, comment] = [github.checks[0], github.comments[0]!.body];
  expect(comment).toContain(check.output.summary);
  expect(comment).not.toContain(KERNEL_API_KEY);
  return { ...run, conclusion: check.conclusion, comment };
}

test("a pull request that touches no tool passes at once, and its catalog is never read", async () => {
  const change = { ...CHANGES.readme, "arms/tools.toml": "not TOML" };
  const { passed, conclusion, comment, jobs, log } = await gatePullRequest(change);
  expect(comment, log).toContain("no trial was run and nothing was spent");
  expect([passed, conclusion]).toEqual([true, "success"]);
  expect(jobs.trials?.log ?? "").not.toContain("Run the shard");
});

test("a harmless change passes, and says what could have been seen", async () => {
  const { passed, conclusion, comment, log } = await gatePullRequest(CHANGES.harmless);
  expect(comment, log).toContain("Head succeeded in 10 of 10 trials (base: 10 of 10)");
  expect(comment).toContain("It would have failed with 5 or fewer successes");
  expect(comment).toMatch(/get_price +\| 10\/10 +\| 10\/10/);
  expect([passed, conclusion]).toEqual([true, "success"]);
});

test("a tool that throws fails, though the agent finishes the task", async () => {
  const { passed, conclusion, comment, log } = await gatePullRequest(CHANGES.throwing);
  expect(comment, log).toContain(`Tool ${SHOP}/get_price worked in 0 of 10 trials`);
  expect(comment).toContain("The price has moved");
  expect(comment).toMatch(/kettle +\| 10\/10 +\| 10\/10/);
  expect([passed, conclusion]).toEqual([false, "failure"]);
});
