/** Job directories whose rewards, or whose folders, are not the usual ones. */
import { expect, test } from "vitest";
import { loadJobDirs } from "../../../src/harbor/output/read-jobs.js";
import { chooseScore } from "../../../src/records/scores.js";
import { aResult, asFiles, aSidecar, at } from "../../support/harbor-output.js";
import { scratch, testHost } from "../../support/scratch.js";
import { readTrial } from "../../../src/harbor/output/read-trial.js";
import { DEFAULT_SCORING } from "../../../src/formats/scoring.js";
import { wordedReport } from "../../support/report.js";

function aTrial(task: string, rewards: Record<string, number>, folder = `${task}__1`) {
  const fields = { task_name: task, trial_name: `${task}__1`, verifier_result: { rewards } };
  return asFiles({ "result.json": aResult(fields) }, folder);
}

function load(...jobs: Record<string, string>[][]) {
  const arms = jobs.map((trials, index) => ({
    name: "ab"[index]!,
    dir: scratch(Object.assign({}, ...trials)),
  }));
  return loadJobDirs(testHost(), arms);
}

test("an only reward decides, whatever its name", async () => {
  const report = wordedReport(await load([aTrial("x", { f1: 1 }), aTrial("y", { f1: 0 })]));
  expect(report.arms[0]).toMatchObject({ graded: 2, success: 1 });
  expect(report.score.name).toBe("f1");
});

test("of several rewards none is guessed: the warning names them, and one can be chosen", async () => {
  const run = await load([aTrial("x", { recall: 1, precision: 0 })]);
  expect(wordedReport(run).warnings[0]!.items[0]).toContain('--score from: "recall", "precision"');
  expect(wordedReport(chooseScore(run, "recall"))).toMatchObject({
    complete: true,
    arms: [{ success: 1 }],
  });
});

test("a copy of a trial's folder is counted once, under Harbor's name for it", async () => {
  const run = await load([aTrial("x", { reward: 1 }, "a copy"), aTrial("x", { reward: 1 })]);
  expect(run.trials.map((trial) => trial.record?.id)).toEqual(["x__1"]);
  expect(wordedReport(run)).toMatchObject({ complete: true, arms: [{ costUsd: 0.25 }] });
});

test("a task that an arm lacks is not run, and cost per trial is over the tasks they share", async () => {
  const dear = asFiles(
    { "result.json": aResult({ task_name: "y", agent_result: { cost_usd: 9 } }) },
    "y",
  );
  const report = wordedReport(
    await load([aTrial("x", { reward: 1 }), dear], [aTrial("x", { reward: 1 })]),
  );
  expect(report.complete).toBe(false);
  expect(report.tasks[1]!.arms[1]).toMatchObject({ trials: 1, notRun: 1 });
  expect(report.arms).toMatchObject([
    { trials: 2, notRun: 0, costPerTrialUsd: 0.25 },
    { trials: 2, notRun: 1, costPerTrialUsd: 0.25 },
  ]);
});

function withChecks(checks: unknown) {
  const dir = scratch(
    asFiles({
      "bench-trial.json": aSidecar({ score: "checked", secrets: ["plum-otter-4471"] }),
      "result.json": aResult({ verifier_result: { rewards: { reward: 0, checked: 0 } } }),
      "verifier/checks.json": checks,
    }),
  );
  return readTrial(dir, { arm: "a", scoring: DEFAULT_SCORING, secrets: [], strict: false });
}

test("a record has its score's name, and its checks redacted and bounded", () => {
  const saw = `Signed in with plum-otter-4471. ${"Lamps. ".repeat(500)}`;
  const record = withChecks([{ check: "page", ok: false, wanted: "1 item", saw }]);
  expect(record).toMatchObject({ scoreName: "checked", checks: [{ wanted: "1 item", ok: false }] });
  expect(record.checks[0]!.saw).toMatch(/^Signed in with \[redacted/);
  expect(record.checks[0]!.saw.length).toBeLessThanOrEqual(400);
});

test("checks of another form are withheld, and the score stands", () => {
  expect(withChecks({ page: false })).toMatchObject({
    status: "graded",
    checks: [],
    withheldFields: [{ field: "checks", reason: expect.stringMatching(/^the file is not a list/) }],
  });
});

test("a tool's error in a successful trial is masked when its call names a private file", async () => {
  const call = {
    event: "call",
    id: "1",
    tool: "read",
    arguments: { path: "my-info/a" },
    at: at(30),
  };
  const result = { isError: true, content: [{ type: "text", text: "Bad line: Ada Byron" }] };
  const log = [call, { event: "result", id: "1", result, durationMs: 5 }];
  const files = asFiles({ "agent/mcp-calls/web.jsonl": log }, "x__1");
  const [tool] = wordedReport(await load([aTrial("x", { reward: 1 }), files])).arms[0]!.tools;
  expect(tool!.errors).toMatchObject([{ text: expect.stringContaining("private file"), count: 1 }]);
});
