/** The guide's path: the example agent that `bench init` writes, under two prompts. */
import { expect, onTestFinished, test } from "vitest";
import { exampleProject, expectComparison, serveReader } from "../../support/example-agents.js";

test("the Playwright agent passes under one prompt and fails under the other", async () => {
  const model = await serveReader();
  onTestFinished(model.close);
  const cwd = await exampleProject("playwright");
  const { calls, detail } = await expectComparison(cwd, ["--allow-local-agents"], model.env, 3);
  expect(calls).toMatchObject({ total: 2, byTool: { click: { via: "model", failed: 0 } } });
  expect(detail.calls.find(({ tool }) => tool === "click").result).toContain("In stock: 22");
  expect(model.requests[0].body.toString()).not.toContain("finalize");
});
