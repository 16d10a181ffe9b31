import fc from "fast-check";
import { expect, it } from "vitest";
import { improve, lowerBound, place, simulate } from "../../src/plan/balance.js";
import { limitsOf } from "../../src/plan/settings.js";
import { planShards } from "../../src/plan/shards.js";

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
