import { expect, test } from "vitest";
import type { TrialRecord } from "../../../src/formats/record.js";
import type { Run } from "../../../src/records/run.js";
import { seededRandom, shuffled } from "../../../src/util/random.js";
import { anArm, aPlan, aRecord, aRun } from "../../support/builders.js";
import { simulateCoverage } from "../../support/coverage.js";
import { wordedReport } from "../../support/report.js";

type Fields = (task: number) => Partial<TrialRecord>;

function trials(tasks: number, arms: Record<string, Fields>) {
  return Object.entries(arms).flatMap(([arm, fields]) =>
    Array.from({ length: tasks }, (_, task) => aRecord({ arm, task: `t${task}`, ...fields(task) })),
  );
}
const pairsOf = (run: Run) => wordedReport(run).comparisons;
const same: Fields = () => ({});
const compare = (records: TrialRecord[]) => pairsOf(aRun(records))[0]!;

test("arms that agree on every task get a wide interval, or none, never a point", () => {
  const { successDiff, speedup, sentence } = compare(trials(14, { a: same, b: same }));
  expect(successDiff).toMatchObject({ estimate: 0, clarity: "unclear" });
  expect(successDiff.high).toBeGreaterThan(0.15);
  expect(successDiff.needed!.trials).toBeGreaterThan(300);
  expect(speedup).toMatchObject({ estimate: 1, low: null, clarity: "not_enough_data" });
  expect(sentence).toMatch(/Success on tasks like these: no clear difference .* harder tasks/);
});

test.each([1, 2, 3])("%i tasks are not enough data, whatever they show", (tasks) => {
  const found = compare(trials(tasks, { a: () => ({ score: 0 }), b: same }));
  expect(found.successDiff).toMatchObject({ estimate: 1, clarity: "not_enough_data" });
  expect(found.sentence).toContain("There is not enough data");
});

test("attempts are averaged within a task, and only graded tasks of both arms are paired", () => {
  const found = compare([
    ...[1, 2, 3].map((attempt) => aRecord({ arm: "a", attempt, score: 0 })),
    aRecord({ arm: "b" }),
    aRecord({ arm: "b", attempt: 2, status: "infra" }),
    ...trials(2, { a: same, b: (task) => (task ? { status: "ungraded" } : {}) }),
  ]);
  expect(found).toMatchObject({ pairedTasks: 2, successDiff: { estimate: 0.5 } });
});

test("with no pair, every figure is unknown", () => {
  const found = compare(trials(3, { a: same, b: () => ({ status: "infra" }) }));
  expect(found).toMatchObject({ medianSpeedup: null, successDiff: { estimate: null, low: null } });
  expect(found.sentence).toContain("no task was graded in both arms");
});

test("a gain confined to one site of four is not clear, unlike the same gain on ten sites", () => {
  const gain = (site: (task: number) => string) =>
    compare(
      trials(40, {
        a: (task) => ({ site: site(task), score: task < 10 ? 0 : 1 }),
        b: (task) => ({ site: site(task) }),
      }),
    );
  expect(gain((task) => `s${task}`).successDiff.clarity).toBe("clear");
  expect(gain((task) => `s${Math.floor(task / 10)}`).successDiff.clarity).not.toBe("clear");
  expect(gain(() => "only").sentence).toContain("on one site, and for that site alone");
});

test("an arm that fails the slow tasks wins on the median and loses on the mean", () => {
  const records = trials(20, {
    a: (task) => ({ agentSeconds: task < 10 ? 60 : 300 }),
    b: (task) => (task < 10 ? { agentSeconds: 30 } : { score: 0, agentSeconds: 5 }),
  });
  const found = compare(records);
  expect(found).toMatchObject({ medianSpeedup: 2, timedTasks: 10 });
  expect(found.timeToSuccess.estimate).toBeCloseTo(180 / 465);

  const unlimited = records.map((record) => ({ ...record, timeLimitSeconds: null }));
  const bare = pairsOf({ ...aRun(unlimited), plan: null })[0]!;
  expect(bare.timeToSuccess.estimate).toBeNull();
  expect(bare.sentence).toContain("unknown, as no time limit is recorded for 10 tasks");
});

test("a difference that is clear alone may not be among several pairs", () => {
  const arms: Record<string, Fields> = {
    a: () => ({ agentSeconds: 100 }),
    b: (task) => ({ agentSeconds: 50 + task }),
  };
  expect(compare(trials(6, arms)).speedup.clarity).toBe("clear");
  const among = compare(trials(6, { ...arms, c: same }));
  expect(among.speedup.clarity).toBe("unclear");
  expect(among.sentence).toContain("not clear once corrected for several tests");
});

test("what differs comes from the plan, or else from the records", () => {
  const agent = { name: "codex", version: "1.0.0", model: "model-2" };
  const records = trials(1, { a: same, b: () => ({ agent }) });
  const arms = [anArm("a"), anArm("b", { browser: { stealth: true } })];
  const run = aRun(records, { plan: aPlan(records, { arms, environment: "kernel" }) });
  expect(pairsOf(run)[0]!.sentence).toContain("(browser.config.stealth true instead of unset)");
  expect(pairsOf({ ...run, plan: null })[0]!.differences).toEqual([
    { setting: "model", baseline: "model-1", treatment: "model-2" },
  ]);
});

test("the order of trials changes nothing", () => {
  const random = seededRandom("order");
  const noisy: Fields = (task) => ({
    site: `s${task % 9}`,
    score: Number(random() < 0.8),
    agentSeconds: 20 + 100 * random(),
  });
  const run = aRun(trials(30, { a: noisy, b: noisy }));
  expect(pairsOf({ ...run, trials: shuffled(run.trials, random) })).toEqual(pairsOf(run));
});

test.each([
  { sites: 14, tasksPerSite: 1, attempts: 3, broken: 0.15, speedup: 1.67 },
  { sites: 8, tasksPerSite: 4, attempts: 1, broken: 0, speedup: 1 },
])("intervals hold the truth on $sites sites", (design) => {
  for (const { given, covered } of Object.values(simulateCoverage(design, 200))) {
    expect(given).toBeGreaterThan(180);
    expect(covered).toBeGreaterThan(0.92);
  }
});
