import { expect, it } from "vitest";
import { buildReport } from "../../../src/analysis/compare/model.js";
import { renderMarkdown } from "../../../src/report/run.js";
import { aPlan, aRecord, aRun, aWave } from "../../support/builders.js";

const tasks = Array.from({ length: 30 }, (_, index) => `t${index}`);
const records = tasks.flatMap((task, index) =>
  [1, 2].flatMap((attempt) => [
    aRecord({ arm: "base", task, attempt, score: index < 6 ? 0 : 1 }),
    aRecord({ arm: "head", task, attempt }),
  ]),
);
const wave = (attempt: number, arms?: string[]) =>
  aWave([tasks.map((task) => ({ task, attempt, arms }))]);
const reportOf = (fields) => buildReport(aRun(records, { plan: aPlan(records, fields) }));

it("holds a run that was extended to a stricter level than the same trials planned at once", () => {
  const [atOnce, extended] = [reportOf({}), reportOf({ waves: [wave(1), wave(2)] })];
  const [plain, widened] = [atOnce, extended].map((report) => report.comparisons[0].successDiff);
  expect([plain.clarity, widened.clarity]).toEqual(["clear", "unclear"]);
  expect([plain.low > 0, widened.low < 0, widened.high > plain.high]).toEqual([true, true, true]);
  expect(renderMarkdown(extended)).toMatch(
    /extended once, from 1 to 2 attempts.*widened to 98.75%/,
  );
  expect(renderMarkdown(atOnce)).not.toMatch(/extended/);
});

it("takes a resume for no further look", () => {
  const { run } = reportOf({ waves: [...aPlan(records).waves, wave(2, ["head"])] });
  expect(run).toMatchObject({ looks: [2], confidence: 0.95 });
});

it("says that its tasks are a sample", () => {
  const report = reportOf({ chosen: { failedIn: null, sampleOf: 90 } });
  expect(renderMarkdown(report)).toContain("a seeded sample of 30 from 90 tasks");
});
