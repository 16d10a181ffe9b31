import { expect, test } from "vitest";
import { checkRetention } from "../../src/action/artifacts/retention.js";
import { runAction } from "../support/action.js";
import { shellProject } from "../support/project.js";
import { testHost } from "../support/scratch.js";

test.each([
  ["90", 1, []],
  ["", 1, []],
  ["5", 1, [expect.stringMatching(/about 3\.0 days.*after 5 days/)]],
  ["1", 0, [expect.stringMatching(/up to 3\.0 days.*after 1 day\./)]],
])("three days' work, kept for %j days with %i past durations, goes on", (days, known, lines) => {
  const host = testHost(undefined, { GITHUB_RETENTION_DAYS: days });
  checkRetention(host, { estimatedSeconds: 3 * 86_400, tasksWithDurations: known, tasks: ["a"] });
  expect(host.lines).toEqual(lines);
});

test("a run that is known to outlast its artifacts gets no shards", async () => {
  const cwd = shellProject({ a: { seconds: 3000 } }, { files: { "past.json": '{"a": 3000}' } });
  const inputs = { mode: "plan", benchmark: "shell", attempts: "40", durations: "past.json" };
  const { log, outputs } = await runAction(inputs, { cwd, env: { GITHUB_RETENTION_DAYS: "1" } });
  expect(log).toMatch(/::error::The run should take about 1\.4 days.*Raise the retention/);
  expect(outputs).toEqual({});
});
