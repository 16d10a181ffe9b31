/** The browser of an arm's command, driven from a container. */
import { afterAll, expect, test, vi } from "vitest";
import { cdpProject } from "../support/cdp-browser.js";
import { bench } from "../support/cli.js";
import { startEngine } from "../support/docker.js";
import { isRunning, runIn } from "../support/project.js";

const docker = await startEngine();
afterAll(docker.stop);

const WAIT = { timeout: 300_000, interval: 200 };
const env = { ...docker.env, PROVIDER_KEY: "key-of-provider" };
const FLAGS = ["--env=docker", "--browser=cdp", "--arms=a", "--retries=0"];

test("a demo trial passes, and leaves nothing", async () => {
  const arm = 'extends = "demo-wide"\nbrowser = { command = "bash browser.sh" }';
  const { cwd, started, stopped } = cdpProject({}, { "arms/a.toml": arm });
  const { stderr } = await bench(["run", "demo", "--tasks=search-lamp", ...FLAGS], { cwd, env });
  expect(runIn(cwd).trials[0].record, stderr).toMatchObject({ status: "graded", score: 1 });
  expect(stopped()).toHaveLength(1);
  expect(started().filter(isRunning)).toEqual([]);
  expect(await docker.leftovers()).toEqual([]);
});

test("a kill leaves neither the browser nor a container", async () => {
  const { cwd, started, stopped } = cdpProject({ stuck: { agent: "sleep 600" } });
  const running = bench(["run", "shell", ...FLAGS], { cwd, env });
  await vi.waitFor(() => expect(started().filter(isRunning)).toHaveLength(1), WAIT);
  running.kill("SIGKILL");
  await running;
  await vi.waitFor(async () => {
    expect(stopped()).toHaveLength(1);
    expect([...started().filter(isRunning), ...(await docker.leftovers())]).toEqual([]);
  }, WAIT);
});
