/** Whole trials through the Kernel environment with real Docker, and what their set-up takes. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, afterEach, expect, test } from "vitest";
import { harborEnv } from "../../src/harbor/driver/install.js";
import { imageName, pushImages } from "../../src/environments/images.js";
import { loadRun } from "../../src/records/store.js";
import { bench } from "../support/cli.js";
import { startDocker } from "../support/kernel/docker.js";
import { KERNEL_KEY, serveKernel } from "../support/kernel/server.js";
import { scratch, testEnv, testHost } from "../support/scratch.js";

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
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");

/** Harbor's result of the only trial below `jobs`. */
function resultIn(jobs: string) {
  const file = filesIn(jobs).find((path) => /__\w+\/result.json$/.test(path))!;
  return JSON.parse(readFileSync(file, "utf8"));
}

/** From the first command in the VM to a running container. */
function setUpSeconds(jobs: string) {
  const { started_at, finished_at } = resultIn(jobs).environment_setup;
  return (Date.parse(finished_at) - Date.parse(started_at)) / 1000;
}

function report(image: string, built: number, pulled: number) {
  const times = `built ${built.toFixed(1)} s, pulled ${pulled.toFixed(1)} s`;
  console.log(`Set-up of ${image}: ${times}: ${(built / pulled).toFixed(1)}× (target 5×)`);
}

const builds = () =>
  kernel.requests.some(({ body }) => body.includes("/docker-compose-build.yaml -f"));

test("bench run grades a demo trial, from a built image and from a pulled one", async () => {
  const trial = async (...flags: string[]) => {
    const cwd = scratch();
    const selection = ["--arms=demo-wide", "--tasks=search-lamp", "--retries=0"];
    const args = ["run", "demo", "--env=kernel", `--base-image=${docker.base}`, ...selection];
    const { exitCode, stderr } = await bench([...args, ...flags], { cwd, env });
    expect(exitCode, stderr).toBe(0);
    const [runId] = readdirSync(`${cwd}/runs`);
    const { record } = loadRun(`${cwd}/runs/${runId}`).trials[0]!;
    expect(record).toMatchObject({ status: "graded", score: 1 });
    expect(record!.calls!.total).toBeGreaterThan(0);
    expect(record!.browser.costUsd).toBeGreaterThan(0);
    expect(kernel.browsers).toMatchObject([
      { deleted: true, settings: { tags: { bench_run: runId } } },
    ]);

    const [saved, raw] = [textOf(`${cwd}/runs`) + stderr, textOf(`${cwd}/jobs`)];
    for (const secret of [KERNEL_KEY, kernel.browsers[0]!.jwt]) expect(saved).not.toContain(secret);
    expect(saved + raw).not.toContain(docker.login.split(":")[1]);
    expect(builds()).toBe(flags.length === 0);
    await kernel.reset();
    return setUpSeconds(`${cwd}/jobs`);
  };
  report("the demo's image", await trial(), await trial(`--registry=${docker.registry}`));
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
    return setUpSeconds(jobs);
  };
  const built = await install();
  await pushImages(testHost(cwd, env), docker.registry, [task]);
  const pulled = await install("--environment-kwarg", `image=${imageName(docker.registry, task)}`);
  report("an image with Codex and Playwright MCP", built, pulled);
});
