/** The reusable workflows under act, with trials in containers and no Kernel key. */
import { afterAll, expect, onTestFinished, test } from "vitest";
import { runWorkflow } from "../support/act/index.js";
import { startEngine } from "../support/docker.js";
import { serveGitHub } from "../support/github.js";
import { EDITS, pageServerRepository } from "../support/page-server.js";
import { gitIn, openPullRequest, pullRequestEvent } from "../support/pull-request.js";

const docker = await startEngine();
afterAll(docker.stop);

const caller = (event: string, workflow: string, inputs: string) => ({
  ".github/workflows/caller.yml": `on: ${event}
jobs:
  caller:
    uses: kernel/benchmarks/.github/workflows/${workflow}@v1
    with: { benchmark: shop, env: docker, ${inputs} }\n`,
});

test("_run.yml grades its trials", async () => {
  const repo = pageServerRepository(
    caller("workflow_dispatch", "_run.yml", 'attempts: "2", toolset-ref: HEAD'),
  );
  const { passed, jobs, log } = await runWorkflow({
    repo,
    workflow: "caller.yml",
    env: docker.env,
  });
  expect(passed, log).toBe(true);
  expect(jobs["first-wave"]?.log).toContain("Building bench-task:");
  expect(JSON.parse(jobs.aggregate!.outputs.report).arms).toMatchObject([{ success: 2 }]);
  expect(await docker.leftovers()).toEqual([]);
});

test("_gate.yml fails a pull request whose tool throws", async () => {
  const github = await serveGitHub();
  onTestFinished(github.close);
  const repo = pageServerRepository(caller("pull_request", "_gate.yml", "arm: pages"));
  const { branch, merge } = openPullRequest(repo, EDITS.throwing);
  gitIn(repo, "checkout", "--quiet", merge);
  github.state.head = branch;
  const { log } = await runWorkflow({
    repo,
    workflow: "caller.yml",
    event: "pull_request",
    payload: pullRequestEvent(branch),
    env: { ...docker.env, ...github.env },
  });
  expect(github.checks, log).toMatchObject([{ conclusion: "failure" }]);
  expect(github.comments[0]!.body).toContain("The catalogue has moved");
  expect(await docker.leftovers()).toEqual([]);
});
