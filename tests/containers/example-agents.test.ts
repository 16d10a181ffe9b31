/** The example agents, installed from their registries. browser-use takes too long for the drills. */
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startEngine } from "../support/docker.js";
import { exampleProject, expectComparison, serveReader } from "../support/example-agents.js";

const model = await serveReader();
afterAll(model.close);

test("browser-use under local", async () => {
  const cwd = await exampleProject("browser-use");
  const { calls } = await expectComparison(cwd, ["--allow-local-agents"], model.env, 2);
  // It acts by structured output, so no log can count its actions.
  expect(calls).toBeNull();
});

test.each([
  ["playwright", 3],
  ["browser-use", 2],
] as const)("%s under docker", async (example, turns) => {
  const docker = await startEngine();
  onTestFinished(docker.stop);
  const cwd = await exampleProject(example);
  await expectComparison(cwd, ["--env=docker"], { ...docker.env, ...model.env }, turns);
  expect(await docker.leftovers()).toEqual([]);
});
