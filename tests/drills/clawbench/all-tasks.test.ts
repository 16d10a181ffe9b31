import { execa } from "execa";
import { expect, test } from "vitest";
import { harborEnv } from "../../../src/harbor/driver/install.js";
import { bench } from "../../support/cli.js";
import { LOAD_TASKS } from "../../support/load-tasks.js";
import { scratch, testEnv } from "../../support/scratch.js";

test("Harbor's own loader accepts all 129 tasks", async () => {
  const out = scratch();
  const flags = ["--arms", "codex-kernel-mcp", "--tasks", "all", "--out", out];
  const prepared = await bench(["prepare", "kernel-mcp-clawbench", ...flags]);
  expect(prepared.exitCode, prepared.stderr).toBe(0);

  const env = testEnv(harborEnv());
  const args = ["-c", LOAD_TASKS, `${out}/codex-kernel-mcp`];
  expect((await execa(env.BENCH_PYTHON, args, { env, extendEnv: false })).stdout).toBe("129");
});
