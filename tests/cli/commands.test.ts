import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { bench } from "../support/cli.js";
import { shellProject } from "../support/project.js";
import { scratch } from "../support/scratch.js";

it("lists benchmarks, and one benchmark's tasks", async () => {
  expect((await bench(["list"])).stdout).toMatch(/Benchmarks[^]*demo[^]*Arms[^]*demo-narrow/);
  const { tasks } = JSON.parse((await bench(["list", "demo", "--json"])).stdout);
  expect(tasks).toContainEqual({ id: "second-page-mug", site: "demo-shop", timeLimitSeconds: 120 });
});

it("previews a plan as JSON from a durations file, with no credentials", async () => {
  const cwd = scratch({
    "d.json": '\ufeff{"search-lamp": 90, "search-pen": 10,\r\n "cart-swap": 20}',
  });
  const flags = [
    "--tasks",
    "search-pen, search-lamp,cart-swap,",
    "--concurrency",
    "1",
    "--shards",
    "2",
  ];
  const { stdout } = await bench(
    ["plan", "demo", "--json", "--env", "kernel", "--durations", "d.json", ...flags],
    { cwd },
  );
  expect(JSON.parse(stdout)).toMatchObject({
    trials: 6,
    arms: ["demo-wide", "demo-narrow"],
    maxParallel: 1,
    agentCostUsd: null,
    shards: [
      { index: 1, estimatedSeconds: 90, blocks: [{ task: "search-lamp", attempt: 1 }] },
      { index: 2, estimatedSeconds: 30, blocks: [{ task: "cart-swap" }, { task: "search-pen" }] },
    ],
  });
});

it.each([
  [["plan", "dmeo"], /Did you mean "demo"/],
  [["plan", "demo", "--task", "x"], /Did you mean --tasks/],
  [["run", "demo", "--resume", ""], /--resume: is empty/],
  [["plan", "demo", "--tasks", "nope", "--tasks", "cart-swap"], /no task "nope"/],
  [["prepare", "demo", "--out", process.execPath], /^Error: ENOTDIR[^\n]*$/],
  [["run"], /Name a benchmark/],
  [["run", "demo", "--arms", "codex-playwright-mcp"], /--allow-local-agents/],
  [
    ["run", "demo", "--env", "kernel", "--arms", "codex-kernel-mcp-site-config"],
    /ANTHROPIC_API_KEY, for the configurator/,
  ],
  [["run", "xwebmcp-repl"], /KERNEL_API_KEY[^]*OPENAI_API_KEY[^]*ANTHROPIC_API_KEY/],
])("exits 2 on %j before anything is run", async (args, message) => {
  const cwd = scratch();
  expect(await bench(args, { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(join(cwd, "jobs"))).toBe(false);
});

it("stops on a suite's failed preflight, with secrets masked in what it says", async () => {
  const members = `preflight({ env }) { throw new PreflightError("Mail refused " + env.MAIL_API_KEY); }`;
  const cwd = shellProject({ first: {} }, { members });
  const { exitCode, stderr } = await bench(["run", "shell"], {
    cwd,
    env: { MAIL_API_KEY: "dummy-mail-key" },
  });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Mail refused")]);
  expect(stderr).not.toContain("dummy-mail-key");
});

it("doctor passes the demo, and names what another benchmark lacks", async () => {
  expect(await bench(["doctor", "demo"])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/ok +Browser +Chromium/),
  });
  expect(await bench(["doctor", "xwebmcp-repl"])).toMatchObject({
    exitCode: 2,
    stdout: expect.stringMatching(/FAIL Credentials[^]*KERNEL_API_KEY/),
  });
});

it("doctor asks Harbor about the agent", async () => {
  const cwd = shellProject(
    { first: {} },
    {
      files: {
        "arms/b.toml": `agent = "codex"\ntoolset = "none"\nagent_kwargs.no_such_option = 1`,
      },
    },
  );
  expect(await bench(["doctor", "shell"], { cwd, env: { OPENAI_API_KEY: "dummy" } })).toMatchObject(
    {
      exitCode: 2,
      stdout: expect.stringMatching(/arms\/b\.toml: Harbor refuses this agent[^]*no_such_option/),
    },
  );
});
