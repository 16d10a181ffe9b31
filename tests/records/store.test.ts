import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openRun } from "../../src/results/open.js";
import { exportRun } from "../../src/records/export.js";
import { mcpCallsOf } from "../../src/formats/calls.js";
import { OUTCOME } from "../../src/formats/outcome.js";
import type { TrialRecord } from "../../src/formats/record.js";
import { loadRun, writeOutcome, writeRecord } from "../../src/records/store.js";
import { aPlan, aRecord } from "../support/builders.js";
import { REPO, scratch, testHost, writeFiles } from "../support/scratch.js";
import { runFolderOf } from "../../src/records/find.js";

const plan = aPlan(["a", "b", "c", "d"].map((task) => aRecord({ task })));
const minute = (n: number) => `2026-01-05T10:0${n}:00.000Z`;
const TRIES = [
  aRecord({ task: "a", id: "a1", status: "infra", startedAt: minute(1) }),
  aRecord({ task: "a", id: "a2", score: 0, startedAt: minute(2) }),
  aRecord({ task: "a", id: "a3", score: 1, startedAt: minute(3) }),
  aRecord({ task: "b", id: "b1", status: "infra", startedAt: minute(1) }),
  aRecord({ task: "b", id: "b2", status: "infra", startedAt: minute(2) }),
  aRecord({ task: "c", id: "c1", status: "infra" }),
  aRecord({ task: "c", id: "c1" }),
];
const outcome = {
  ...OUTCOME,
  ...{ runId: "run-1", planId: "plan-1", shard: "1-1-1", finishedAt: minute(9), stopped: null },
  ...{ spentUsd: 1, overshootUsd: 0, unknownCostTrials: 0 },
};

/** Each record goes into an artifact folder of its own. */
function folderOf(records: TrialRecord[]) {
  const dir = scratch({ "plan.json": JSON.stringify(plan) });
  const files = records.map((record, n) => [`records/${n}/in/t.json`, JSON.stringify(record)]);
  writeFiles(dir, Object.fromEntries(files));
  return dir;
}

test("each planned trial counts once, by its first try that was not an infra error", () => {
  const run = loadRun(folderOf(TRIES));
  expect(run.trials.map((t) => [t.status, t.record?.id, t.retried.map((r) => r.id)])).toEqual([
    ["graded", "a2", ["a1", "a3"]],
    ["infra", "b2", ["b1"]],
    ["graded", "c1", []],
    ["not_run", undefined, []],
  ]);
  expect(run.trials[0].record).not.toHaveProperty("detail");
  expect(run.detail("a2")).toEqual(TRIES[1].detail);
  expect(run.detail("nobody")).toBeNull();
});

test("duplicates and order change nothing", () => {
  const { trials } = loadRun(folderOf(TRIES));
  const copies = fc.array(fc.constantFrom(...TRIES), { maxLength: 5 }).chain((extra) => {
    const all = [...TRIES, ...extra];
    return fc.shuffledSubarray(all, { minLength: all.length });
  });
  const property = fc.property(copies, (records) => {
    expect(loadRun(folderOf(records))).toMatchObject({ trials, problems: [] });
  });
  fc.assert(property, { seed: 7, numRuns: 25 });
});

test("stale and damaged files are named, and alter no other trial", () => {
  const dir = folderOf(TRIES);
  const json = (fields: object) => JSON.stringify({ ...aRecord({ task: "d" }), ...fields });
  writeFiles(dir, {
    "records/x/cut.json": json({}).slice(0, -20),
    "records/x/newer.json": json({ version: 4 }),
    "records/x/no-score.json": json({ score: null }),
    "records/x/other-plan.json": json({ id: "a2", planId: "plan-0", runId: "run-0" }),
    "records/x/unplanned.json": json({ attempt: 2 }),
    "records/x/shard-0.json": JSON.stringify({ ...outcome, planId: "plan-0" }),
    "judgements.json": "{}",
  });
  const run = loadRun(dir);
  expect(run.trials).toEqual(loadRun(folderOf(TRIES)).trials);
  expect(run.problems.map(({ kind, source, reason }) => `${kind} ${source} ${reason}`)).toEqual([
    expect.stringMatching(/^damaged records\/x\/cut.json is not valid JSON/),
    expect.stringMatching(/^damaged records\/x\/newer.json has format version 4.*Upgrade/),
    expect.stringMatching(/^damaged records\/x\/no-score.json has the status "graded"/),
    "stale records/x/other-plan.json belongs to another plan (run run-0).",
    expect.stringMatching(/^stale records\/x\/unplanned.json .*not planned/),
    expect.stringMatching(/^stale records\/x\/shard-0.json/),
    expect.stringMatching(/^damaged judgements.json/),
  ]);
});

test("an exported run has the same bytes, and opens as the same run", () => {
  const dir = folderOf([]);
  const path = writeRecord(join(dir, "records"), { ...TRIES[1], id: "../odd name" });
  writeOutcome(join(dir, "records/one"), outcome);
  writeOutcome(join(dir, "records/copy"), outcome);
  const [run, out] = [loadRun(dir), scratch()];
  expect(exportRun(testHost(), run, out)).toBe(1);
  expect(readFileSync(path.replace(dir, out))).toEqual(readFileSync(path));
  expect(loadRun(out)).toMatchObject({ plan, trials: run.trials, outcomes: [outcome] });
});

test("a run's folder of version 1 opens whole", () => {
  const run = loadRun(`${REPO}/tests/records/version-1`);
  expect(run.problems).toEqual([]);
  expect(run.outcomes).toHaveLength(1);
  expect(Object.keys(run.judgements!.verdicts)).toHaveLength(1);
  expect(run.trials.map((trial) => trial.status)).toEqual(["graded", "graded"]);
  for (const { record } of run.trials) {
    expect(mcpCallsOf(run.detail(record!.id)!)).toHaveLength(record!.calls!.total);
  }
  expect(run.problems).toEqual([]);
});

const host = () => testHost(scratch({ "runs/demo-17/plan.json": "{}", "jobs/demo-17-a/x": "" }));

test.each([
  "demo-17",
  " demo-17 ",
  "jobs/run-demo-17.json",
  "runs/demo-17/",
  "runs/demo-17/plan.json",
])("%j names a run", (name) => {
  const here = host();
  expect(runFolderOf(here, name)).toBe(join(here.cwd, "runs/demo-17"));
});

test.each([
  ["demo-71", [], 'Unknown run "demo-71". Did you mean "demo-17"?'],
  ["jobs/demo-17-a", [], "use --arm NAME=jobs/demo-17-a"],
  ["demo-17", ["a=b"], "not both"],
  [undefined, [], "Name a run"],
  [undefined, ["jobs/x"], "write it as NAME=JOB_DIR"],
  [undefined, ["a=x", "a=y"], "is given twice"],
])("run %j with arms %j is refused", async (name, arms, message) => {
  await expect(openRun(host(), name, arms)).rejects.toThrow(message);
});
