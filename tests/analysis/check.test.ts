import { expect, test } from "vitest";
import { resultOf, startPageFault } from "../../src/analysis/check/result.js";
import { exitCodeOfCheck } from "../../src/operations/check.js";
import { checkMarkdown } from "../../src/report/check.js";
import { aRecord } from "../support/builders.js";

const tried = (record, note = {}) => ({ record: record && aRecord(record), note, picture: null });
const check = (ok: boolean, more = {}) => ({ check: "page", ok, wanted: "a", saw: "b", ...more });
const infra = (kind: string) =>
  tried({ status: "infra", score: null, error: { type: "E", message: "m", kind } });
const PASS = tried({ score: 1, checks: [check(true)] });
const FAIL = tried({ score: 0, checks: [check(false)] });
const THROWS = tried({ score: 0, checks: [check(false, { threw: true })] });
const CRASH = { ...THROWS, note: { error: "No such button" } };
const page = (more = {}) => ({
  url: "https://a.example/",
  status: 200,
  title: "Shop",
  text: "Mugs",
  ...more,
});
const ERROR_PAGE = { ...FAIL, note: { start: page({ status: 404 }) } };

const result = (untouched, solved = [], more = {}) =>
  resultOf(
    { id: "t", isChecked: true, hasFacts: false, hasSolution: solved.length > 0, ...more },
    untouched,
    solved,
  );

test.each([
  ["a sound task", FAIL, [PASS, PASS], []],
  ["a script that throws until the work is done", THROWS, [PASS, PASS], []],
  ["an error page that the solution gets past", ERROR_PAGE, [PASS, PASS], []],
  ["a script that always throws", THROWS, [THROWS, THROWS], ["check_throws"]],
  ["a verifier that gives up", infra("suite"), [], ["check_throws"]],
  ["a solution that stops before the work is done", THROWS, [CRASH, CRASH], ["solution_fails"]],
  [
    "a solution that throws, though the checks hold",
    FAIL,
    [PASS, { ...PASS, note: CRASH.note }],
    ["flaky"],
  ],
  ["two faults at once", PASS, [FAIL, FAIL], ["passes_untouched", "solution_fails"]],
  [
    "an error page in the solution's way",
    ERROR_PAGE,
    [FAIL, FAIL],
    ["start_fails", "solution_fails"],
  ],
  ["a set-up that fails", infra("setup"), [], ["start_fails"]],
])("%s", (_name, untouched, solved, faults) => {
  expect(result(untouched, solved)).toMatchObject({ ok: faults.length === 0, faults });
});

test("checks that an idle agent passes are only noted where the judge decides too", () => {
  expect(result(PASS, [PASS, PASS], { hasFacts: true })).toMatchObject({
    ok: true,
    notes: [expect.stringContaining("rests on the judge")],
  });
});

test.each([infra("browser_lost"), tried(null)])(
  "a lost trial is neither a pass nor a fault: %#",
  (lost) => {
    const task = result(FAIL, [PASS, lost]);
    expect(task).toMatchObject({ ok: false, faults: [] });
    expect(exitCodeOfCheck({ ok: false, tasks: [task], skipped: [] })).toBe(3);
  },
);

test.each([
  [page({ status: 403 }), /is blocked: it answers HTTP 403/],
  [page({ status: 503 }), /is an error: it answers HTTP 503/],
  [page({ title: "Just a moment...", text: "" }), /is blocked/],
  [page({ text: "Please verify you are human" }), /is blocked/],
  [page({ text: `Why you see access denied. ${"An article. ".repeat(100)}` }), /^$/],
  [page({ status: null }), /^$/],
])("tells a block or an error from the site: %#", (start, fault) => {
  expect(startPageFault(start) ?? "").toMatch(fault);
});

test("what a page or a solution said stays text in a summary", () => {
  const crash = { ...FAIL, note: { error: "<img src=x> | [a](b)" } };
  const tasks = [result(FAIL, [crash, crash])];
  expect(checkMarkdown("b", { ok: false, tasks, skipped: [] })).toContain(
    "\\<img src=x\\> \\| \\[a\\](b)",
  );
});
