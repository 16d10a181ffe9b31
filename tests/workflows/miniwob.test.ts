import { expect, test } from "vitest";
import { ownWorkflows, runWorkflow } from "../support/act/index.js";
import { commitFiles, scratch } from "../support/scratch.js";

test("the scripted MiniWoB++ benchmark runs in two shards, and reports checked scores", async () => {
  const repo = scratch();
  commitFiles(repo, ownWorkflows());
  const inputs = { benchmark: "miniwob-scripted", seeds: "2", tasks: "login-user-2, click-tab-1" };

  const { passed, jobs, log } = await runWorkflow({ repo, workflow: "miniwob.yml", inputs });

  expect(passed, log).toBe(true);
  expect(jobs.plan?.outputs.shards).toBe("[1,2]");
  const { summary, outputs } = jobs.aggregate!;
  expect(summary).toMatch(/\bchecked\b/);
  const solved = { graded: 2, success: 2, meanScore: 1, falseClaims: 0 };
  expect(JSON.parse(outputs.report).arms).toMatchObject([
    { name: "miniwob-scripted-playwright", ...solved },
    { name: "miniwob-scripted-devtools", ...solved },
  ]);
});
