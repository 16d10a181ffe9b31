import { expect, onTestFinished, test } from "vitest";
import { startAction } from "../support/action.js";
import { unzipped } from "../support/artifacts.js";
import { serveKernel } from "../support/kernel/server.js";
import { scratch } from "../support/scratch.js";
import { pair, uploadedRun } from "../support/uploaded-run.js";

test("the post step sweeps its own shard alone, even when its upload fails", async () => {
  const kernel = await serveKernel();
  onTestFinished(kernel.close);
  kernel.add({ tags: { bench_run: "run-1", bench_shard: "1-1-1" } });
  const sibling = kernel.add({ tags: { bench_run: "run-1", bench_shard: "1-2-1" } });
  const { server, plan } = await uploadedRun(pair("a"), { environment: "kernel" });
  const cwd = scratch({
    "runs/run-1/plan.json": JSON.stringify(plan),
    "runs/run-1/records/trial-a.json": JSON.stringify(pair("a")[0]),
    "runs/run-1/records/downloaded/trial-b.json": JSON.stringify(pair("a")[1]),
  });
  const STATE_running = JSON.stringify({ runId: "run-1", name: "1-1-1", shard: "1-1-1" });
  const env = { ...server.env, ...kernel.env, STATE_running };
  const post = () => startAction({}, { cwd, env }, "action-post.js").ended;

  server.faults.refuse = (call) => call === "FinalizeArtifact";
  expect((await post()).passed).toBe(false);
  expect(kernel.active()).toEqual([sibling]);

  // The failed uploads still hold their names.
  server.faults.refuse = undefined;
  expect((await post()).passed).toBe(true);
  expect(server.named(/records/).map((one) => [one.name, unzipped(one).files])).toEqual([
    ["bench-run-1-records-1-1-1-part1-retry5", ["trial-a.json"]],
  ]);
});
