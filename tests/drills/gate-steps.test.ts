/** The gate's first and last steps, as the runner starts them. */
import { readFileSync } from "node:fs";
import { context } from "@actions/github";
import { execa } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Action } from "../../src/action/context.js";
import { requireQueued, watchQueue } from "../../src/action/gate/merge-queue.js";
import { decided } from "../../src/action/gate/verdict.js";
import { undecided } from "../../src/analysis/gate/result.js";
import { runAction } from "../support/action.js";
import { serveArtifacts } from "../support/artifacts.js";
import { BUILD } from "../support/cli.js";
import { GITHUB_TOKEN, serveGitHub } from "../support/github.js";
import { network } from "../support/http.js";
import { EDITS, pageServerRepository } from "../support/page-server.js";
import {
  CHANGES,
  NOTHING_TO_RUN,
  openPullRequest,
  pullRequestEvent,
  toolsRepository,
} from "../support/pull-request.js";
import { scratch, testEnv } from "../support/scratch.js";

type Table = Record<string, string>;

async function pullRequest(change: Table, from?: string) {
  const github = await serveGitHub();
  onTestFinished(github.close);
  const cwd = toolsRepository();
  const { branch, merge } = openPullRequest(cwd, change);
  github.state.head = branch;

  const more: Record<string, unknown> = {};

  async function step(inputs: Table, event = "pull_request") {
    const payload = { ...pullRequestEvent(branch, from), ...more };
    const files = scratch({ event: JSON.stringify(payload), output: "" });
    const given = Object.entries({ "github-token": GITHUB_TOKEN, ...inputs });
    const env = testEnv({
      ...github.env,
      ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      GITHUB_REPOSITORY: "acme/widgets",
      GITHUB_SERVER_URL: "https://github.invalid",
      GITHUB_RUN_ID: "1",
      BENCH_RETRY_SECONDS: "0.001",
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: `${files}/event`,
      GITHUB_OUTPUT: `${files}/output`,
    });
    const options = { cwd, env, extendEnv: false, reject: false };
    const { exitCode, stdout } = await execa(process.execPath, [`${BUILD}/action.js`], options);
    const written = readFileSync(`${files}/output`, "utf8").matchAll(/^(.+?)<<(.+)\n(.*)\n\2$/gm);
    const outputs: Table = Object.fromEntries([...written].map(([, name, , text]) => [name, text]));
    return { exitCode, stdout, outputs };
  }
  const gated = { mode: "gate-review", benchmark: "shop", arm: "tools", "merge-commit": merge };
  return {
    github,
    branch,
    /** Laid over the event's payload. */
    more,
    review: (inputs: Table = {}, event?: string) => step({ ...gated, ...inputs }, event),
    verdict: (inputs: Table = {}) => step({ mode: "gate-verdict", ...inputs }),
  };
}

test("a fork gets the free checks, and trials only for the commit a maintainer approved", async () => {
  const { github, branch, review, verdict } = await pullRequest(
    CHANGES.harmless,
    "someone/widgets",
  );
  const { outputs } = await review();
  expect(outputs.proceed).toBe("false");
  expect((await verdict({ scope: outputs.scope!, "allow-inconclusive": "true" })).exitCode).toBe(1);
  expect(github.checks).toMatchObject([{ conclusion: "action_required" }]);
  expect(github.comments[0]!.body).toContain(`approved-commit ${branch}`);

  const approve = (commit: string, event = "workflow_dispatch") =>
    review({ "pull-request": "7", "approved-commit": commit }, event);
  expect((await approve(branch)).outputs.proceed).toBe("true");
  expect((await approve("c".repeat(40))).stdout).toContain(`is now at ${branch}`);
  expect((await approve(branch, "pull_request")).stdout).toContain("needs workflow_dispatch");
  expect((await review({}, "pull_request_target")).stdout).toContain("refuses pull_request_target");
});

