import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { unzipped, zipped } from "../support/artifacts.js";
import { pair, uploadedRun } from "../support/uploaded-run.js";

const mode = "replan";

test("a dead key halts the second wave, and a re-run plans what no wave has graded", async () => {
  const { server, upload, step } = await uploadedRun(["a", "b", "c"].flatMap((id) => pair(id)));
  upload("1-1-1", pair("a"), { stopped: null });
  const stopped = { reason: "infra" as const, message: "The key was refused." };
  upload("1-2-1", pair("b", { status: "infra" }), { stopped });

  const halted = await step({ mode });
  expect([halted.passed, halted.outputs.shards]).toEqual([false, "[]"]);
  expect(halted.log).toContain("No second wave. The key was refused.");

  upload("2-1-1", pair("c").slice(0, 1), {});
  const again = await step({ mode }, { attempt: 2 });
  expect(again.outputs).toMatchObject({ shards: "[1]", "max-parallel": "1" });
  const { dir } = unzipped(server.named(/plan-2-2$/)[0]);
  expect(JSON.parse(readFileSync(`${dir}/plan.json`, "utf8")).waves[1].shards[0].blocks).toEqual([
    { task: "b", attempt: 1, arms: ["base", "head"] },
    { task: "c", attempt: 1, arms: ["head"] },
  ]);
});

test("no second wave starts once the cap is spent", async () => {
  const records = [...pair("a"), ...pair("b")];
  const { limits } = (await uploadedRun(records)).plan;
  const { upload, step } = await uploadedRun(records, { limits: { ...limits, maxCostUsd: 0.1 } });
  upload("1-1-1", pair("a"), { stopped: null });
  const { passed, outputs, log } = await step({ mode });
  expect([passed, outputs.shards]).toEqual([true, "[]"]);
  expect(log).toContain("Raise max-cost");
});

test("an outage plans nothing; an evicted runner and a corrupt artifact are made up for", async () => {
  const { server, upload, step } = await uploadedRun([...pair("a"), ...pair("b")]);
  upload("1-1-1", pair("a"), { stopped: { reason: "cancelled", message: "Cancelled." } });
  upload("1-2-1", pair("b"), { stopped: null }).body = zipped({ "other.json": "{}" });

  server.faults.refuse = (call, name) => call === "GetSignedArtifactURL" && /1-1-1/.test(name);
  const during = await step({ mode });
  expect([during.passed, during.outputs.shards]).toEqual([false, "[]"]);
  expect(during.log).toContain("it is unknown which trials are done");

  server.faults.refuse = undefined;
  const { log } = await step({ mode });
  expect(log).toMatch(/::warning::Going on without \S+1-2-1-part1 \(damaged\)/);
  expect(log).toContain("Second wave: 2 trials");
});
