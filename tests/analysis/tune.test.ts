import { expect, test } from "vitest";
import { allowanceOf, budgetOf } from "../../src/analysis/tune/budget.js";
import { quotedTasks } from "../../src/analysis/tune/quotes.js";
import { rank } from "../../src/analysis/tune/rank.js";
import { tuneResult } from "../../src/analysis/tune/result.js";
import { brokenIn, decideTest, nextRound, type PastRound } from "../../src/analysis/tune/rule.js";
import type { Trial } from "../../src/records/run.js";
import { aRecord, aRun } from "../support/builders.js";
import { assumedNoise, RECORD } from "../support/gate-noise.js";
import { meetingOf, simulateTune } from "../support/tune-noise.js";

/** Six tasks, of which the arm passes the first `passes` at every attempt. */
function trialsOf(arm: string, passes: number, seconds = 60, attempts = 4): Trial[] {
  return Array.from({ length: 6 * attempts }, (_, index) => {
    const slot = { arm, task: `t${index % 6}`, attempt: 1 + Math.floor(index / 6), site: null };
    const own = { score: Number(index % 6 < passes), agentSeconds: seconds + index / 10 };
    return { ...slot, status: "graded", record: { ...RECORD, ...own }, retried: [] };
  });
}

const failing = (trials: Trial[], kind: string): Trial[] =>
  trials.map((trial) => ({
    ...trial,
    status: "infra",
    record: aRecord({ status: "infra", error: { type: "Error", message: "Failed", kind } }),
  }));

const gainOf = (start: Trial[], own: Trial[]) =>
  decideTest(meetingOf([...start, ...own], "new")).gain;

test("success comes first, and time decides between equals", () => {
  const trials = [trialsOf("quick", 3, 10), trialsOf("slow", 6, 90), trialsOf("good", 6, 60)];
  expect(rank(["quick", "slow", "good"], trials.flat())).toEqual(["good", "slow", "quick"]);
  expect(rank(["b", "a"], [])).toEqual(["b", "a"]);
});

test("the worse half leaves each round, and validation overrules train", () => {
  const onTrain = { a: 0, b: 1, c: 2, d: 3, e: 4, fix: 5, memory: 6 };
  const rounds: PastRound[] = [];
  for (let next; (next = nextRound(Object.keys(onTrain), rounds));) {
    const passes = (arm: string) => (next.kind === "train" ? onTrain[arm] : arm === "fix" ? 5 : 1);
    rounds.push({ ...next, trials: next.arms.flatMap((arm) => trialsOf(arm, passes(arm))) });
  }
  expect(rounds.map(({ kind, arms }) => `${kind}: ${arms}`)).toEqual([
    "train: a,b,c,d,e,fix,memory",
    "train: memory,fix,e,d",
    "validation: memory,fix",
    "test: start,fix",
  ]);
});

test("a candidate that cannot start is out, but not for a provider's outage", () => {
  const trials = [failing(trialsOf("a", 6), "setup"), failing(trialsOf("b", 6), "provider")].flat();
  expect(brokenIn({ kind: "train", arms: ["a", "b"], trials })).toEqual(["a"]);
  expect(nextRound(["a"], [{ kind: "train", arms: ["a"], trials }])).toBeUndefined();
});

test.each([
  ["more successes, though slower", 6, 90, "success"],
  ["the same successes, sooner", 3, 30, "speed"],
  ["the same successes, a little sooner", 3, 57, null],
  ["fewer successes, sooner", 2, 30, null],
  ["no change", 3, 60, null],
])("the verdict on %s", (_, passes, seconds, gain) => {
  expect(gainOf(trialsOf("start", 3), trialsOf("new", passes, seconds))).toBe(gain);
});

test.each(["setup", "environment"])("no gain comes of losing tasks to %s errors", (kind) => {
  const own = trialsOf("new", 6, 20);
  const [lost, kept] = [true, false].map((is) => own.filter(({ task }) => task < "t2" === is));
  expect(gainOf(trialsOf("start", 6), [...failing(lost!, kind), ...kept!])).toBeNull();
});

test("a whole search fits in 400 trials, and tells a real gain from one on train", () => {
  const real = simulateTune({ gain: 0.3 }, assumedNoise, 20);
  expect(real.mostTrials).toBeLessThanOrEqual(400);
  expect(real.improved).toBeGreaterThanOrEqual(0.85);
  const onTrain = simulateTune({ gain: 0.3, onlyOnTrain: true }, assumedNoise, 20);
  expect(onTrain.improved).toBeLessThanOrEqual(0.05);
});

test("a search whose judge has no price has an unknown cost, and an estimate for its cap", () => {
  const charges = { one: { inputTokens: 9, outputTokens: 9, costUsd: null, assumedUsd: 2 } };
  const record = aRecord({ arm: "start", costUsd: 1, browser: { seconds: 1, costUsd: 0 } });
  const run = { ...aRun([record]), judgements: { charges } };
  const rounds = [{ kind: "digest", arms: ["start"], state: "done", run }];
  const result = tuneResult({ candidates: [] } as never, rounds as never, String);
  expect(result).toMatchObject({ costUsd: null, countedUsd: 3 });
});

test("the test is paid for first, at the dearest candidate's price, and shrinks to fit", () => {
  const ids = (length: number) => Array.from({ length }, (_, index) => `t${index}`);
  const tune = { tasks: { train: ids(12), validation: ids(6), test: ids(12) }, request: {} };
  const roundOf = (arm: string, costUsd: number) =>
    ({ run: aRun([aRecord({ arm, costUsd, browser: { seconds: 1, costUsd: 0 } })]) }) as never;
  const rounds = [roundOf("start", 0.1), roundOf("dear", 0.2)];
  expect(budgetOf(tune, rounds, [], Infinity).testAttempts).toBe(8);
  expect(budgetOf(tune, rounds, [], 100).reserveUsd).toBeCloseTo(24);
  const budget = budgetOf(tune, rounds, ["dear"], 45);
  expect([budget.testAttempts, budget.reserveUsd]).toEqual([4, 24]);
  const allowed = (kind) => allowanceOf(tune, { kind, arms: ["dear", "other"] }, budget, 2);
  expect(allowed("test")).toBeCloseTo(44.7);
  expect(allowed("validation")).toBeCloseTo(20.1);
  expect(allowed("train")).toBeCloseTo(6.7);
});

test.each([
  ['+return "24 dollars";', "24", true],
  ["+// the salt  garden", "The Salt Garden", true],
  ['+const known = { milk: "4" };', "4", true],
  ["+const retries = 4;", "4", false],
  ["+const wait = 2400 * 1.24;", "24", false],
  ["-wait(24);\n+await wait(24);", "24", false],
  [" const hours = 24;\n+run();", "24", false],
])("%j quotes the answer %j: %s", (lines, answer, isQuoted) => {
  const patch = `diff --git a/24 b/24\n--- a/24\n+++ b/24\n@@ -24,4 +24,4 @@\n${lines}\n`;
  expect(quotedTasks(patch, new Map([["task", [answer]]]))).toEqual(isQuoted ? ["task"] : []);
});
