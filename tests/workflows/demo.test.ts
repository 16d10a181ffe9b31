import { expect, onTestFinished, test } from "vitest";
import { ownWorkflows, runWorkflow } from "../support/act/index.js";
import { serveArtifacts, unzipped } from "../support/artifacts.js";
import { bench } from "../support/cli.js";
import { commitFiles, scratch } from "../support/scratch.js";

test("the demo runs through _run.yml in two shards, and its summary is the CLI's", async () => {
  const repo = scratch();
  commitFiles(repo, ownWorkflows());
  const artifacts = await serveArtifacts();
  onTestFinished(artifacts.close);
  const inputs = { tasks: "search-lamp, second-page-mug,\n" };

  const request = { repo, workflow: "demo.yml", inputs, artifacts };
  const { passed, jobs, log } = await runWorkflow(request);

  expect(passed, log).toBe(true);
  expect(jobs.plan?.outputs).toMatchObject({ shards: "[1,2]", "timeout-minutes": "360" });
  expect(jobs["second-wave"]).toBeUndefined();
  const { summary, outputs } = jobs.aggregate!;
  expect(outputs.complete).toBe("true");
  expect(outputs.verdict).toMatch(/^demo-narrow against demo-wide/);
  expect(JSON.parse(outputs.report).arms).toMatchObject([
    { name: "demo-wide", graded: 2, success: 2 },
    { name: "demo-narrow", graded: 2, success: 1 },
  ]);

  const { dir } = unzipped(artifacts.named(/-run-1$/)[0]);
  const { stdout } = await bench(["report", dir]);
  expect(summary.replace(/^\[Report to explore\].*\n\n/m, "").trim()).toBe(stdout.trim());

  const uploaded = artifacts.named(/(?<!\.html)$/).flatMap((artifact) => unzipped(artifact).files);
  const allowed =
    /^(plan\.json|report\.(html|json))$|(^|\/)attachments\/\w+\.jpg$|(^|\/)(trial|shard)-[^/]+\.json$/;
  expect(uploaded.filter((name) => !allowed.test(name))).toEqual([]);
});
