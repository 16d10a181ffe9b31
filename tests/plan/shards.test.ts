import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { improve, lowerBound, place, simulate } from "../../src/plan/balance.js";
import { limitsOf } from "../../src/plan/limits.js";
import { planShards } from "../../src/plan/shards.js";
import { planWave, reasonToHalt } from "../../src/plan/wave.js";
import { OUTCOME } from "../../src/formats/outcome.js";
import { aPlan, aRecord, aRun } from "../support/builders.js";

function plan(
  seconds: number[],
  options = {},
  { arms = 2, count = undefined, limit = undefined } = {},
) {
  const tasks = seconds.map((estimatedSeconds, index) => ({
    id: `t${index}`,
    site: null,
    timeLimitSeconds: limit ?? estimatedSeconds,
    estimatedSeconds,
  }));
  const limits = limitsOf(options, arms, { concurrency: 1 });
  const blocks = tasks.map(({ id }) => ({ task: id, attempt: 1 }));
  return planShards({
    blocks,
    tasks,
    arms,
    limits,
    overheadSeconds: 0,
    budgetUsd: limits.maxCostUsd,
    count,
  });
}

it("places each block once, longest first, inside the deadline and the browser limit", () => {
  const durations = fc.array(fc.integer({ min: 1, max: 3000 }), { minLength: 1, maxLength: 30 });
  const small = fc.integer({ min: 1, max: 4 });
  const property = fc.property(
    durations,
    small,
    small,
    fc.nat(20),
    (seconds, arms, concurrency, spare) => {
      const maxBrowsers = arms + spare;
      const { shards, slots, maxParallel } = plan(
        seconds,
        { concurrency, maxBrowsers, deadlineMinutes: 60 },
        { arms },
      );
      const placed = shards.map(({ blocks }) => blocks.map(({ task }) => Number(task.slice(1))));
      expect(placed.flat().sort((a, b) => a - b)).toEqual(seconds.map((_, index) => index));
      expect(slots * maxParallel).toBeLessThanOrEqual(maxBrowsers);
      for (const lengths of placed.map((shard) => shard.map((index) => seconds[index]))) {
        expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
        expect(lengths).not.toEqual([]);
      }
      for (const shard of shards) expect(shard.estimatedSeconds).toBeLessThanOrEqual(3600);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 25 });
});

it("uses the fewest shards that fit, one after another until browsers are raised", () => {
  const halfHours = new Array(129).fill(1800);
  const options = { concurrency: 4, deadlineMinutes: 330 };
  expect(plan(halfHours, options)).toMatchObject({ maxParallel: 1, shards: { length: 4 } });
  expect(plan(halfHours, { ...options, maxBrowsers: 48 })).toMatchObject({
    maxParallel: 6,
    shards: { length: 6 },
  });
  expect(plan(halfHours, { concurrency: 4 }).shards).toHaveLength(1);
});

it("leaves room for the last block's time limit, however short it usually is", () => {
  expect(
    plan(new Array(20).fill(60), { deadlineMinutes: 30 }, { limit: 1200 }).shards,
  ).toHaveLength(2);
});

it("refuses a task that could never fit, and a matrix that GitHub would refuse", () => {
  expect(() => plan([60, 7200], { deadlineMinutes: 90 })).toThrow(/task "t1" could never fit/);
  expect(() => plan(new Array(300).fill(3000), { deadlineMinutes: 60 })).toThrow(/over 256 shards/);
});

it("shares the budget out by work", () => {
  const { shards } = plan([300, 100], { maxCostUsd: 8 }, { count: 2 });
  expect(shards.map((shard) => shard.maxCostUsd)).toEqual([6, 2]);
});

it("mends the case where longest-first alone ends late", () => {
  const jobs = [5, 5, 4, 4, 3, 3, 3].map((seconds) => ({ seconds, trials: 1 }));
  const slowest = (shards) => Math.max(...shards.map((shard) => simulate(shard, 1).end));
  expect(slowest(place(jobs, 3, 1))).toBe(11);
  expect(slowest(improve(place(jobs, 3, 1), 1))).toBe(lowerBound(jobs, 3, 1));
});

describe("a further wave", () => {
  const records = [
    aRecord({ arm: "a", task: "done", score: 0, costUsd: 1 }),
    aRecord({ arm: "b", task: "done", status: "ungraded", costUsd: 1 }),
    aRecord({ arm: "a", task: "half", costUsd: 1 }),
    aRecord({ arm: "b", task: "half", status: "infra", costUsd: 1 }),
    aRecord({ arm: "a", task: "lost", status: "infra" }),
  ];
  const capped = (maxCostUsd: number) =>
    aPlan(records, { limits: { ...aPlan(records).limits, maxCostUsd } });

  it("holds only missing trials and infra errors, on the remaining budget", () => {
    expect(planWave(capped(10), aRun(records), 2)).toMatchObject({
      id: "plan-1",
      wave: 2,
      shards: [
        {
          maxCostUsd: 6,
          blocks: [
            { task: "half", arms: ["b"] },
            { task: "lost", arms: ["a", "b"] },
          ],
        },
      ],
    });
  });

  it("is not planned when the budget is spent or nothing is left", () => {
    expect(planWave(capped(4), aRun(records), 2)).toMatch(/spent \$4\.00 of its \$4\.00/);
    expect(planWave(aPlan(), aRun([aRecord()]), 2)).toMatch(/No trial is left/);
  });

  it("is halted by a dead key, until that shard has been run again", () => {
    const outcome = (shard, finishedAt, stopped) => ({ ...OUTCOME, shard, finishedAt, stopped });
    const dead = outcome("1-1-1", "2026-01-05T10:00:00Z", { reason: "infra", message: "Dead key" });
    const late = outcome("1-2-1", "2026-01-05T10:00:00Z", { reason: "deadline", message: "Late" });
    const again = outcome("1-1-2", "2026-01-05T12:00:00Z", null);
    expect(reasonToHalt(aRun(records, { outcomes: [late, dead] }))).toBe("Dead key");
    expect(reasonToHalt(aRun(records, { outcomes: [again, late, dead] }))).toBeUndefined();
  });
});
