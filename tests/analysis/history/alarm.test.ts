/** What raises a flag, what keeps it, and what clears it. */
import { describe, expect, test } from "vitest";
import { buildReport } from "../../../src/analysis/compare/model.js";
import { deadEntry, historyEntry } from "../../../src/analysis/history/entry.js";
import { isRegression } from "../../../src/analysis/history/facts.js";
import { buildTrend } from "../../../src/analysis/history/trend.js";
import type { HistoryEntry } from "../../../src/formats/history.js";
import { readEntries, writeEntry } from "../../../src/records/history.js";
import { writeRecord } from "../../../src/records/store.js";
import { trendFindings } from "../../../src/report/history.js";
import { aPlan, aRecord, aRun } from "../../support/builders.js";
import { bench } from "../../support/cli.js";
import { scratch, writeFiles } from "../../support/scratch.js";
import { caught, caughtSliding, falseAlarms, USUAL } from "../../support/weekly-noise.js";

/** For each arm, a character for each task: its successes in `attempts`, or "-" where it did not run. */
type Week = Record<string, string>;

function runOf(week: Week, day: number, attempts = 1) {
  const runId = `run-${day}`;
  const planned = Object.entries(week).flatMap(([arm, tasks]) =>
    [...tasks].flatMap((wins, task) =>
      Array.from({ length: attempts }, (_, index) => ({
        ran: wins !== "-",
        record: aRecord({
          runId,
          arm,
          task: `t${task}`,
          attempt: index + 1,
          score: +(index < +wins),
        }),
      })),
    ),
  );
  const createdAt = new Date(Date.UTC(2026, 0, day)).toISOString();
  const plan = aPlan(
    planned.map(({ record }) => record),
    { runId, createdAt },
  );
  return aRun(
    planned.flatMap(({ ran, record }) => (ran ? record : [])),
    { plan },
  );
}

function entriesOf(weeks: Week[], attempts = 1): HistoryEntry[] {
  return weeks.map((week, index) => {
    const run = runOf(week, index + 1, attempts);
    return historyEntry(run, buildReport(run));
  });
}

const trendOf = (entries: HistoryEntry[]) => buildTrend("example", entries);
const flagged = (weeks: Week[], attempts = 1) =>
  trendOf(entriesOf(weeks, attempts))
    .runs.map((run) => +run.flagged)
    .join("");
const kinds = (entries: HistoryEntry[]) => trendOf(entries).flags.map(({ kind }) => kind);

const GOOD = { a: "111111", b: "111111" };
const BROKEN = { a: "111111", b: "000000" };
const ZERO = { a: "000000", b: "000000" };

describe("a fall", () => {
  test.each([
    ["six tasks", "111111", "000000", 1],
    ["two tasks", "33", "00", 3],
    ["one task", "6", "0", 6],
  ])(
    "from 6 of 6 to 0 of 6 on %s is flagged from the second run on, for good",
    (_, all, none, attempts) => {
      const broken = Array<Week>(14).fill({ a: all, b: none });
      const mended = { a: all, b: all };
      expect(flagged([mended, ...broken, mended], attempts)).toBe(`0${"1".repeat(14)}0`);
    },
  );

  test.each<[string, Week[], string]>([
    ["is found after a task is added", [GOOD, { a: "1111111", b: "0000001" }], "01"],
    ["is not made by hard new tasks", [GOOD, { a: "111111111111", b: "111111000000" }], "00"],
    ["is found in the baseline", [GOOD, { a: "000000", b: "111111" }], "01"],
    ["is found in an arm alone", [{ a: "1111111111" }, { a: "0000000001" }], "01"],
    ["is not made by another arm's rise", [BROKEN, GOOD], "00"],
    ["is not made by one unlucky trial", [GOOD, GOOD, GOOD, { ...GOOD, b: "111110" }], "0000"],
    ["is not made by the only trial", [...Array(12).fill({ a: "1" }), { a: "0" }], "0".repeat(13)],
    ["outlasts half a recovery", [GOOD, BROKEN, { ...GOOD, b: "111000" }], "011"],
    ["outlasts a run of a few tasks", [GOOD, BROKEN, { a: "11", b: "11" }], "011"],
    ["outlasts a run that left the arm ungraded", [GOOD, BROKEN, { ...GOOD, b: "1-----" }], "011"],
  ])("%s", (_, weeks, expected) => {
    expect(flagged(weeks)).toBe(expected);
  });

  test("outlasts a run without the arm", () => {
    expect(kinds(entriesOf([GOOD, BROKEN, { a: GOOD.a }]))).toEqual(["fall"]);
  });

  test("is not made by trials that the judge left undecided", () => {
    const [before, after] = entriesOf([{ a: "333333" }, { a: "000001" }], 3);
    const cells = after.cells.map((cell) => ({ ...cell, scores: [], undecided: 3 }));
    expect(kinds([before, after])).toEqual(["fall"]);
    expect(kinds([before, { ...after, cells }])).toEqual([]);
  });

  test("is found against entries that kept only totals", () => {
    const dir = scratch();
    const [before, after] = entriesOf([GOOD, BROKEN]);
    const { cells: _, accepted: __, ...old } = before;
    writeFiles(dir, { "example/run-1.json": JSON.stringify({ ...old, version: 2 }) });
    expect(kinds([...readEntries(dir, "example").entries, after])).toEqual(["fall"]);
  });
});

