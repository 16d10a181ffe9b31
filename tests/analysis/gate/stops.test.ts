import { expect, test } from "vitest";
import { decided } from "../../../src/action/gate/verdict.js";
import { gateResult } from "../../../src/analysis/gate/result.js";
import { OUTCOME } from "../../../src/formats/outcome.js";
import { aWave } from "../../support/builders.js";
import { gateOf, same } from "../../support/gate-run.js";

const anOutcome = (shard: string, reason?) => ({
  ...OUTCOME,
  ...{
    runId: "run-1",
    planId: "plan-1",
    shard,
    spentUsd: 0,
    overshootUsd: 0,
    unknownCostTrials: 0,
  },
  finishedAt: `2026-01-05T1${shard.at(-1)}:00:00.000Z`,
  stopped: reason ? { reason, message: `Stopped by ${reason}.` } : null,
});

/** Half of 16 attempts have run, and look as good as base's. */
function halfDone(outcomes, { firstWave = 16, maxCostUsd = null, shards = 1 } = {}) {
  const run = gateOf(same, same, { attempts: 16, firstWave });
  const { blocks } = run.plan.waves[0].shards[0];
  run.plan.waves = [aWave(shards === 1 ? [blocks] : [blocks.slice(0, 8), blocks.slice(8)])];
  run.plan.limits.maxCostUsd = maxCostUsd;
  const trials = run.trials.map((trial) =>
    trial.attempt > 8 ? { ...trial, status: "not_run" as const, record: null } : trial,
  );
  return gateResult({ ...run, trials, outcomes });
}

test.each([
  ["a cancel", halfDone([anOutcome("1-1-1", "cancelled")])],
  [
    "a cancel of a gate in one wave",
    halfDone([anOutcome("1-1-1", "cancelled")], { firstWave: null }),
  ],
  ["a shard that uploaded nothing", halfDone([])],
  [
    "a silent shard beside one at its cap",
    halfDone([anOutcome("1-1-1", "budget")], { shards: 2, maxCostUsd: 0.5 }),
  ],
  ["a deadline that a further wave could make up for", halfDone([anOutcome("1-1-1", "deadline")])],
])("%s blocks the merge, even where inconclusive trials are allowed", (_, result) => {
  expect(result).toMatchObject({ verdict: "inconclusive", interrupted: true });
  expect(result.doubts[0]).toBe("The gate stopped with 16 planned trials unfinished.");
  expect(decided(result, true).conclusion).toBe("failure");
});

test.each([
  ["the cost cap", halfDone([anOutcome("1-1-1", "budget")], { maxCostUsd: 0.5 })],
  [
    "an outage, after a cancel and a re-run",
    halfDone([anOutcome("1-1-2", "infra"), anOutcome("1-1-1", "cancelled")]),
  ],
  ["the deadline of an only wave", halfDone([anOutcome("1-1-1", "deadline")], { firstWave: null })],
])("%s is inconclusive, which may be allowed", (_, result) => {
  expect(result).toMatchObject({ verdict: "inconclusive", interrupted: false });
  expect([true, false].map((allow) => decided(result, allow).conclusion)).toEqual([
    "neutral",
    "failure",
  ]);
});

test("a gate that was cancelled and then finished passes, and does not speak of the cancel", () => {
  const run = gateOf(same, same);
  const result = gateResult({
    ...run,
    outcomes: [anOutcome("1-1-1", "cancelled"), anOutcome("1-1-2")],
  });
  expect(result.verdict).toBe("pass");
  expect(result.notes.join()).not.toContain("cancelled");
});
