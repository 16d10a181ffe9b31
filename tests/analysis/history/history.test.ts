import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { historyEntry } from "../../../src/analysis/history/entry.js";
import { type HistoryEntry } from "../../../src/formats/history.js";
import { readTrend } from "../../../src/operations/history.js";
import { recordRun } from "../../../src/results/history.js";
import { renderTrend, trackingIssue } from "../../../src/report/markdown/history.js";
import { buildTrend } from "../../../src/analysis/history/trend.js";
import { trendIntro } from "../../../src/report/history.js";
import type { PlannedArm } from "../../../src/formats/plan.js";
import { renderMarkdown } from "../../../src/report/markdown/index.js";
import { buildReport } from "../../../src/analysis/compare/model.js";
import { anArm, aPlan, aRun } from "../../support/builders.js";
import { bench } from "../../support/cli.js";
import { sampleRecords } from "../../support/sample-run.js";
import { scratch, writeFiles } from "../../support/scratch.js";

function weekly(week: number, { tasks = 28, slowdown = 1, arm = {} as Partial<PlannedArm> } = {}) {
  const records = sampleRecords({ tasks, arms: ["a", "b"], calls: 0, seed: week }).map((record) =>
    record.arm === "b" ? { ...record, agentSeconds: record.agentSeconds! * slowdown } : record,
  );
  const createdAt = new Date(Date.UTC(2026, 0, 7 * week)).toISOString();
  const arms = [anArm("a"), anArm("b", { configHash: `week-${week}`, ...arm })];
  const run = aRun(records, { plan: aPlan(records, { runId: `run-${week}`, createdAt, arms }) });
  return [run, buildReport(run)] as const;
}

const entry = (...args: Parameters<typeof weekly>) => historyEntry(...weekly(...args));
const weeks = (count: number) => Array.from({ length: count }, (_, index) => entry(index + 1));
const flag = (entries: HistoryEntry[], kind: string) =>
  buildTrend("example", entries).flags.find((finding) => finding.kind === kind);

describe("a trend", () => {
  test("flags a difference that left its usual range, with what changed", () => {
    const slow = entry(9, { slowdown: 2, arm: { model: "model-2" } });
    const found = flag([slow, ...weeks(8)], "unusual_difference");
    expect(found?.items).toEqual([
      expect.stringMatching(/^b vs a: the median speedup is 0\.\d+×; usually .* to /),
    ]);
    expect(found?.text).toContain("model model-1 → model-2 (b)");
  });

  test("says nothing with too few runs on the same tasks", () => {
    expect(flag([...weeks(3), entry(9, { slowdown: 10 })], "unusual_difference")).toBeUndefined();
    expect(
      flag([...weeks(8), entry(9, { slowdown: 10, tasks: 42 })], "unusual_difference"),
    ).toBeUndefined();
  });

  test("calls usual only what it checked, and names the rest", () => {
    const entries = weeks(6);
    const intro = () => trendIntro(buildTrend("example", entries));
    expect(intro()).toContain("None left its usual range");
    entries[5].comparisons[0].speedup = { estimate: 0.1, low: null, high: null };
    expect(intro()).not.toContain("None left");
    expect(intro()).toContain("Not checked in the latest run: the median speedup of b vs a.");
    expect(intro()).toContain("The 1 checked figure stayed in its usual range.");
  });

  test("seldom flags runs that differ by chance alone", () => {
    const figures = buildTrend("example", weeks(54))
      .runs.slice(4)
      .flatMap(({ pairs: [pair] }) => [pair.successDiff, pair.speedup]);
    expect(figures.filter((figure) => figure.usual).length).toBeGreaterThan(90);
    expect(figures.filter((figure) => figure.unusual).length).toBeLessThanOrEqual(2);
  });

  test("does not flag one unlucky task after identical runs", () => {
    const entries = weeks(6);
    for (const [index, { comparisons }] of entries.entries()) {
      comparisons[0].successDiff = { estimate: index === 5 ? -0.04 : 0, low: -0.15, high: 0.1 };
    }
    expect(buildTrend("example", entries).runs[5].pairs[0].successDiff).toMatchObject({
      usual: expect.any(Object),
      unusual: false,
    });
  });

  test("marks changed tasks, models, refs and settings, and no more", () => {
    const at = (commit: string) => ({
      refs: [{ arg: "ref", repository: "r", ref: "main", commit }],
      toolsetArgs: { ref: commit },
    });
    const entries = [
      entry(1, { arm: at("1111111111") }),
      entry(2, { arm: at("1111111111") }),
      entry(3, { arm: at("2222222222") }),
      entry(4, { tasks: 14, arm: { ...at("2222222222"), browser: { stealth: true } } }),
    ];
    expect(buildTrend("example", entries).runs.map((run) => run.changes)).toEqual([
      [],
      [],
      ["ref 1111111 → 2222222 (b)"],
      ["tasks 28 → 14", "other settings (b)"],
    ]);
  });

  test("flags tasks that every arm failed in two runs running, across a run that graded nothing", () => {
    const failing = (week: number, ...allFailed: string[]) => ({ ...entry(week), allFailed });
    const dead = { ...failing(4), complete: false, undecided: ["old", "on-off"] };
    const entries = [
      failing(1, "old", "on-off"),
      failing(2, "old", "mended"),
      failing(3, "old", "on-off"),
      dead,
    ];
    expect(flag(entries, "stale_task")?.items).toEqual(["old: the last 3 runs"]);
    const issue = trackingIssue(buildTrend("example", entries));
    expect(issue.flagged).toBe(true);
    expect(issue.body).toContain(issue.marker);
    expect(issue.body).toContain("old: the last 3 runs");
    expect(trackingIssue(buildTrend("example", [...entries, failing(5)])).flagged).toBe(false);
  });
});

