import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadRun } from "../../src/records/store.js";
import { serveBraintrust } from "../support/braintrust.js";
import { bench } from "../support/cli.js";
import { scratch } from "../support/scratch.js";

test("a real run of the demo, published twice, has each row once", async () => {
  const braintrust = await serveBraintrust();
  onTestFinished(braintrust.close);
  const cwd = scratch();
  const ran = await bench(["run", "demo", "--tasks", "search-lamp", "--attempts", "1"], { cwd });
  expect(ran.exitCode, ran.stderr).toBe(0);
  const id = readdirSync(join(cwd, "runs")).find((name) => /^\d/.test(name))!;
  const publish = async () => {
    const { exitCode, stderr } = await bench(["publish", id], { cwd, env: braintrust.env });
    expect(exitCode, stderr).toBe(0);
    return braintrust.rows().map((row) => row.id);
  };

  expect(await publish()).toEqual(await publish());
  expect(braintrust.experiments.size).toBe(loadRun(join(cwd, "runs", id)).arms.length);
  const { trials } = loadRun(join(cwd, "runs", id));
  expect(braintrust.roots()).toHaveLength(trials.length);
  for (const { arm, record } of trials) {
    const root = braintrust.roots().find((row) => row.metadata.arm === arm)!;
    const spans = braintrust.rows().filter((row) => row.root_span_id === root.span_id);
    const tools = spans.filter((row) => row.span_attributes.type === "tool");
    expect(root.scores.reward).toBe(record!.score);
    expect(tools.length).toBeGreaterThan(0);
    expect(tools).toHaveLength(record!.calls!.total);
  }
});
