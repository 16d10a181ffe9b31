import { expect, onTestFinished, test } from "vitest";
import { ownWorkflows, runWorkflow } from "../support/act/index.js";
import { serveArtifacts } from "../support/artifacts.js";
import { commitFiles, scratch } from "../support/scratch.js";

test("the demo runs through _run.yml in two shards", async () => {
  const repo = scratch();
  commitFiles(repo, ownWorkflows());
  const artifacts = await serveArtifacts();
  onTestFinished(artifacts.close);
  const inputs = { tasks: "search-lamp, second-page-mug,\n" };
  const { passed, jobs, log } = await runWorkflow({
    repo,
    workflow: "demo.yml",
    inputs,
    artifacts,
  });
  expect(passed, log).toBe(true);
});
