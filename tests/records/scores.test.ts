import { expect, test } from "vitest";
import { buildReport } from "../../src/analysis/compare/model.js";
import { JUDGEMENTS, type Judgements } from "../../src/formats/judgements.js";
import { DEFAULT_SCORING } from "../../src/formats/scoring.js";
import { asRecorded, chooseScore, decidingScore, rescore } from "../../src/records/scores.js";
import { renderCsv } from "../../src/report/csv.js";
import { renderJson } from "../../src/report/json.js";
import { renderMarkdown } from "../../src/report/run.js";
import { aRecord, aRun } from "../support/builders.js";

const scoring = { ...DEFAULT_SCORING, selfReported: true };
const checked = (task: string, score: number, claimed: number) =>
  aRecord({
    task,
    score,
    scoreName: "checked",
    rewards: { reward: score, checked: score, claimed },
  });
const records = [checked("t1", 1, 1), checked("t2", 0, 1), checked("t3", 0, 0)];
const scores = (run: ReturnType<typeof aRun>) => run.trials.map((trial) => trial.record?.score);

function judged(...verdicts: Judgements["verdicts"][string]["verdict"][]): Judgements {
  const entries = verdicts.map((verdict, i) => [
    records[i]!.id,
    { verdict, reason: "So.", key: "k" },
  ]);
  const usage = { inputTokens: 12_000, outputTokens: 300, costUsd: 0.027 };
  const all = Object.fromEntries(entries);
  return { ...JUDGEMENTS, model: "openai/m", usage, verdicts: all, contradictions: {} };
}

test("each score can decide in turn, and the recorded one comes back", () => {
  const run = aRun(records, { scoring, judgements: judged("failure", "success", "unjudged") });
  const claimed = rescore(run, "claimed");
  const byJudge = rescore(claimed, "judge");
  expect([claimed, byJudge, asRecorded(byJudge)].map(scores)).toEqual([
    [1, 1, 0],
    [0, 1, null],
    [1, 0, 0],
  ]);
  expect(byJudge.trials[2]!.status).toBe("ungraded");
  expect([run, claimed].map((one) => decidingScore(one).selfReported)).toEqual([false, true]);
});

test("a self-reported suite's own score is the claim, and tasks may differ in their default", () => {
  const run = aRun([checked("t1", 0, 1), aRecord({ task: "t2" })], { scoring });
  expect(scores(rescore(run, "claimed"))).toEqual([1, 1]);
  expect(decidingScore(run)).toEqual({
    name: "checked and claimed",
    tasks: { checked: 1, claimed: 1 },
    selfReported: false,
    onClaims: 1,
  });
});

test("an infra error or a suite's ruling has no score under any name", () => {
  const ruling = { type: "SuiteRuling", message: "Its judge was down.", kind: null };
  const run = aRun([
    aRecord({ task: "t1", status: "infra", rewards: { f1: 1 } }),
    aRecord({ task: "t2", status: "ungraded", rewards: { f1: 0 }, error: ruling }),
  ]);
  expect(rescore(run, "f1").trials.map((trial) => trial.status)).toEqual(["infra", "ungraded"]);
});

test("a name that no trial has is refused, with the way on", () => {
  const run = aRun(records, { scoring });
  expect(() => chooseScore(run, "cheked")).toThrow(/--score cheked: .*"checked"/);
  expect(() => chooseScore(run, "judge")).toThrow("bench judge");
  expect(() => chooseScore(run, "constructor")).toThrow("no trial");
});

test("every format names the score", () => {
  const run = chooseScore(aRun(records, { scoring }), "checked");
  const report = buildReport(run);
  expect(renderMarkdown(report)).toContain('Success is a score of 1 on "checked"');
  expect(JSON.parse(renderJson(report))).toMatchObject({
    score: { name: "checked" },
  });
  expect(renderCsv(run)).toMatch(/,score_name\n.*,checked\n/);
});

test.each(["checked", "claimed", "judge"])(
  "false claims and the judge's record stand under %s",
  (name) => {
    const run = aRun(records, { scoring, judgements: judged("success", "success", "failure") });
    const report = buildReport(rescore(run, name));
    expect(report.arms[0]!.falseClaims).toBe(1);
    const markdown = renderMarkdown(report);
    expect(markdown).toContain(
      "agreed with the checked score in 2 of 3 trials (67%; 95% interval 21% to 94%). It passed 1",
    );
    expect(markdown).toContain("The judge cost $0.0270");
  },
);

test("without checks, false claims are unknown", () => {
  expect(buildReport(aRun([aRecord()], { scoring })).arms[0]!.falseClaims).toBeNull();
});
