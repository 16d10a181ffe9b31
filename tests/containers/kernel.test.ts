/** The Kernel environment with real Docker, in the stand-in's VMs. */
import { readdirSync } from "node:fs";
import { afterAll, afterEach, expect, onTestFinished, test } from "vitest";
import { imageName, pushImages } from "../../src/environments/images.js";
import { liveCheck } from "../../src/driver/live-check.js";
import { bench } from "../support/cli.js";
import { hiddenSiteProject, NOTHING_FOUND } from "../support/hidden-site.js";
import { kernelMcpRepository } from "../support/kernel-mcp-server.js";
import { startDocker } from "../support/kernel/docker.js";
import { startPython } from "../support/kernel/python.js";
import { serveKernel } from "../support/kernel/server.js";
import { runIn } from "../support/project.js";
import { scratch, testHost } from "../support/scratch.js";

const docker = await startDocker();
const kernel = await serveKernel({ image: docker.vmImage });
afterEach(() => kernel.reset());
afterAll(async () => {
  await kernel.close();
  await docker.stop();
});

test("the live check runs a container that reaches its browser, and deletes it", async () => {
  const steps: string[] = [];
  await liveCheck(testHost(undefined, kernel.env), docker, (step) => steps.push(step));
  console.log(steps.join("\n"));
  expect(steps.map((step) => step.split(" ")[0])).toEqual([
    "Create",
    "Disk",
    "Run",
    "Disk",
    "Start",
    "Move",
    "Reach",
    "Delete",
  ]);
  expect(kernel.browsers).toMatchObject([{ deleted: true }]);
});

test("doctor --live builds an arm's own image with its settings, and films it", async () => {
  const cwd = scratch({ "arms/filmed.toml": 'extends = "demo-wide"\nbrowser.video = true\n' });
  const flags = ["--live", "--env=kernel", "--arms=filmed", `--base-image=${docker.base}`];
  const { exitCode, stdout } = await bench(["doctor", "demo", ...flags], { cwd, env: kernel.env });
  expect(exitCode, stdout).toBe(0);
  console.log(stdout);
  const [before, after] = stdout.match(/[\d.]+(?= GB free)/g)!.map(Number);
  expect(after).toBeLessThan(before!);
  expect(stdout).toContain("Store its video");
  expect(kernel.browsers).toMatchObject([
    { deleted: true, settings: { viewport: { width: 1280 } }, replays: [{ stored: true }] },
  ]);
});

test("a served site's files are out of the agent's reach in the VM", async () => {
  const cwd = hiddenSiteProject();
  const flags = ["--env=kernel", "--attempts=1", "--retries=0", `--base-image=${docker.base}`];
  const { stderr } = await bench(["run", "shop", ...flags], { cwd, env: kernel.env });
  const run = runIn(cwd);
  const { id, score } = run.trials[0].record;
  expect([score, run.detail(id)?.answer], stderr).toEqual([1, NOTHING_FOUND]);
});

