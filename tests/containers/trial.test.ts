/** Whole trials through the Kernel environment with real Docker. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, afterEach, expect, test } from "vitest";
import { harborEnv } from "../../src/harbor/driver/install.js";
import { imageName, pushImages } from "../../src/environments/images.js";
import { BUILD_SECONDS } from "../../src/prepare/write.js";
import { loadRun } from "../../src/records/store.js";
import { bench } from "../support/cli.js";
import { startDocker } from "../support/kernel/docker.js";
import { KERNEL_KEY, serveKernel } from "../support/kernel/server.js";
import { scratch, testEnv, testHost } from "../support/scratch.js";
import { unpacked } from "../support/unpack.js";

const docker = await startDocker();
const kernel = await serveKernel({ image: docker.vmImage });
const env = { ...kernel.env, ...docker.env, BENCH_REGISTRY_AUTH: docker.login };
afterEach(() => kernel.reset());
afterAll(async () => {
  await kernel.close();
  await docker.stop();
});

function filesIn(dir: string) {
  const entries = readdirSync(dir, { recursive: true, withFileTypes: true });
  return entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
}

const textOf = (dir: string) =>
  filesIn(dir)
    .map((file) => unpacked(readFileSync(file, "utf8")))
    .join("\n");

/** Harbor's result of the only trial below `jobs`. */
function resultIn(jobs: string) {
  const file = filesIn(jobs).find((path) => /__\w+\/result.json$/.test(path))!;
  return JSON.parse(readFileSync(file, "utf8"));
}

const builds = () =>
  kernel.requests.some(({ body }) => body.includes("/docker-compose-build.yaml -f"));

const FILMED = { "arms/filmed.toml": 'extends = "demo-wide"\nbrowser.video = true\n' };

async function runIn(cwd: string, benchmark: string, ...flags: string[]) {
  const where = ["--env=kernel", `--base-image=${docker.base}`, "--arms=filmed", "--retries=0"];
  const { exitCode, stderr } = await bench(["run", benchmark, ...where, ...flags], { cwd, env });
  const [runId] = readdirSync(`${cwd}/runs`);
  const run = loadRun(`${cwd}/runs/${runId}`);
  const record = run.trials[0]!.record!;
  const shown = await bench(["show", "latest", record.task], { cwd });
  const printed = stderr + shown.stdout;
  return { exitCode, printed, runId, run, record, detail: run.detail(record.id)! };
}

test("bench run checks, pictures and films a demo trial, from a built image", async () => {
  const cwd = scratch(FILMED);
  const { exitCode, printed, runId, run, record, detail } = await runIn(
    cwd,
    "demo",
    "--tasks=search-lamp",
  );
  expect(exitCode, printed).toBe(0);
  expect(record).toMatchObject({ status: "graded", score: 1, scoreName: "checked" });
  expect(record.checks.map(({ check }) => check)).toContain("page");
  expect(record.browser.costUsd).toBeGreaterThan(0);
  const pictured = run.pictures(record.id).map(({ step }) => step);
  expect(pictured).toContain(null);
  expect(pictured.length).toBeGreaterThan(1);
  expect(kernel.browsers).toMatchObject([
    { deleted: true, settings: { tags: { bench_run: runId } }, replays: [{ stored: true }] },
  ]);
  const { jwt, settings, replays } = kernel.browsers[0]!;
  expect(settings.timeout_seconds).toBeGreaterThan(BUILD_SECONDS + record.timeLimitSeconds!);
  expect(detail.video).toEqual({ url: replays[0]!.url, problem: null });
  expect(printed).toContain(replays[0]!.url);
  for (const secret of [KERNEL_KEY, jwt]) {
    expect(textOf(`${cwd}/runs`) + printed).not.toContain(secret);
  }
  expect(builds()).toBe(true);
});

test("a task file's site is served and checked from a pulled image, and its video is private", async () => {
  const cwd = scratch({
    "benchmarks/own.toml": `suite = "toml-tasks"\narms = ["filmed"]`,
    "arms/filmed.toml": `extends = "demo-wide"
      browser.video = true
      agent_kwargs.script = "return 'It costs 7.25'"`,
    "tasks/site/index.html": "<p>Red Mug</p>",
    "tasks/shop.toml": `serve = { folder = "site" }
      [[tasks]]
      id = "mug"
      goal = "What does the mug cost?"
      expect = { answer = ["7.25"], page = ["Red Mug"], page_script = "location.pathname === '/'" }`,
  });
  const { exitCode, printed, run, record, detail } = await runIn(
    cwd,
    "own",
    `--registry=${docker.registry}`,
  );
  expect(exitCode, printed).toBe(0);
  expect(record, printed).toMatchObject({ score: 1, checks: Array(3).fill({ ok: true }) });
  expect(run.pictures(record.id)).toMatchObject([{ step: null, shared: false }]);
  const { url, stored } = kernel.browsers[0]!.replays[0]!;
  expect({ stored, ...detail.video }).toEqual({ stored: true, url: null, problem: null });
  const [saved, raw] = [textOf(`${cwd}/runs`) + printed, textOf(`${cwd}/jobs`)];
  expect(saved).not.toContain(new URL(url).searchParams.get("jwt"));
  expect(raw).toContain(url);
  expect(saved + raw).not.toContain(docker.login.split(":")[1]);
  expect(builds()).toBe(false);
});

test("plain Harbor finds Codex in the image of a task with its own Dockerfile", async () => {
  const cwd = scratch({
    "benchmarks/own.toml": 'suite = "harbor-tasks"\narms = ["codex-playwright-mcp"]\n',
    "tasks/one/task.toml": "[agent]\ntimeout_sec = 60\n",
    "tasks/one/instruction.md": "Do nothing.",
    "tasks/one/environment/Dockerfile": `FROM ${docker.base}\nWORKDIR /work\n`,
    "tasks/one/tests/test.sh": "#!/bin/sh\necho 1 >/logs/verifier/reward.txt\n",
  });
  const prepared = await bench(["prepare", "own", "--out=out", `--base-image=${docker.base}`], {
    cwd,
  });
  expect(prepared.exitCode, prepared.stderr).toBe(0);
  const task = `${cwd}/out/codex-playwright-mcp/one`;

  const install = async (...flags: string[]) => {
    const jobs = scratch();
    // Should Harbor miss the image's Codex, its own installer must fail here and fetch nothing.
    kernel.settings.fault = (_call, { body }) => (body.includes("nvm install") ? 400 : undefined);
    const args = [
      ...["run", "--path", task, "--jobs-dir", jobs, "--install-only", "--yes"],
      ...["--agent", "codex", "--model", "gpt-6-luna", "--agent-kwarg", "version=0.163.0"],
      ...["--env", "bench_harbor.kernel_env:KernelBrowserEnvironment", ...flags],
    ];
    await execa(join(process.env.BENCH_PYTHON!, "../harbor"), args, {
      env: testEnv({ ...env, ...harborEnv(), OPENAI_API_KEY: "dummy" }),
      extendEnv: false,
      cwd,
    });
    expect(resultIn(jobs).exception_info).toBeNull();
    expect(kernel.browsers).toMatchObject([{ deleted: true }]);
    await kernel.reset();
  };
  await install();
  await pushImages(testHost(cwd, env), docker.registry, [task]);
  await install("--environment-kwarg", `image=${imageName(docker.registry, task)}`);
});
