import { expect, test } from "vitest";
import { buildReport } from "../../../src/analysis/compare/model.js";
import { failureReason } from "../../../src/analysis/compare/reason.js";
import type { TrialRecord } from "../../../src/formats/record.js";
import { DEFAULT_SCORING } from "../../../src/formats/scoring.js";
import { renderMarkdown } from "../../../src/report/run.js";
import { ProgressBoard } from "../../../src/run/progress.js";
import { aCall, aDetail, aRecord, aRun } from "../../support/builders.js";

const scoring = { ...DEFAULT_SCORING, answer: { note: "end.json", field: "text" } };
const notes = { "end.json": { text: "There is\nno lamp." } };
const checks = [
  { check: "answer", ok: true, wanted: "Lamp", saw: "Lamp" },
  { check: "page", ok: false, wanted: '"1 item"', saw: '"Cart is empty"' },
];
const call = (ok: boolean) => aCall({ tool: "click", result: ok ? "Done" : "No such button", ok });
const CHECK = 'The page check failed: wanted "1 item", saw "Cart is empty".';
const WORDS = "The agent said: There is no lamp.";

test.each<[Partial<TrialRecord>, string | null]>([
  [{ score: 0.9999999999999999 }, null],
  [{ checks }, CHECK],
  [{ checks, timedOut: true }, `Timed out after 900 s. ${CHECK}`],
  [{ checks, scoreName: "claimed", detail: aDetail({ notes }) }, WORDS],
  [
    { detail: aDetail({ notes, calls: [call(true), call(false)] }) },
    "The call to click failed: No such button",
  ],
  [{ detail: aDetail({ notes, calls: [call(false), call(true)] }) }, WORDS],
  [{ score: 0.25, detail: aDetail({ notes }) }, `Scored 0.25 on "reward". ${WORDS}`],
  [{}, 'Scored 0 on "reward".'],
  [{ status: "infra" }, "RuntimeError: No browser"],
  [{ status: "ungraded" }, 'The verifier left no "reward".'],
])("reason %#", (fields, expected) => {
  const record = aRecord({ score: 0, ...fields });
  expect(failureReason(aRun([record], { scoring }), record)).toBe(expected);
});

test("a long value leaves room for the other side of the check", () => {
  const long = { check: "page", ok: false, wanted: "w".repeat(400), saw: "s".repeat(400) };
  const record = aRecord({ score: 0, checks: [long] });
  expect(failureReason(aRun([record]), record)).toMatch(/wanted w+…, saw s+…\.$/);
});

test("the console and the Markdown give the same reason", () => {
  const record = aRecord({ score: 0, checks });
  const run = aRun([record]);
  const line = new ProgressBoard(run.plan!).update({ event: "end", record, willRetry: false });
  expect(line).toContain(`failed in 60 s: ${CHECK}`);
  expect(renderMarkdown(buildReport(run))).toContain(`| task-1 | base | ${CHECK} |`);
});