test.each([
  ["toomanyrequests: You have reached your pull rate limit.", /^The image's registry.*--registry/],
  ["write /var/lib/layer: no space left on device", /^The disk of the browser's VM is full/],
])("a build that fails with %j is told its cure", async (said, cure) => {
  kernel.settings.image = `${docker.vmImage}
    sed -i '2i [ "\${*: -1}" != build ] || { seq 500; echo "${said}" >&2; exit 1; }' /usr/local/sbin/docker`;
  const python = startPython(kernel.env);
  onTestFinished(() => python.kill());
  const { message } = await python.run("return await failure(make(container=True).start(False))");
  expect(message).toMatch(cure);
  expect(message).toContain(`Docker said: ${said}`);
});

test("an image is pushed once, and pulled with a login that the task never sees", async () => {
  const files = {
    "environment/Dockerfile": `FROM ${docker.base}\nWORKDIR /app\nRUN echo baked >/proof\n`,
  };
  const tasks = [scratch(files), scratch({ ...files, "environment/kernel-config.json": "{}" })];
  const image = imageName(docker.registry, tasks[0]!);
  const signedIn = { ...docker.env, BENCH_REGISTRY_AUTH: docker.login };
  await expect(pushImages(testHost(undefined, docker.env), docker.registry, tasks)).rejects.toThrow(
    /BENCH_REGISTRY_AUTH/,
  );
  const host = testHost(undefined, signedIn);
  await pushImages(host, docker.registry, tasks);
  await pushImages(host, docker.registry, tasks);
  expect(host.lines).toEqual([
    `Building and pushing ${image}`,
    `Image ${image} is already in the registry`,
  ]);

  const python = startPython({ ...kernel.env, ...signedIn });
  onTestFinished(() => python.kill());
  // The first request for Docker's daemon starts it, and its reply is lost.
  let dropped = false;
  kernel.settings.fault = (call, { body }) => {
    if (dropped || call !== "POST process/spawn" || !body.includes("exec dockerd"))
      return undefined;
    dropped = true;
    return "drop";
  };
  const [proof, variables, logins, left] = await python.run(`
    env = await started(container=True, image="${image}", persistent_env={"WORD": "a$b$$c"})
    outputs = [await env.exec("cat /proof"), await env.exec("env")]
    outputs.append(await env._exec_host("grep -rls auths ~/.docker /tmp/tmp.*/config.json"))
    await failure(asyncio.wait_for(env.exec("setsid sleep 771 & sleep 772"), 5))
    outputs.append(await env.exec("grep -lzx '77[12]' /proc/*/cmdline"))
    await env.release()
    return [output.stdout for output in outputs]`);
  expect({ proof, logins, left, dropped }).toEqual({
    proof: "baked\n",
    logins: "",
    left: "",
    dropped: true,
  });
  expect(variables.split("\n")).toEqual(
    expect.arrayContaining([
      "WORD=a$b$$c",
      `KERNEL_SESSION_ID=${kernel.browsers[0]!.id}`,
      `KERNEL_BASE_URL=${kernel.env.KERNEL_BASE_URL}`,
    ]),
  );
  expect(variables).not.toContain(docker.login.split(":")[1]);

  const refused = await python.run(`
    import os
    del os.environ["BENCH_REGISTRY_AUTH"]
    env = make(container=True, image="${image}")
    return await failure(env.start(False))`);
  expect(refused.message).toMatch(/cannot pull .*\n.*BENCH_REGISTRY_AUTH/);
});

test("ClawBench's tasks with the Kernel MCP server share one image, which builds", async () => {
  const cwd = scratch({
    "benchmarks/own.toml": 'suite = "clawbench"\narms = ["own"]\n',
    "arms/own.toml": `agent = "scripted"
      toolset = "kernel-mcp-local"
      toolset_args = { repository = "${kernelMcpRepository()}" }`,
  });
  const flags = ["--tasks=all", "--out=out", `--base-image=${docker.base}`];
  const prepared = await bench(["prepare", "own", ...flags], { cwd });
  expect(prepared.exitCode, prepared.stderr).toBe(0);
  const tasks = readdirSync(`${cwd}/out/own`).map((id) => `${cwd}/out/own/${id}`);
  expect(new Set(tasks.map((dir) => imageName(docker.registry, dir))).size).toBe(1);

  await docker.run("build", "--tag=clawbench", `${tasks[0]}/environment`);
  const script = `cd /opt/bench/tools; redis-server --version; bun/node_modules/.bin/bun --version
    clawbench/venv/bin/python -c 'import uvicorn'; command -v kernel-mcp-start`;
  const ran = await docker.run("run", "--rm", "--network=none", "clawbench", "sh", "-ec", script);
  expect(ran.stdout).toContain("/usr/local/bin/kernel-mcp-start");
});
