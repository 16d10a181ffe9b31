import { execa } from "execa";
import { expect, test } from "vitest";
import { tool } from "../support/act/tools.js";
import { REPO, testEnv } from "../support/scratch.js";

test.each([
  ["actionlint", []],
  ["zizmor", ["--offline", "--strict-collection", ".github/workflows", "action.yml"]],
] as const)("%s passes", async (name, args) => {
  const options = { cwd: REPO, env: testEnv(), extendEnv: false, reject: false };
  const { exitCode, all } = await execa(await tool(name), args, { ...options, all: true });
  expect(exitCode, all).toBe(0);
});
