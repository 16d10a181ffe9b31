import { expect, onTestFinished, test } from "vitest";
import { expectComparison, serveReader } from "../../support/example-agents.js";
import { reader } from "../../support/reader.js";

test("run your own agent", async () => {
  const model = await serveReader();
  onTestFinished(model.close);
  const { cwd, follow, saw } = reader(model.env);
  await follow("docs/guides/agents.md");
  const { calls } = expectComparison(cwd, saw("bench run")!, 3);
  expect(calls).toMatchObject({ total: 2, byTool: { click: { via: "model", failed: 0 } } });
  expect(saw("bench show")).toMatch(/click[^]*The Salt Garden[^]*22 are in stock/);
  expect(model.requests[0].body.toString()).not.toContain("finalize");
});
