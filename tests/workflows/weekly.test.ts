import { expect, onTestFinished, test } from "vitest";
import { ownWorkflows, runWorkflow } from "../support/act/index.js";
import { serveArtifacts } from "../support/artifacts.js";
import { serveHistoryHost } from "../support/history-host.js";
import { shellProject } from "../support/project.js";
import { commitFiles } from "../support/scratch.js";
import { unpacked } from "../support/unpack.js";

function weeklyRun() {
  const repo = shellProject({
    stale: { verifier: 'echo 0 > "$BENCH_ROOT/logs/verifier/reward.txt"' },
  });
  commitFiles(repo, ownWorkflows());
  return { repo, workflow: "weekly.yml", event: "schedule" };
}

test("the weekly workflow is off until a variable turns it on", async () => {
  const { passed, jobs, log } = await runWorkflow(weeklyRun());
  expect(passed, log).toBe(true);
  expect(jobs.plan).toBeUndefined();
});

test("three scheduled runs build a trend, each starting with an empty cache", async () => {
  const github = await serveHistoryHost();
  onTestFinished(github.close);
  const vars = { WEEKLY_BENCHMARK: "shell", WEEKLY_TRACKING_ISSUE: "true" };
  const request = { ...weeklyRun(), vars };
  const ids: string[] = [];
  const pages: string[] = [];
  for (const week of ["1", "2", "3"]) {
    const artifacts = await serveArtifacts();
    onTestFinished(artifacts.close);
    const env = { ...github.env, GITHUB_RUN_ID: week };
    const { passed, jobs, log } = await runWorkflow({ ...request, env, artifacts });
    expect(passed, log).toBe(true);
    ids.push(jobs.plan!.outputs["run-id"]);
    pages.splice(
      0,
      2,
      jobs.aggregate!.summary,
      unpacked(artifacts.named(/\.html$/)[0].body.toString()),
    );
  }

  expect(github.filesOn("bench-history")).toEqual(ids.map((id) => `history/shell/${id}.json`));
  expect(pages[0]).toMatch(/## Trend[^]*within 3 runs/);
  for (const page of pages) for (const id of ids) expect(page).toContain(id);
  expect(github.issues).toMatchObject([{ state: "open", body: expect.stringContaining(ids[2]) }]);
});
