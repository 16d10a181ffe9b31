/** The one container trial that CI runs. */
import { expect, test } from "vitest";
import { bench } from "../support/cli.js";
import { startEngine } from "../support/docker.js";
import { NoEngine } from "../support/kernel/docker-tools.js";
import { runIn } from "../support/project.js";
import { scratch } from "../support/scratch.js";

test("a demo trial runs in a container, and leaves nothing", async ({ skip, onTestFinished }) => {
  const docker = await startEngine().catch((error: unknown) => {
    // GitHub's runners can run containers, so a skip there would hide a fault.
    if (!(error instanceof NoEngine) || process.env.GITHUB_ACTIONS) throw error;
    console.log(`Skipping the container trial: ${error.message}`);
    return skip(error.message);
  });
  onTestFinished(docker.stop, 60_000);

  const cwd = scratch();
  const flags = ["--env=docker", "--arms=demo-wide", "--tasks=search-lamp", "--retries=0"];
  const { exitCode, stderr } = await bench(["run", "demo", ...flags], { cwd, env: docker.env });
  expect(exitCode, stderr).toBe(0);
  const run = runIn(cwd);
  const { record } = run.trials[0];
  expect(record, stderr).toMatchObject({ status: "graded", score: 1, browser: { costUsd: 0 } });
  expect(run.pictures(record.id).length).toBeGreaterThan(0);
  expect(await docker.leftovers()).toEqual([]);
});
