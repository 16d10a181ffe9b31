/** As near as an engine with no bridge comes to a trial on a network of its own. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import { harborEnv } from "../../src/harbor/driver/install.js";
import { bench } from "../support/cli.js";
import { startEngine } from "../support/docker.js";
import { runIn } from "../support/project.js";
import { scratch, testEnv, writeFiles } from "../support/scratch.js";

const docker = await startEngine();
afterAll(docker.stop);

const options = { env: testEnv({ ...docker.env, ...harborEnv() }), extendEnv: false };

test.each([
  [null, { default: null }],
  ["models", { default: null, "bench-shared": null }],
])("Compose accepts a trial that joins the network %s", async (network, networks) => {
  const script = `import json, pathlib, sys
from bench_harbor.environments.browsers.base import ComposeProject, Trial, create_browser
from bench_harbor.environments.sandboxes.docker.overlay import overlay
trial = Trial(ComposeProject("bench-1", None, False), {"chromium": "image"}, {}, pathlib.Path(), None)
browser = create_browser("chromium", trial)
print(overlay({"image": "task"}, browser.services(), json.loads(sys.argv[1]), {}))`;
  const python = ["-c", script, JSON.stringify(network)];
  const { stdout } = await execa(process.env.BENCH_PYTHON!, python, options);
  const file = `${scratch({ "overlay.yaml": stdout })}/overlay.yaml`;
  const config = await docker.run("compose", "-p=bench-1", "-f", file, "config", "--format=json");
  const { main, "bench-chromium": chromium } = JSON.parse(config.stdout).services;
  expect(main.networks).toEqual(networks);
  expect(main.extra_hosts).toEqual(["host.docker.internal=host-gateway"]);
  expect(chromium.network_mode).toBe("service:main");
});

test("under plain Harbor, Chromium reaches a site on a localhost that only the task has", async () => {
  const cwd = scratch();
  const selection = ["demo", "--env=docker", "--arms=demo-wide", "--tasks=search-lamp"];
  await bench(["run", ...selection], { cwd, env: docker.env });
  await bench(["prepare", ...selection, "--out=out"], { cwd });
  const { id } = runIn(cwd).trials[0].record;
  const job = readdirSync(`${cwd}/jobs`).find((name) => name.endsWith("-demo-wide"));
  const read = (path: string) => JSON.parse(readFileSync(join(cwd, path), "utf8"));
  const { image, chromium } = read(`jobs/${job}/${id}/config.json`).environment.kwargs;

  const task = "out/demo-wide/search-lamp";
  const apart = "services: { main: { network_mode: none } }";
  writeFiles(cwd, { [`${task}/environment/docker-compose.yaml`]: apart });
  const args = [
    ...["run", "--path", task, "--jobs-dir=plain", "--job-name=job", "--yes"],
    ...["--agent", "bench_harbor.scripted:ScriptedAgent"],
    ...["--env", "bench_harbor.docker_env:DockerBrowserEnvironment"],
    ...["--ek", `image=${image}`, "--ek", `chromium=${chromium}`],
  ];
  await execa(join(process.env.BENCH_PYTHON!, "../harbor"), args, { ...options, cwd });
  const trial = readdirSync(`${cwd}/plain/job`).find((name) => name.includes("__"));
  expect(read(`plain/job/${trial}/result.json`)).toMatchObject({
    exception_info: null,
    verifier_result: { rewards: { reward: 1 } },
  });
  expect(await docker.leftovers()).toEqual([]);
});
