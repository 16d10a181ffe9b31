import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_SCORING } from "../../src/formats/scoring.js";
import { unzipped, zipped } from "../support/artifacts.js";
import { serveBraintrust } from "../support/braintrust.js";
import { aDetail } from "../support/builders.js";
import { serveKernel } from "../support/kernel/server.js";
import { ModelFault, serveModel } from "../support/model.js";
import { pair, uploadedRun } from "../support/uploaded-run.js";

const mode = "aggregate";
const done = { stopped: null };

test("a missing, a corrupt and a stale artifact are named, and alter no other trial", async () => {
  const tasks = ["good", "lost", "corrupt", "stale", "gap"];
  const { server, upload, step } = await uploadedRun(tasks.flatMap((task) => pair(task)));
  upload("1-1-1", pair("good"), done);
  // Both carry a different score for a trial that arrived whole.
  const forged = pair("good", { score: 0, startedAt: "2026-01-01T00:00:00.000Z" });
  upload("1-3-1", pair("corrupt"), done).body = zipped({
    "trial-x.json": JSON.stringify({ ...forged[0], id: "other" }),
  });
  upload("1-4-1", [{ ...forged[1], planId: "plan-0", runId: "run-0" }], done);
  upload("1-5-1", pair("gap").slice(1), { ...done, part: 2 });

  const { passed, log, summary, outputs } = await step({ mode });

  expect(summary).toMatch(/records-1-2-.* \(missing\): shard 2 of wave 1 uploaded nothing/);
  expect(summary).toMatch(/records-1-3-1-part1 \(damaged\): .*digest/);
  expect(summary).toMatch(/records-1-4-1-part1\/.* \(stale\): .*run-0/);
  expect(summary).toMatch(/records-1-5-1-part1 \(missing\)/);
  expect(JSON.parse(outputs.report).arms).toMatchObject([
    { name: "base", trials: 5, graded: 1, success: 1 },
    { name: "head", trials: 5, graded: 2, success: 2 },
  ]);
  expect(summary).toContain("**Incomplete run.**");
  expect([passed, outputs.complete]).toEqual([false, "false"]);
  expect(log).toMatch(/::error::Incomplete run/);
  expect(server.named(/-(run-1|report-1\.html)$/)).toHaveLength(2);
});

test("it sweeps this run's browsers alone, publishes, and links all it made", async () => {
  const [kernel, braintrust] = await Promise.all([serveKernel(), serveBraintrust()]);
  onTestFinished(async () => void (await Promise.all([kernel.close(), braintrust.close()])));
  kernel.add({ tags: { bench_run: "run-1", bench_shard: "1-1-1" } });
  const other = kernel.add({ tags: { bench_run: "run-2", bench_shard: "1-1-1" } });
  const { server, upload, step } = await uploadedRun(pair("a"), { environment: "kernel" });
  upload("1-1-1", pair("a"), done);
  let refusals = 1;
  server.faults.refuse = (call) => call === "FinalizeArtifact" && refusals-- > 0;

  const env = { ...kernel.env, ...braintrust.env };
  const { passed, log, summary, outputs } = await step({ mode }, { env });

  expect(passed, log).toBe(true);
  expect(kernel.active()).toEqual([other]);
  expect(braintrust.roots()).toHaveLength(2);
  const [page] = server.named(/report-1-retry1\.html$/);
  expect(page.type).toBe("text/html");
  expect(outputs["report-url"]).toMatch(new RegExp(`/actions/runs/7/artifacts/${page.id}$`));
  for (const name of ["report-url", "run-url", "braintrust-url"]) {
    expect(summary).toContain(`](${outputs[name]})`);
  }
});

test("outages cost neither summary nor artifacts, and a re-run pays for no verdict twice", async () => {
  let isDown = (prompt: string) => prompt.includes("answer-of-b");
  const model = await serveModel(({ prompt, schema }) => {
    if (isDown(prompt)) return new ModelFault(400);
    const answer =
      "verdict" in schema.properties ? { verdict: "success" } : { contradiction: false };
    return { reason: "It fits.", ...answer };
  });
  const braintrust = await serveBraintrust(() => ({ status: 403 }));
  onTestFinished(async () => void (await Promise.all([model.close(), braintrust.close()])));
  const answered = (task: string) =>
    pair(task, {
      calls: { total: 0, byTool: {}, pending: 0, lastReturnedAt: null },
      detail: aDetail({ notes: { "claim.json": { text: `answer-of-${task}` } } }),
    });
  const scoring = { ...DEFAULT_SCORING, answer: { note: "claim.json", field: "text" } };
  const { server, upload, step } = await uploadedRun([...pair("a"), ...pair("b")], { scoring });
  upload("1-1-1", answered("a"), done);
  upload("1-2-1", answered("b"), done);
  const env = { ...model.env, ...braintrust.env };

  const first = await step({ mode, judge: "true" }, { env });
  expect(first.passed, first.log).toBe(true);
  expect(first.summary).toMatch(/Unjudged.*base 1\/2/);
  expect(first.summary).toMatch(/## Not done\n\n- Could not publish.*bench publish/);
  expect(unzipped(server.named(/run-1$/)[0]).files).toContain("judgements.json");

  isDown = () => false;
  model.asked.length = 0;
  const second = await step({ mode, judge: "true" }, { env, attempt: 2 });
  expect(second.summary).not.toContain("Unjudged");
  expect(model.asked.filter(({ prompt }) => prompt.includes("answer-of-a"))).toEqual([]);
});

test("browsers are swept and a summary is written when the artifact service refuses", async () => {
  const kernel = await serveKernel();
  onTestFinished(kernel.close);
  kernel.add({ tags: { bench_run: "run-1", bench_shard: "1-1-1" } });
  const { server, step } = await uploadedRun(pair("a"), { environment: "kernel" });
  server.faults.refuse = () => true;
  const { passed, summary } = await step({ mode }, { env: kernel.env });
  expect([passed, kernel.active()]).toEqual([false, []]);
  expect(summary).toMatch(/^## No report\n\n- Cannot list this run's artifacts/);
});

test("without its plan it says how to release the browsers", async () => {
  const { server, step } = await uploadedRun(pair("a"));
  server.artifacts.length = 0;
  const { passed, log } = await step({ mode });
  expect(passed).toBe(false);
  expect(log).toMatch(/::error::Run run-1 has no plan.*bench sweep --run run-1/);
});