test("one comment is edited in place, on any page, and never a person's", async () => {
  const { github, verdict } = await pullRequest(CHANGES.readme);
  const body = "<!-- kernel-benchmarks gate: Benchmark%20gate -->";
  for (let id = 1; id <= 120; id++) github.comments.push({ id, body, user: { type: "User" } });

  const unfinished = await verdict({ "allow-inconclusive": "true" });
  expect([unfinished.exitCode, unfinished.outputs.verdict]).toEqual([1, "inconclusive"]);
  expect((await verdict({ scope: NOTHING_TO_RUN })).exitCode).toBe(0);
  expect(github.checks.map((check) => check.conclusion)).toEqual(["failure", "success"]);
  const ours = () => github.comments.filter((comment) => comment.body !== body);
  expect(ours()).toMatchObject([{ id: 121, body: expect.stringContaining("Gate passed") }]);

  github.state.head = "d".repeat(40);
  await verdict();
  expect(ours()).toMatchObject([{ body: expect.stringContaining("Gate passed") }]);
});

test("a missing permission is a warning, and the verdict stands", async () => {
  const { github, verdict } = await pullRequest(CHANGES.readme);
  github.state.readOnly = true;
  const { exitCode, stdout, outputs } = await verdict({ scope: NOTHING_TO_RUN });
  expect(stdout).toMatch(/::warning::.*"checks: write"/);
  expect(stdout).toMatch(/::warning::.*"pull-requests: write"/);
  expect([exitCode, outputs.verdict]).toEqual([0, "pass"]);
});

