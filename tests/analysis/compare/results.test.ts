/** What a report concludes: its headline, and the comparisons beside success. */
import { describe, expect, test } from "vitest";
import { buildReport } from "../../../src/analysis/compare/model.js";
import type { TrialRecord } from "../../../src/formats/record.js";
import { reportFields } from "../../../src/report/json.js";
import { renderMarkdown } from "../../../src/report/run.js";
import { points, times, withInterval } from "../../../src/util/format.js";
import { anArm, aPlan, aRecord, aRun, aTally } from "../../support/builders.js";
import { wordedReport } from "../../support/report.js";

type Fields = (index: number) => Partial<TrialRecord>;

function pairs(tasks: number, a: Fields, b: Fields) {
  return Array.from({ length: tasks }, (_, i) => [
    aRecord({ arm: "a", task: `t${i}`, ...a(i) }),
    aRecord({ arm: "b", task: `t${i}`, ...b(i) }),
  ]).flat();
}
function reportOf(tasks: number, a: Fields, b: Fields) {
  const report = buildReport(aRun(pairs(tasks, a, b)));
  return { ...reportFields(report), markdown: renderMarkdown(report) };
}
const scoring = (score: number) => () => ({ score });
const kinds = ({ warnings, diagnosis }: ReturnType<typeof reportOf>) =>
  [...warnings, ...diagnosis].map((finding) => finding.kind);

describe("partial credit", () => {
  test("0.1 against 0.9 is a clear difference in mean score, and no task is stale", () => {
    const report = reportOf(6, scoring(0.1), scoring(0.9));
    const { scoreDiff } = report.comparisons[0]!;
    expect(report.arms.map((arm) => arm.meanScore?.toFixed(3))).toEqual(["0.100", "0.900"]);
    expect(scoreDiff.estimate).toBeCloseTo(0.8);
    expect(scoreDiff.low).toBeGreaterThan(0);
    expect(report.headline).toBe(
      "By the reward score, against a, b clearly scored higher (by 80 points) on tasks like these.",
    );
    expect(kinds(report)).toEqual([]);
  });

  test("on 4 tasks both means are shown, and more attempts are advised", () => {
    const report = reportOf(4, scoring(0.1), scoring(0.9));
    expect(report.headline).toMatch(/mean score of 0.10 and b 0.90, on too few trials/);
    expect(report.comparisons[0]!.advice).toMatchObject({ kind: "more_attempts" });
    expect(kinds(report)).toEqual([]);
  });

  test("weights that add up to almost 1 are a success, and 0.999 is not", () => {
    const weights = Array<number>(10)
      .fill(0.1)
      .reduce((a, b) => a + b);
    expect(weights).not.toBe(1);
    const { arms } = reportOf(1, scoring(weights), scoring(0.999));
    expect(arms.map((arm) => arm.success)).toEqual([1, 0]);
  });

  test("scores outside 0 to 1 are named, and their means not compared", () => {
    const report = reportOf(8, scoring(3), scoring(70));
    expect(report.comparisons[0]!.scoreDiff.estimate).toBeNull();
    expect(kinds(report)).toContain("score_out_of_range");
  });
});

describe("the headline", () => {
  test("states a clear difference, and no other", () => {
    expect(reportOf(8, scoring(1), scoring(0)).headline).toContain(
      "b clearly succeeded less often (by 100 points) on these tasks and on tasks like these.",
    );
    expect(reportOf(20, scoring(1), (i) => ({ score: i > 0 ? 1 : 0 })).headline).toContain(
      "a succeeded in 20 of 20 graded trials and b in 19 of 20, with no clear difference.",
    );
  });

  test("on one task says so", () => {
    const report = reportOf(1, scoring(1), scoring(0));
    expect(report.headline).toContain("on too few trials");
    expect(report.comparisons[0]!.onTheseTasks.successDiff.clarity).toBe("not_enough_data");
  });
});

describe("a difference in time", () => {
  const slow =
    (hour: string, runId: string | null): Fields =>
    (i) => ({
      runId,
      agentSeconds: 120 + i,
      startedAt: `2026-01-05T${hour}:00.000Z`,
      finishedAt: `2026-01-05T${hour}:59.000Z`,
    });

  test("is clear within blocks, even when one arm waited for the other", () => {
    const report = reportOf(8, scoring(1), slow("10:20", "run-1"));
    expect(report.comparisons[0]).toMatchObject({ timeGap: null, speedup: { clarity: "clear" } });
    expect(report.headline).toContain("b was clearly slower");
  });

  test.each([
    ["15:00", "run-1", "5 hours"],
    ["10:20", null, "20 minutes"],
  ])("is in doubt from %s in run %s", (hour, runId, span) => {
    const report = reportOf(8, scoring(1), slow(hour, runId));
    expect(report.comparisons[0]!.sentence).toContain(
      `in doubt, as the arms ran about ${span} apart`,
    );
    expect(report.headline).not.toContain("slower");
    expect(kinds(report)).toContain("time_gap");
  });
});

