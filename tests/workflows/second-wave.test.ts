import { expect, test } from "vitest";
import { runWorkflow } from "../support/act/index.js";
import { linesIn, shellProject } from "../support/project.js";
import { commitFiles, scratch } from "../support/scratch.js";

const workflow = `on: workflow_dispatch
permissions: { contents: read }
jobs:
  benchmark:
    uses: kernel/benchmarks/.github/workflows/_run.yml@v1
    with: { benchmark: shell, arms: a, shards: "1", deadline: "1" }
`;

test("what a short deadline leaves over, the second wave completes", async () => {
  const notes = scratch();
  // With 15 s for set-up, a block may begin in a shard's first 20 s. The first takes that long.
  const task = (id: string) => ({
    seconds: 25,
    agent: `echo ${id} >> ${notes}/ran; [ $(wc -l < ${notes}/ran) = 2 ] || sleep 20`,
  });
  const repo = shellProject({ one: task("one"), two: task("two") });
  commitFiles(repo, { ".github/workflows/short.yml": workflow });

  const { passed, jobs, log } = await runWorkflow({ repo, workflow: "short.yml" });

  expect(passed, log).toBe(true);
  expect(jobs["first-wave"]?.log).toMatch(/deadline/);
  expect(jobs.replan?.log).toContain("Second wave: 1 trial in 1 shard.");
  expect(linesIn(notes, "ran").sort()).toEqual(["one", "two"]);
  expect(JSON.parse(jobs.aggregate!.outputs.report)).toMatchObject({
    complete: true,
    totals: { trials: 2, graded: 2 },
    problems: [],
  });
});