test("a maintainer's label accepts a known failure at that commit alone, with no new trial", async () => {
  const { github, more, review, verdict } = await pullRequest(CHANGES.harmless);
  const failing = JSON.stringify({ ...JSON.parse(NOTHING_TO_RUN), problems: ["It throws."] });
  const label = { name: "benchmark-accepted" };
  github.permissions.ada = "write";
  expect((await verdict({ scope: failing })).exitCode).toBe(1);

  Object.assign(more, { action: "labeled", label, sender: { login: "visitor" } });
  const { outputs, stdout } = await review();
  const { scope, proceed } = outputs;
  expect(proceed, stdout).toBe("false");
  expect((await verdict({ scope })).stdout).toContain("visitor may not write");
  more.sender = { login: "ada" };
  expect((await verdict({ scope })).exitCode).toBe(0);
  expect(github.comments[0]!.body).toMatch(/# Accepted by ada[^]*## Gate failed[^]*It throws/);

  const created_at = new Date().toISOString();
  github.events.push({ event: "labeled", label, actor: { login: "ada" }, created_at });
  more.action = "synchronize";
  expect((await verdict({ scope: failing })).exitCode).toBe(0);
  github.state.head = "d".repeat(40);
  more.pull_request = pullRequestEvent(github.state.head).pull_request;
  await verdict({ scope: failing });
  await verdict({ scope: failing });
  expect(github.checks.map(({ conclusion }) => conclusion).join()).toBe(
    "failure,failure,success,success,failure,failure",
  );
});

test("a person's token keeps one comment too", async () => {
  const { github, verdict } = await pullRequest(CHANGES.readme);
  const body = "<!-- kernel-benchmarks gate: Benchmark%20gate -->";
  github.comments.push({ id: 1, body, user: { type: "User", login: "stranger" } });
  github.state.login = "maintainer";
  await verdict();
  await verdict({ scope: NOTHING_TO_RUN });
  expect(github.comments).toMatchObject([
    { body },
    { body: expect.stringContaining("Gate passed") },
  ]);
});

test("a check that an outage keeps from being posted leaves a failed job to re-run", async () => {
  const { github, verdict } = await pullRequest(CHANGES.readme);
  network.outage = ({ method, url }) =>
    method === "POST" && url.pathname.endsWith("check-runs") ? "502" : undefined;
  onTestFinished(() => (network.outage = undefined));
  const { exitCode, stdout, outputs } = await verdict({ scope: NOTHING_TO_RUN });
  expect(stdout).toContain("::error::Cannot post the gate's check. Re-run this job");
  expect([exitCode, outputs.verdict, github.comments.length]).toEqual([1, "pass", 1]);
});

test("nothing starts for a merge group that has been rebuilt or dropped", async () => {
  const github = await serveGitHub();
  onTestFinished(github.close);
  const branch = "gh-readonly-queue/main/pr-7";
  const merge_group = { head_ref: `refs/heads/${branch}`, head_sha: "a" };
  const GITHUB_EVENT_PATH = `${scratch({ event: JSON.stringify({ merge_group }) })}/event`;
  const env = {
    GITHUB_EVENT_NAME: "merge_group",
    GITHUB_EVENT_PATH,
    BENCH_CHECKPOINT_SECONDS: "0.02",
  };
  const action = { host: { env }, required: () => GITHUB_TOKEN } as unknown as Action;
  context.apiUrl = github.url;
  vi.stubEnv("GITHUB_REPOSITORY", "acme/widgets");

  github.state.branches = { [branch]: "a" };
  await requireQueued(action);
  const queue = watchQueue(action);
  onTestFinished(queue.stop);
  github.state.branches = { [branch]: "b" };
  expect(await vi.waitUntil(queue.fault, 20_000)).toContain("Status check timeout");
  github.state.branches = {};
  await expect(requireQueued(action)).rejects.toThrow("dropped or rebuilt");
});

test("two refs are compared without a pull request", async () => {
  const { branch, review } = await pullRequest(CHANGES.harmless);
  const refs = { "base-ref": "main", "head-ref": branch, "toolset-arg": "xwebmcp_repository=." };
  const { outputs, stdout } = await review(refs, "workflow_dispatch");
  expect(outputs.proceed, stdout).toBe("true");
  expect(JSON.parse(outputs.scope!)).toMatchObject({ head: branch, tasks: ["kettle"] });
});

test("inconclusive trials block unless they are allowed, and a fail always does", () => {
  const unclear = undecided("Too few trials.");
  expect(decided(unclear, false).conclusion).toBe("failure");
  expect(decided(unclear, true).conclusion).toBe("neutral");
  expect(decided({ ...unclear, verdict: "fail" }, true).conclusion).toBe("failure");
});

/** A planned gate whose shards never report. */
async function plannedGate() {
  const artifacts = await serveArtifacts();
  onTestFinished(artifacts.close);
  const cwd = pageServerRepository();
  const refs = { "base-ref": "main", "head-ref": openPullRequest(cwd, EDITS.harmless).branch };
  const gated = { benchmark: "shop", arm: "pages" };
  const run = (given: Table) => runAction(given, { cwd, env: artifacts.env });
  const { scope } = (await run({ mode: "gate-review", ...gated, ...refs })).outputs;
  const { outputs, log } = await run({ mode: "gate-plan", ...gated, scope });
  return { log, step: (given: Table) => run({ scope, "run-id": outputs["run-id"], ...given }) };
}

test("a gate cannot pass without its shard", async () => {
  const { log, step } = await plannedGate();
  expect(log).toContain("8 (1 task × 4 attempts × 2 arms)");
  const { passed, outputs, summary } = await step({
    mode: "gate-verdict",
    "allow-inconclusive": "true",
  });
  expect(summary).toMatch(/8 planned trials unfinished[^]*uploaded nothing/);
  expect([passed, outputs.verdict]).toEqual([false, "inconclusive"]);
});

test("the next wave makes up for a lost runner, and adds no attempt", async () => {
  const { step } = await plannedGate();
  const { outputs, log } = await step({ mode: "gate-wave", wave: "2" });
  expect(log).toContain("plans 8 more trials");
  expect(outputs.shards).toBe("[1]");
  expect((await step({ mode: "gate-verdict", "allow-inconclusive": "true" })).passed).toBe(false);
});
