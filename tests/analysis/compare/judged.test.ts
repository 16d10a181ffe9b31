/** The report of a run that a judge decides. */
import { expect, test } from "vitest";
import { buildReport } from "../../../src/analysis/compare/model.js";
import { JUDGEMENTS, type Judgements } from "../../../src/formats/judgements.js";
import { DEFAULT_SCORING } from "../../../src/formats/scoring.js";
import { rescore } from "../../../src/records/scores.js";
import { renderMarkdown } from "../../../src/report/run.js";
import { summaryText } from "../../../src/report/summary.js";
import { FINALIZE_ANSWER } from "../../../src/tasks/outcomes.js";
import { aRun } from "../../support/builders.js";
import { answered } from "../../support/judged.js";

const VERDICTS = { "+": "success", "-": "failure", "?": "unjudged", "!": "unjudged" } as const;

/** A sign for each task: a success, a failure, unclear, or owed. Every trial claimed success. */
function judged(signs: { base: string; head: string }, contradictions = {}, fields = {}) {
  const verdicts: Judgements["verdicts"] = {};
  const records = Object.entries(signs).flatMap(([arm, own]) =>
    [...own].map((sign, index) => {
      const record = answered(`${arm} says ${index}`, { arm, task: `t${index}`, ...fields });
      verdicts[record.id] = {
        verdict: VERDICTS[sign],
        reason: "So.",
        key: sign === "!" ? "" : "k",
      };
      return record;
    }),
  );
  const forJudge = records.map(({ task }) => task);
  const scoring = { ...DEFAULT_SCORING, selfReported: true, answer: FINALIZE_ANSWER, forJudge };
  const judgements = { ...JUDGEMENTS, model: "m", charges: {}, verdicts, contradictions };
  return rescore(aRun(records, { scoring, judgements }));
}

test("undecided trials stay in the denominator, and no difference that they could reverse is claimed", () => {
  const report = buildReport(judged({ base: "+-".repeat(20), head: "+?".repeat(20) }));
  expect(report.arms[1]).toMatchObject({ successRate: 0.5, successRange: { low: 0.5, high: 1 } });
  expect(report.comparisons[0]!.undecided).toEqual({ trials: 20, low: 0, high: 0.5 });
  expect(report.complete).toBe(true);
  expect(renderMarkdown(report)).toMatch(/head in 20–40 of 40[^]*\| 20–40\/40/);

  const seeming = buildReport(
    judged({ base: "-".repeat(15) + "+".repeat(25), head: "+".repeat(15) + "?".repeat(25) }),
  );
  expect(seeming.comparisons[0]!.successDiff).toMatchObject({ estimate: 1, clarity: "unclear" });
  expect(seeming.comparisons[0]!.successDiff.low).toBeLessThan(0);
  const sure = buildReport(judged({ base: "-".repeat(40), head: `${"+".repeat(39)}?` }));
  expect(sure.comparisons[0]!.successDiff.clarity).toBe("clear");
});

test("a run is incomplete while verdicts are owed", () => {
  const report = buildReport(judged({ base: "++", head: "+!" }));
  expect(report.complete).toBe(false);
  expect(renderMarkdown(report)).toContain("The judge owes 1 verdict");
});

test("claimed, checked and judged stand side by side, with false claims and conflicts listed", () => {
  const trials = ["t1__base-1", "t1__head-1"];
  const conflict = { [trials.join(" ")]: { task: "t1", trials, reason: "Two prices.", key: "k" } };
  const checked = { scoreName: "checked", rewards: { checked: 1, claimed: 1 } };
  const report = buildReport(judged({ base: "++", head: "+-" }, conflict, checked));
  const markdown = renderMarkdown(report);
  expect(markdown).toMatch(
    /Success +\| Checked success +\| Claimed success +\| False claims +\| Judged success/,
  );
  expect(markdown).toMatch(/\| 1\/2 +\| 2\/2 +\| 2\/2 +\| 1 +\| 1\/2/);
  const text = summaryText(report, { run: "run-1", unfinished: false, links: [] });
  expect(text).toMatch(
    /t1 \(base.*said "base says 1"\. t1 \(head.*said "head says 1"\. Two prices\./,
  );
  expect(text).toMatch(
    /claimed success, and its checks or the judge found otherwise\.\s+Failures\n +t1 \(head.*The judge: So\./,
  );
});

test("checks that leave a task's facts open, with no judge, are said to rest on the claim", () => {
  const checked = { scoreName: "checked", rewards: { checked: 1, claimed: 1 } };
  const run = rescore({ ...judged({ base: "+", head: "+" }, {}, checked), judgements: null });
  expect(renderMarkdown(buildReport(run))).toContain("No judge has checked the facts of 1 task");
});
