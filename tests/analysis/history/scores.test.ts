/** What a trend makes of runs that were scored otherwise, or cut short. */
import { describe, expect, test } from "vitest";
import { buildReport } from "../../../src/analysis/compare/model.js";
import { historyEntry } from "../../../src/analysis/history/entry.js";
import { buildTrend } from "../../../src/analysis/history/trend.js";
import { trendFindings, trendIntro } from "../../../src/report/history.js";
import type { HistoryEntry } from "../../../src/formats/history.js";
import type { TrialRecord } from "../../../src/formats/record.js";
import { DEFAULT_SCORING } from "../../../src/formats/scoring.js";
import { aPlan, aRecord, aRun } from "../../support/builders.js";

const scoring = { ...DEFAULT_SCORING, selfReported: true };
type Fields = (arm: string, task: number) => Partial<TrialRecord>;

/** Eight tasks under two arms, of which the first `graded` trials ran. */
function entry(day: number, fields: Fields, graded = 16) {
  const records = Array.from({ length: 16 }, (_, index) => {
    const [arm, task] = ["ab"[index % 2]!, index >> 1];
    return aRecord({ arm, task: `t${task}`, ...fields(arm, task) });
  });
  const createdAt = new Date(Date.UTC(2026, 0, day)).toISOString();
  const plan = aPlan(records, { runId: `run-${day}`, createdAt, scoring });
  const run = aRun(records.slice(0, graded), { plan });
  return historyEntry(run, buildReport(run));
}

const trendOf = (entries: HistoryEntry[], score?: string) =>
  buildTrend("example", entries, [], score);
const differences = (entries: HistoryEntry[], score?: string) =>
  trendOf(entries, score).runs.map((run) => run.pairs[0]!.successDiff.estimate);

describe("a trend is of one score", () => {
  const claimed = entry(1, () => ({}));
  const checked = entry(2, (arm) => {
    const score = arm === "a" ? 1 : 0;
    return { score, scoreName: "checked", rewards: { checked: score, claimed: 1 } };
  });
  const unnamed = { ...claimed, score: null, suiteScore: null };

  test.each([claimed, unnamed])("the latest run's, without runs that lack it %#", (first) => {
    expect(differences([first, checked])).toEqual([-1]);
    expect(trendIntro(trendOf([first, checked]))).toContain('"checked". 1 run lacks it');
  });

  test.each([claimed, unnamed])("or another that the runs have %#", (first) => {
    expect(differences([first, checked], "claimed")).toEqual([0, 0]);
  });
});

test("a fall in partial credit is flagged", () => {
  const credit =
    (b: number): Fields =>
    (arm) => ({ score: arm === "a" ? 0.9 : b });
  const entries = [...[1, 2, 3, 4].map((day) => entry(day, credit(0.9))), entry(5, credit(0.1))];
  expect(trendFindings(trendOf(entries))[0]!.items[0]).toContain(
    "b: the mean score is 10%, against an accepted 90%",
  );
});

test.each([0, 2, 6])("a cancelled run with %i of 16 graded leaves earlier alarms", (graded) => {
  const usual: Fields = (_, task) => ({ score: task === 7 ? 0 : 1 });
  const broken: Fields = (arm, task) => ({ score: task === 7 || arm === "b" ? 0 : 1 });
  const entries = [...[1, 2, 3, 4].map((day) => entry(day, usual)), entry(5, broken)];
  const { flags } = trendOf(entries);
  expect(flags.map((flag) => flag.kind)).toEqual(["fall", "stale_task"]);
  const [fall, stale] = flags;
  const died = expect.objectContaining({ kind: "died" });
  expect(trendOf([...entries, entry(6, usual, graded)]).flags).toEqual([fall, died, stale]);
  expect(trendOf([...entries, entry(6, () => ({}))]).flags).toEqual([]);
});
