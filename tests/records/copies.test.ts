import { join } from "node:path";
import { expect, test } from "vitest";
import { JUDGEMENTS } from "../../src/formats/judgements.js";
import { OUTCOME } from "../../src/formats/outcome.js";
import { looksOf } from "../../src/formats/waves.js";
import { mergeRun } from "../../src/records/copies.js";
import { exportRun } from "../../src/records/export.js";
import { withLock } from "../../src/records/lock.js";
import { loadRun, writeOutcome, writeRecord } from "../../src/records/store.js";
import { writeJson } from "../../src/util/files.js";
import { aPlan, aRecord, aWave } from "../support/builders.js";
import { scratch, testHost } from "../support/scratch.js";

const first = aRecord({ task: "a" });
const base = aPlan([first, aRecord({ task: "b" })]);
const commits = { base: "a".repeat(40), head: "b".repeat(40) };
const scope = { ...commits, tasks: ["a", "b"], tools: null, uncovered: [], problems: [] };

/** A gate that has gone on by itself: a second wave at `task`, its replay and a verdict. */
function copy(task: string, createdAt: string, own = first) {
  const dir = scratch();
  const wave = aWave([[{ task, attempt: 2 }]], { number: 2, createdAt });
  const counts = { calls: 1, compared: 1, costUsd: 0, differences: [], skipped: [] };
  const replays = [{ task, source: "id", fault: null, ...counts }];
  const gate = { scope, margin: null, firstWave: 1, requestHash: "", replays };
  writeJson(join(dir, "plan.json"), { ...base, waves: [...base.waves, wave], gate });
  const records = join(dir, "records");
  const added = aRecord({ task, attempt: 2 });
  for (const record of [own, added]) writeRecord(records, record);
  const spent = { stopped: null, spentUsd: 0, overshootUsd: 0, unknownCostTrials: 0 };
  const ended = { runId: base.runId, planId: base.id, shard: "2-1-1", finishedAt: createdAt };
  writeOutcome(records, { ...OUTCOME, ...ended, ...spent });
  const verdicts = { [added.id]: { verdict: "success", reason: "", key: "" } };
  const judged = { ...JUDGEMENTS, model: "m", charges: {}, verdicts, contradictions: {} };
  writeJson(join(dir, "judgements.json"), judged);
  return dir;
}

test.each([false, true])("two copies that went on apart lose nothing (%s)", async (reversed) => {
  const cancelled = { ...first, status: "infra", score: null };
  const copies = [copy("a", "2026-02-01T00:00:00Z"), copy("b", "2026-03-01T00:00:00Z", cancelled)];
  const [from, into] = reversed ? copies.reverse() : copies;
  await mergeRun(from, into);
  await mergeRun(from, into);

  const out = scratch();
  exportRun(testHost(), loadRun(into), out);
  const { plan, trials, outcomes, judgements, problems } = loadRun(out);
  expect(trials.map(({ task, attempt, status }) => `${task}${attempt} ${status}`)).toEqual([
    "a1 graded",
    "a2 graded",
    "b1 not_run",
    "b2 graded",
  ]);
  expect(plan.waves.map(({ createdAt }) => createdAt.slice(5, 7))).toEqual(["01", "02", "03"]);
  expect(plan.gate.replays.map(({ task }) => task).sort()).toEqual(["a", "b"]);
  expect([outcomes.length, Object.keys(judgements.verdicts).length, problems]).toEqual([2, 2, []]);
});

test("the same attempt, added on two machines, is one more look", async () => {
  const plan = await mergeRun(copy("a", "2026-02-01T00:00:00Z"), copy("a", "2026-03-01T00:00:00Z"));
  expect([plan.waves.length, looksOf(plan.waves)]).toEqual([3, [1, 2]]);
});

test("a merge waits for the process that holds the run", async () => {
  const [from, into] = [copy("a", "2026-02-01T00:00:00Z"), copy("b", "2026-03-01T00:00:00Z")];
  let merging;
  await withLock(into, base.runId, async () => {
    merging = mergeRun(from, into);
    await new Promise((resolve) => setTimeout(resolve, 100));
    expect(loadRun(into).plan.waves).toHaveLength(2);
  });
  expect((await merging).waves).toHaveLength(3);
});