test("tokens are a column and a comparison", () => {
  const using =
    (base: number): Fields =>
    (i) => ({ tokens: { input: base + i, cached: 0, output: 500 } });
  const report = reportOf(8, using(19_500), using(9500));
  expect(report.comparisons[0]!.tokenRatio.estimate).toBeCloseTo(0.5, 2);
  expect(report.headline).toContain("used fewer tokens (0.50×)");
  expect(report.markdown).toMatch(/Median tokens[^]*\| 20k +\|[^]*\| 10k +\|/);
});

test("each arm's tools are tabled, and one that always failed is named", () => {
  const calling: Fields = (i) => {
    const byTool = {
      look: { calls: 2, failed: 0, durationsMs: [10, 30 + i], resultChars: [1000, 3000] },
      buy: aTally({ failed: 1 }),
    };
    return { calls: { total: 3, byTool, pending: 0, lastReturnedAt: null } };
  };
  const report = reportOf(2, calling, scoring(1));
  expect(report.arms[0]!.tools).toMatchObject([
    { name: "look", calls: 4, failed: 0, medianMs: 20, medianResultChars: 2000 },
    { name: "buy", calls: 2, failed: 2, medianMs: null, medianResultChars: null },
  ]);
  expect(report.diagnosis[0]).toMatchObject({ items: ["buy (a): 2 calls"] });
  expect(report.markdown).toMatch(/\| look +\| 4 +\| 0 +\| 20 ms +\| 2k characters/);
});

test("cost per trial counts the infra errors that were paid for", () => {
  const records = ["graded", "infra"].map((status, i) =>
    aRecord({ task: `t${i}`, status: status as "graded", costUsd: 0.03 }),
  );
  expect(wordedReport(aRun(records)).arms[0]!.costPerTrialUsd).toBeCloseTo(0.03);
});

test("Kernel's settings and video count when a container drives its browser", () => {
  const records = pairs(1, scoring(1), scoring(0));
  const arms = [anArm("a"), anArm("b", { browser: { stealth: true }, video: true })];
  const plan = aPlan(records, { arms, environment: "docker", browser: "kernel" });
  const { comparisons, warnings } = wordedReport(aRun(records, { plan }));
  expect(comparisons[0]!.differences.map(({ setting }) => setting)).toEqual([
    "browser.config.stealth",
    "browser.video",
  ]);
  expect(warnings).toEqual([]);
});

test("a browser setting that the environment ignores is a warning, and not a cause", () => {
  const records = pairs(1, scoring(1), scoring(0));
  const browser = { stealth: true, viewport: { width: 400 } };
  const plan = aPlan(records, { arms: [anArm("a"), anArm("b", { browser })] });
  const { comparisons, warnings } = wordedReport(aRun(records, { plan }));
  expect(comparisons[0]!.differences.map(({ setting }) => setting)).toEqual([
    "browser.config.viewport.width",
  ]);
  expect(warnings).toMatchObject([{ kind: "ignored_settings", items: ["b: stealth"] }]);
});

test("an interval that excludes equality never looks as if it touched it", () => {
  expect(withInterval({ estimate: 0.91, low: 0.79, high: 0.9962 }, times)).toBe(
    "0.91× (0.79× to 0.997×)",
  );
  expect(withInterval({ estimate: 0.91, low: 0.79, high: 1 }, times)).toBe(
    "0.91× (0.79× to 1.00×)",
  );
  expect(withInterval({ estimate: 0.1, low: 0.0004, high: 0.2 }, points)).toBe(
    "+10 (+0.04 to +20)",
  );
});

test("many differences in one table of settings are told as one", () => {
  const records = pairs(1, scoring(1), scoring(1));
  const arms = ["a", "b"].map((name) =>
    anArm(name, { model: name, toolsetArgs: { package: name, command: name, env: { KEY: name } } }),
  );
  const [pair] = wordedReport(aRun(records, { plan: aPlan(records, { arms }) })).comparisons;
  expect(pair!.sentence).toMatch(
    /^b against a \(model b instead of a; toolset_args\.package b instead of a, and 2 more toolset_args\), over/,
  );
  expect(pair!.differences).toHaveLength(4);
});

test("the known part of a cost counts toward the least that an arm cost", () => {
  const error = { type: "Crash", message: "", kind: null };
  const cut = aRecord({ attempt: 2, score: 0, error, costUsd: null, partialCostUsd: 0.25 });
  const { arms, warnings } = buildReport(aRun([aRecord({ costUsd: 0.5 }), cut]));
  expect(arms[0]).toMatchObject({ costUsd: 0.75, unknownCostTries: 1, costPerSuccessUsd: null });
  expect(warnings.map(({ kind }) => kind)).toEqual(["unknown_cost"]);
});
