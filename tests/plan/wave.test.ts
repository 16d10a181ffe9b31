import { expect, it } from "vitest";
import { OUTCOME } from "../../src/formats/outcome.js";
import type { Plan } from "../../src/formats/plan.js";
import { blocksOf, waveOf } from "../../src/formats/waves.js";
import { appendWave, reasonToHalt } from "../../src/plan/wave.js";
import { mergePlanned, staleness } from "../../src/records/merge.js";
import { aPlan, aRecord, aRun } from "../support/builders.js";

const records = [
  aRecord({ arm: "a", task: "done", score: 0, costUsd: 1 }),
  aRecord({ arm: "b", task: "done", status: "ungraded", costUsd: 1 }),
  aRecord({ arm: "a", task: "half", costUsd: 1 }),
  aRecord({ arm: "b", task: "half", status: "infra", costUsd: 1 }),
  aRecord({ arm: "a", task: "lost", status: "infra" }),
];
const capped = (maxCostUsd: number) =>
  aPlan(records, { limits: { ...aPlan(records).limits, maxCostUsd } });
const outcome = (shard, finishedAt, stopped) => ({ ...OUTCOME, shard, finishedAt, stopped });

it("appends only missing trials and infra errors, on the remaining budget", () => {
  const blocks = [
    { task: "half", arms: ["b"] },
    { task: "lost", arms: ["a", "b"] },
  ];
  expect(appendWave(capped(10), aRun(records))).toMatchObject({
    id: "plan-1",
    waves: [capped(10).waves[0], { number: 2, shards: [{ maxCostUsd: 6, blocks }] }],
  });
});

it("plans nothing when the budget is spent or nothing is left", () => {
  expect(appendWave(capped(4), aRun(records), { attempts: 2 })).toEqual({
    reason: "budget",
    message: expect.stringMatching(/spent \$4\.00 of its \$4\.00/),
  });
  expect(appendWave(aPlan(), aRun([aRecord()]), { attempts: 1 })).toMatchObject({ reason: "done" });
});

it("adds attempts at some tasks only, and the run's trials are those of its waves", () => {
  const done = ["x", "y"].flatMap((task) => ["a", "b"].map((arm) => aRecord({ task, arm })));
  const plan = appendWave(aPlan(done), aRun(done), { attempts: { y: 3 } }) as Plan;
  expect(blocksOf(waveOf(plan))).toEqual([2, 3].map((attempt) => ({ task: "y", attempt })));
  const trials = mergePlanned(plan, done);
  const ofA = trials.filter(({ arm }) => arm === "a");
  expect(ofA.map(({ task, attempt, status }) => `${task}${attempt} ${status}`)).toEqual([
    "x1 graded",
    "y1 graded",
    "y2 not_run",
    "y3 not_run",
  ]);
  expect(staleness(plan)(aRecord({ arm: "a", task: "y", attempt: 3 }))).toBeNull();
  expect(staleness(plan)(aRecord({ arm: "a", task: "x", attempt: 2 }))).toMatch(/not planned/);

  const again = appendWave(plan, { trials, outcomes: [] }, { attempts: 2 }) as Plan;
  const planned = blocksOf(waveOf(again)).map(({ task, attempt }) => task + attempt);
  expect(planned.sort()).toEqual(["x2", "y2", "y3"]);
});

it("takes a number that no stored shard has", () => {
  const run = aRun(records, { outcomes: [outcome("3-1-1", "2026-01-05T10:00:00Z", null)] });
  expect(waveOf(appendWave(aPlan(records), run) as Plan).number).toBe(4);
});

it("is halted by a dead key, until that shard has been run again", () => {
  const dead = outcome("1-1-1", "2026-01-05T10:00:00Z", { reason: "infra", message: "Dead key" });
  const late = outcome("1-2-1", "2026-01-05T10:00:00Z", { reason: "deadline", message: "Late" });
  const again = outcome("1-1-2", "2026-01-05T12:00:00Z", null);
  expect(reasonToHalt(aRun(records, { outcomes: [late, dead] }))).toBe("Dead key");
  expect(reasonToHalt(aRun(records, { outcomes: [again, late, dead] }))).toBeUndefined();
});