describe("a slow slide", () => {
  /** 20 tasks with 5 attempts, of which `lost` fail, spread evenly. */
  const losing = (lost: number): Week => ({
    a: Array.from({ length: 20 }, (_, task) => 5 - Math.floor((lost + task) / 20)).join(""),
  });
  const steps = Array.from({ length: 30 }, (_, run) => run);
  const byLoss = entriesOf(steps.map(losing), 5);
  const history = (losses: number[]) =>
    losses.map((lost, day) => ({
      ...byLoss[lost],
      runId: `run-${day}`,
      createdAt: new Date(Date.UTC(2026, 0, day + 1)).toISOString(),
    }));

  test("of a point a run is flagged, until it is made up or accepted", () => {
    const entries = history([...steps, 29, 29]);
    expect(trendFindings(trendOf(entries))[0].items[0]).toMatch(
      /^a: success has slid to 72% over the last 6 runs, against an accepted 97%. Flagged since run run-25/,
    );
    expect(kinds(history([...steps, 0, 0, 0, 0]))).toEqual([]);
    entries[29].accepted = true;
    expect(kinds(entries)).toEqual([]);
  });

  test("is measured from the best that the arm has been", () => {
    const risen = [...Array(6).fill(29), ...Array(6).fill(0)];
    expect(kinds(history(risen))).toEqual([]);
    expect(kinds(history([...risen, ...steps]))).toEqual(["fall"]);
  });

  test("is found on sites that vary", () => {
    expect(caughtSliding(USUAL, 0.015, 0.36, 10)).toBeGreaterThanOrEqual(0.8);
  });
});

describe("a collapse", () => {
  test("is one finding, and makes no task stale", () => {
    const trend = trendOf(entriesOf([GOOD, ZERO, ZERO]));
    expect(trend.flags.map(isRegression)).toEqual([true]);
    expect(trendFindings(trend)[0].text).toContain(
      "No trial has earned any credit since run run-2",
    );
  });

  test("may leave some credit", () => {
    const weeks = [
      { a: "333333", b: "333333" },
      { a: "000001", b: "100000" },
    ];
    expect(trendOf(entriesOf(weeks, 3)).flags).toMatchObject([
      { kind: "collapse", noCredit: false },
    ]);
  });

  test("in the first run is a finding, but no fall, and no level", () => {
    expect(trendOf(entriesOf([ZERO])).flags.map(isRegression)).toEqual([false]);
    expect(flagged([ZERO, GOOD, BROKEN])).toBe("101");
  });

  test("can be accepted", () => {
    const entries = entriesOf([GOOD, ZERO, ZERO, ZERO]);
    entries[1].accepted = true;
    expect(kinds(entries)).toEqual([]);
  });
});

test("a run that died is a finding until the next, and clears nothing", () => {
  const [good, broken, , next] = entriesOf([GOOD, BROKEN, GOOD, BROKEN]);
  const createdAt = "2026-01-03T00:00:00.000Z";
  const dead = deadEntry({ runId: "dead", benchmark: "example", createdAt, url: null });
  expect(kinds([good, broken, dead])).toEqual(["fall", "died"]);
  expect(trendOf([good, broken, dead, next]).runs).toMatchObject([
    {},
    {},
    { tooLittleData: true },
    { changes: [] },
  ]);
  expect(kinds([good, broken, dead, next])).toEqual(["fall"]);
  expect(kinds([good, broken, { ...dead, accepted: true }, next])).toEqual([]);
});

test("the CLI exits 1 on a fall until it is accepted", async () => {
  const cwd = scratch();
  writeEntry(`${cwd}/runs/history`, entriesOf([GOOD])[0]);
  const { plan, trials } = runOf(BROKEN, 2);
  writeFiles(`${cwd}/runs/run-2`, { "plan.json": JSON.stringify(plan) });
  for (const { arm, task, record } of trials) {
    const stored = aRecord({ runId: "run-2", arm, task, score: record!.score });
    writeRecord(`${cwd}/runs/run-2/records`, stored);
  }
  const conclude = (...flags: string[]) => bench(["conclude", "run-2", ...flags], { cwd });
  expect(await conclude("--fail-on", "regression")).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("b: success is 0%, against an accepted 100%"),
  });
  expect((await bench(["history", "--accept"], { cwd })).stderr).toContain("Run run-2 is now");
  expect(await conclude("--fail-on", "regression")).toMatchObject({ exitCode: 0 });
  expect(await bench(["run", "demo", "--min-success", "80"], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--min-success: must be a number from 0 to 1"),
  });
});

test("on sites that vary, steady arms are seldom flagged, and a fall of 50 points nearly always", () => {
  expect(falseAlarms(USUAL, 30)).toBeLessThanOrEqual(0.02);
  expect(caught(USUAL, 0.5, 2, 60)).toBeGreaterThanOrEqual(0.9);
});
