/** The example agents, installed from their registries. The guide's drill has Playwright under `local`. */
import { cpSync, renameSync, rmSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { bench } from "../support/cli.js";
import { startEngine } from "../support/docker.js";
import { expectComparison, serveReader } from "../support/example-agents.js";
import { REPO, scratch } from "../support/scratch.js";

const model = await serveReader();
afterAll(model.close);
const docker = await startEngine();
afterAll(docker.stop);

// browser-use acts by structured output, so no log can count its calls.
test.each([
  { example: "browser-use", flag: "--allow-local-agents", turns: 2, calls: undefined },
  { example: "playwright", flag: "--env=docker", turns: 3, calls: 2 },
  { example: "browser-use", flag: "--env=docker", turns: 2, calls: undefined },
])("$example with $flag", async ({ example, flag, turns, calls }) => {
  const cwd = scratch();
  await bench(["init", "--agent=command"], { cwd });
  rmSync(`${cwd}/agent`, { recursive: true });
  cpSync(`${REPO}/examples/${example}`, `${cwd}/agent`, { recursive: true });
  renameSync(`${cwd}/agent/arm.toml`, `${cwd}/arms/baseline.toml`);

  const args = ["run", "my-benchmark", "--tasks=copies-in-stock", "--attempts=1", flag];
  const { exitCode, stderr } = await bench(args, { cwd, env: { ...docker.env, ...model.env } });
  expect(exitCode, stderr).toBe(0);
  expect(expectComparison(cwd, stderr, turns).calls?.total).toBe(calls);
  expect(await docker.leftovers()).toEqual([]);
});
