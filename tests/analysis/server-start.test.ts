/** Format versions 1 and 2 counted the start of MCP servers as agent time. */
import { expect, test } from "vitest";
import { buildReport } from "../../src/analysis/compare/model.js";
import { gateResult } from "../../src/analysis/gate/result.js";
import { historyEntry } from "../../src/analysis/history/entry.js";
import { buildTrend } from "../../src/analysis/history/trend.js";
import { readEntries } from "../../src/records/history.js";
import { loadRun } from "../../src/records/store.js";
import { latestRuns } from "../../src/report/history.js";
import { aPlan, aRecord, aRun } from "../support/builders.js";
import { runOf } from "../support/gate-run.js";
import { wordedRuns } from "../support/report.js";
import { REPO } from "../support/scratch.js";

const OLD = { timedServerStart: true } as const;

function runTaking(seconds: number, day: number, fields = {}) {
  const runId = `run-${day}`;
  const records = Array.from({ length: 40 }, (_, index) => {
    const [task, attempt] = [`t${index % 10}`, 1 + Math.floor(index / 10)];
    return aRecord({ runId, task, attempt, agentSeconds: seconds + index / 50, ...fields });
  });
  const createdAt = new Date(Date.UTC(2027, 0, day)).toISOString();
  return aRun(records, { plan: aPlan(records, { runId, createdAt }) });
}

const entryOf = (run) => historyEntry(run, buildReport(run));

test.each([
  [1, "20261231-073335-a959"],
  [2, "20261231-072706-04da"],
])("a run of version %i is marked, and a history that spans it says so", (version, id) => {
  const runs = `${REPO}/tests/formats/version-${version}/runs`;
  const run = loadRun(`${runs}/${id}`);
  expect(run.trials.map(({ record }) => record.timedServerStart)).toEqual([true, true]);
  const { entries } = readEntries(`${runs}/history`, run.plan.benchmark.name);
  const later = { ...entryOf(runTaking(3, 1)), score: entries.at(-1).score };
  const trend = buildTrend("example", [...entries, later]);
  expect(latestRuns(trend).at(-1).changes).toContain(
    "agent time now leaves out the start of servers",
  );
});

test("two runs across the change show no clear speed-up, and say why", () => {
  const alike = wordedRuns([runTaking(6, 1), runTaking(3, 2)]);
  expect(alike.headline).toContain("clearly faster");
  expect(alike.warnings.map(({ kind }) => kind)).not.toContain("timed_differently");
  const { headline, warnings, comparisons } = wordedRuns([runTaking(6, 1, OLD), runTaking(3, 2)]);
  expect(headline).toContain("no difference is clear");
  expect(warnings.filter(({ kind }) => kind === "timed_differently")).toHaveLength(1);
  expect(comparisons[0].sentence).toContain("only some of the times include the start of servers");
  expect(wordedRuns([runTaking(6, 1, OLD), runTaking(3, 2, OLD)]).headline).toContain("faster");
});

test("an old run's times never become the accepted level", () => {
  const flags = (fields) =>
    buildTrend("example", [runTaking(3, 1, fields), runTaking(9, 2)].map(entryOf)).flags;
  expect(flags({})).toMatchObject([{ kind: "fall", cases: [{ measure: "seconds" }] }]);
  expect(flags(OLD)).toEqual([]);
});

test("a gate across the change neither fails nor clears head on time", () => {
  const slow = () => ({ ...OLD, agentSeconds: 200 });
  const faster = gateResult(runOf(slow, () => ({})));
  expect(faster).toMatchObject({
    verdict: "pass",
    measured: { time: { ratio: null, failsAt: null }, ruledOut: { timeRatio: null } },
  });
  expect(faster.notes.join()).toMatch(/start of servers, so time cannot fail or clear head/);
  expect(gateResult(runOf(() => ({}), slow))).toMatchObject({
    verdict: "inconclusive",
    doubts: [expect.stringContaining("includes the start of servers")],
  });
});
