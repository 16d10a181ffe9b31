/** `--env docker --browser kernel`: real containers, and the stand-in's browsers. */
import { readFileSync } from "node:fs";
import { afterAll, afterEach, expect, onTestFinished, test, vi } from "vitest";
import { serveAgentModel } from "../support/agent-model.js";
import { bench } from "../support/cli.js";
import { startEngine } from "../support/docker.js";
import { kernelMcpRepository } from "../support/kernel-mcp-server.js";
import { serveReplBefore } from "../support/kernel-repl/before.js";
import { KERNEL_KEY, serveKernel } from "../support/kernel/server.js";
import { killTree, runIdIn, runIn, shellProject } from "../support/project.js";
import { scratch } from "../support/scratch.js";
import { recordsIn, shopCatalog } from "../support/toolset-catalog.js";
import { REPL_HELPERS, serveShop, xwebmcpRepository } from "../support/xwebmcp.js";

const [docker, kernel, shop] = await Promise.all([startEngine(), serveKernel(), serveShop()]);
const env = { ...docker.env, ...kernel.env };
const FLAGS = ["--env=docker", "--browser=kernel", "--retries=0", "--creates-per-minute=600"];
afterEach(() => kernel.reset());
afterAll(() => Promise.all([docker.stop(), kernel.close(), shop.close()]));

const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 600_000, interval: 200 });

test("Codex drives a Kernel browser that has the arm's settings", async () => {
  const outcome = { evidence: "It costs $24.", reasoning: "Read.", outcome: "success" };
  const model = await serveAgentModel([
    { server: "playwright", tool: "browser_snapshot", args: {} },
    { server: "bench", tool: "finalize", args: outcome },
  ]);
  onTestFinished(model.close);
  const cwd = scratch({
    "benchmarks/b.toml": 'suite = "toml-tasks"\narms = ["real"]',
    "tasks/t.toml": `start_url = "${shop.url}"
      tasks = [{ id = "a", goal = "Find the price.", expect = { answer = ["24"], page = ["Kettle"] } }]`,
    "arms/real.toml": `agent = "codex"\nagent_version = "0.163.0"\nmodel = "gpt-6-luna"
      toolset = "playwright-mcp"
      [browser]
      video = true
      [browser.config]
      stealth = true
      proxy = { id = "proxy_1" }
      profile = { name = "shopper" }
      tags = { team = "web" }
      ${model.quietCodex}`,
  });
  const options = { cwd, env: { ...env, ...model.env } };
  const { exitCode, stderr } = await bench(["run", "b", ...FLAGS], options);
  expect(exitCode, stderr).toBe(0);

  const run = runIn(cwd);
  const { record } = run.trials[0];
  expect(record, stderr).toMatchObject({ status: "graded", rewards: { checked: 1 } });
  expect(record.browser.costUsd).toBeGreaterThan(0);
  expect(run.pictures(record.id).length).toBeGreaterThan(0);
  expect(kernel.browsers).toMatchObject([{ deleted: true, replays: [{ stored: true }] }]);
  expect(run.detail(record.id).video).toMatchObject({ problem: null });
  expect(kernel.browsers[0].settings).toMatchObject({
    stealth: true,
    proxy: { id: "proxy_1" },
    profile: { name: "shopper" },
    tags: { team: "web", bench_run: runIdIn(cwd), bench_shard: "1-1-1" },
  });
  const shared = JSON.stringify(run.record(record.id)) + stderr;
  for (const secret of [KERNEL_KEY, kernel.browsers[0].jwt]) expect(shared).not.toContain(secret);
  expect(await docker.leftovers()).toEqual([]);
});

test("all four toolsets read the page, side by side", async () => {
  const api = await serveReplBefore(kernel);
  onTestFinished(api.close);
  const server = { repository: kernelMcpRepository(), toolsets: ["repl"] };
  const snapshot = (name: string) =>
    `return /\\$\\d+/.exec((await call("${name}", "browser_snapshot", {})).text)[0];`;
  const cwd = shopCatalog(
    {
      playwright: { toolset: "playwright-mcp", args: {}, script: snapshot("playwright") },
      own: {
        toolset: "mcp",
        args: {
          package: "@playwright/mcp@0.0.86",
          command: "playwright-mcp",
          env: { PLAYWRIGHT_MCP_CDP_ENDPOINT: "${CDP_URL}" },
        },
        script: snapshot("browser"),
      },
      repl: {
        toolset: "kernel-mcp-local",
        args: server,
        script: `${REPL_HELPERS}
          return (await cell("repl.write(await js(() => document.querySelector('#price').textContent))")).text;`,
      },
      site: {
        toolset: "xwebmcp",
        args: { ...server, xwebmcp_repository: xwebmcpRepository() },
        script: `${REPL_HELPERS} return (await useTool("get_price")).output.price;`,
      },
    },
    { url: shop.url },
  );
  const options = { cwd, env: { ...env, ...api.env } };
  const { exitCode, stderr } = await bench(["run", "shop", ...FLAGS], options);
  expect(exitCode, stderr).toBe(0);
  const done = { score: 1, returned: "$24" };
  expect(recordsIn(cwd)).toMatchObject({
    playwright: done,
    own: done,
    repl: { ...done, rewards: { kernel_mcp_valid: 1 } },
    site: { ...done, rewards: { kernel_mcp_valid: 1, webmcp_invoked: 1 } },
  });
  expect(kernel.browsers.map(({ deleted }) => deleted)).toEqual([true, true, true, true]);
});

test("trials wait their turn in a full account, and never get its key", async () => {
  kernel.settings.limit = 1;
  const cwd = shellProject({ look: { agent: "env >/logs/agent/env.txt" } });
  const { exitCode, stderr } = await bench(["run", "shell", ...FLAGS], { cwd, env });
  expect(exitCode, stderr).toBe(0);
  const { trials } = runIn(cwd);
  expect(trials.map(({ record }) => record.score)).toEqual([1, 1]);
  for (const { record } of trials) {
    const step = `${cwd}/jobs/${runIdIn(cwd)}-${record.arm}/${record.id}/steps/run`;
    const variables = readFileSync(`${step}/agent/env.txt`, "utf8");
    expect(kernel.browsers.filter(({ id }) => variables.includes(id))).toHaveLength(1);
    expect(variables).not.toContain(KERNEL_KEY);
  }
});

test("after a kill of every process, a sweep deletes the browsers", async () => {
  const cwd = shellProject({ wait: { agent: "sleep 600", seconds: 900 } });
  const running = bench(["run", "shell", ...FLAGS], { cwd, env });
  await until(async () => (await docker.containers()).length === 2);
  killTree(running.pid!);
  await running;
  expect(kernel.active()).toHaveLength(2);

  const swept = await bench(["sweep", `--run=${runIdIn(cwd)}`], { env });
  expect(swept.exitCode, swept.stderr).toBe(0);
  expect(kernel.active()).toEqual([]);
  expect(await docker.leftovers()).toEqual([]);
});