describe("a history folder", () => {
  test("gains one entry a run, and the summary shows the trend from the second", () => {
    const dir = scratch();
    const summary = (week: number) => {
      const [run, report] = weekly(week);
      return renderMarkdown(report, { trend: recordRun(dir, run, report) });
    };
    expect(summary(1)).not.toContain("## Trend");
    expect(summary(2)).toMatch(/## Trend[^]*run-2[^]*run-1/);
    expect(summary(1)).not.toContain("run-2");
    expect(readTrend(dir, "example").runs).toHaveLength(2);
  });

  test("names damaged and newer entries, and reads the rest", () => {
    const dir = scratch();
    recordRun(dir, ...weekly(1));
    const good = readFileSync(`${dir}/example/run-1.json`, "utf8");
    writeFiles(dir, {
      "example/copy.json": `\ufeff${good}`,
      "example/cut.json": good.slice(0, 99),
      "example/newer.json": good.replace('"version": 2', '"version":3'),
    });
    const trend = readTrend(dir, "example");
    expect(trend.runs).toHaveLength(1);
    expect(renderTrend(trend)).toMatch(
      /- example\/cut.json: is not valid JSON.*\n.*newer.json: has format version 3/,
    );
  });

  test("bench history shows it, and names the nearest benchmark", async () => {
    const cwd = scratch();
    for (const week of [1, 2]) recordRun(`${cwd}/runs/history`, ...weekly(week));
    const [text, json, typo, noDir, none] = await Promise.all([
      bench(["history"], { cwd }),
      bench(["history", "example", "--json", "--dir", `${cwd}/runs/history`]),
      bench(["history", "exmple"], { cwd }),
      bench(["history", "--dir", "absent"]),
      bench(["history"]),
    ]);
    expect(text.stdout).toMatch(/^# History: example[^]*### b vs a/);
    expect(JSON.parse(json.stdout).trends[0].runs).toHaveLength(2);
    expect(typo).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('Did you mean "example"'),
    });
    expect(noDir).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--dir absent") });
    expect(none).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("No history") });
  });
});
