import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { historyEntry } from "../../../src/analysis/history/entry.js";
import { type HistoryEntry } from "../../../src/formats/history.js";
import { listTrends } from "../../../src/operations/history.js";
import { recordRun } from "../../../src/results/history.js";
import { describeChanges } from "../../../src/report/words/history.js";
import { issueBody } from "../../../src/report/tracking-issue.js";
import { renderMarkdown } from "../../../src/report/run.js";
import { buildTrend } from "../../../src/analysis/history/trend.js";
import { renderTrend, trendFindings, trendIntro } from "../../../src/report/history.js";
import type { PlannedArm } from "../../../src/formats/plan.js";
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
  trendFindings(buildTrend("example", entries)).find((finding) => finding.kind === kind);

describe("a trend", () => {
  test("flags an arm that got slower, with what changed", () => {
    const slow = entry(9, { slowdown: 2, arm: { model: "model-2" } });
    expect(flag([slow, ...weeks(8)], "fall")?.items).toEqual([
      expect.stringMatching(/^b: the time to a success is .*model model-1 → model-2 \(b\)/),
    ]);
  });

  test("calls steady only what it compared, and names the rest", () => {
    const [first, second] = weeks(2);
    const intro = (...entries: HistoryEntry[]) => trendIntro(buildTrend("example", entries));
    expect(intro(first, second)).toContain("No arm is clearly worse");
    expect(intro(first)).toContain("had no accepted level");
    const cells = first.cells.filter(({ arm }) => arm === "a");
    const half = intro({ ...first, arms: first.arms.slice(0, 1), cells }, second);
    expect(half).toContain("No accepted level to compare with: b.");
    expect(half).not.toContain("No arm is");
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
    expect(buildTrend("example", entries).runs.map((run) => describeChanges(run.changes))).toEqual([
      [],
      [],
      ["ref 1111111 → 2222222 (b)"],
      ["tasks 28 → 14", "browser.stealth changed (b)"],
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
    expect(issueBody(buildTrend("example", entries))).toContain("old: the last 3 runs");
    expect(buildTrend("example", [...entries, failing(5)]).flags).toEqual([]);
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
    expect(listTrends(dir, ["example"])[0].runs).toHaveLength(2);
  });

  test("names damaged and newer entries, and reads the rest", () => {
    const dir = scratch();
    recordRun(dir, ...weekly(1));
    const good = readFileSync(`${dir}/example/run-1.json`, "utf8");
    writeFiles(dir, {
      "example/copy.json": `\ufeff${good}`,
      "example/cut.json": good.slice(0, 99),
      "example/newer.json": good.replace('"version": 3', '"version":4'),
    });
    const trend = listTrends(dir, ["example"])[0];
    expect(trend.runs).toHaveLength(1);
    expect(renderTrend(trend)).toMatch(
      /- example\/cut.json: is not valid JSON.*\n.*newer.json: has format version 4/,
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
