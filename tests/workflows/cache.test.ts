import { rmSync } from "node:fs";
import { relative } from "node:path";
import { expect, test } from "vitest";
import { findHarbor } from "../../src/harbor/driver/install.js";
import { runWorkflow } from "../support/act/index.js";
import { shellProject } from "../support/project.js";
import { commitFiles, scratch } from "../support/scratch.js";

const workflow = `on: workflow_dispatch
jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd
      - uses: kernel/benchmarks@v1
        with: { mode: plan, benchmark: shell }
`;

test("a Python environment that one job installed is restored for the next", async () => {
  const [tools, cache] = [scratch(), scratch()];
  const harbor = relative(process.env.BENCH_CACHE_DIR!, findHarbor(process.env)!);
  // Two empty files in place of Harbor's hundreds of megabytes: planning never runs it.
  const members = `async preflight({ env, log }) {
    const { ensureCached } = await import("kernel-benchmarks");
    await ensureCached(env, "${harbor}", async (dir) => {
      log.info("Installing afresh");
      (await import("node:fs")).mkdirSync(dir + "/bin");
      appendFileSync(dir + "/bin/python", "");
    });
  },`;
  const repo = shellProject({ one: {} }, { members });
  commitFiles(repo, { ".github/workflows/plan.yml": workflow });
  const plan = async () => {
    rmSync(tools, { recursive: true });
    const env = { BENCH_CACHE_DIR: tools };
    const { passed, log } = await runWorkflow({ repo, workflow: "plan.yml", cache, env });
    expect(passed, log).toBe(true);
    return log;
  };

  expect(await plan()).toMatch(/Installing afresh[^]*Cache saved/);
  expect(await plan()).not.toMatch(/Installing afresh|Cache saved/);
});
