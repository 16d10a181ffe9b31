import { describe, expect, test } from "vitest";
import { JUDGEMENTS } from "../../../src/formats/judgements.js";
import { OUTCOME, type ShardOutcome } from "../../../src/formats/outcome.js";
import type { Run } from "../../../src/records/run.js";
import type { TrialRecord } from "../../../src/formats/record.js";
import { DEFAULT_SCORING, type Scoring } from "../../../src/formats/scoring.js";
import { renderJson } from "../../../src/report/json.js";
import { buildReport } from "../../../src/analysis/compare/model.js";
import { taskTable } from "../../../src/report/tables.js";
import { armTable } from "../../../src/report/arm-table.js";
import { aPageTool, aPlan, aRecord, aRun } from "../../support/builders.js";
import { wordedReport } from "../../support/report.js";

/** One arm's trials, each on a task of its own. */
const trials = (arm: string, ...fields: Partial<TrialRecord>[]) =>
  fields.map((each, index) => aRecord({ arm, task: `t${index + 1}`, ...each }));

function found(run: Run, kind: string) {
  const { warnings, diagnosis } = wordedReport(run);
  return [...warnings, ...diagnosis].find((finding) => finding.kind === kind);
}

function row(run: Run, index = 0) {
  const { head, rows } = armTable(buildReport(run));
  return Object.fromEntries(head.map((title, column) => [title, rows[index][column]]));
}

const calls = (fields = {}) => ({
  total: 3,
  byTool: {},
  pending: 0,
  lastReturnedAt: null,
  ...fields,
});
const outcome = (fields: Partial<ShardOutcome>): ShardOutcome => ({
  ...OUTCOME,
  ...{ runId: "run-1", planId: "plan-1", shard: "1-1-1", finishedAt: "", stopped: null },
  ...{ spentUsd: 0, overshootUsd: 0, unknownCostTrials: 0, ...fields },
});

describe("an arm's figures", () => {
  const run = aRun([
    ...trials(
      "a",
      { agentSeconds: 10 },
      { agentSeconds: 30, score: 0.5 },
      {
        status: "infra",
        agentStartedAt: "2026-01-05T10:00:20.000Z",
        agentSeconds: 1,
        costUsd: 0.25,
      },
      { status: "ungraded", agentSeconds: 50 },
    ),
    aRecord({ arm: "b", task: "t5", costUsd: null }),
  ]);

  test("rates are over graded trials, and medians over those whose agent ran", () => {
    const json = JSON.parse(renderJson(buildReport(run)));
    expect(json).toMatchObject({ format: "kernel-benchmarks/report", version: 1, complete: false });
    expect(json.arms[0]).toMatchObject({
      ...{ name: "a", trials: 5, graded: 2, success: 1, infra: 1, ungraded: 1, notRun: 1 },
      ...{ successRate: 0.5, medianAgentSeconds: 20, costUsd: expect.closeTo(0.4) },
    });
    expect(json.comparisons[0]).toMatchObject({
      baseline: "a",
      treatment: "b",
      pairedTasks: 0,
      medianSpeedup: null,
      successDiff: { estimate: null, low: null, high: null },
    });
    expect(row(run)).toMatchObject({
      Configuration: "codex 1.0.0, model-1, 0123abcd",
      Success: "1/2",
    });
    expect(row(run)).not.toHaveProperty("Median calls");
    expect(taskTable(buildReport(run)).rows[2]).toEqual(["t3", "1.0 s, 1 infra", "1 not run"]);
  });

  test("an unknown cost is never zero", () => {
    expect(buildReport(run).arms[1].costUsd).toBeNull();
    expect(row(run, 1).Cost).toBe("–");
    expect(row(aRun(trials("a", {}, { costUsd: null }))).Cost).toBe("≥ $0.0500");
    expect(found(run, "unknown_cost")?.text).toContain("1 try (b 1)");
  });

  test("retried tries add to cost and to nothing else", () => {
    const retried = aRun(trials("a", {}));
    const late = { costUsd: 1, agentStartedAt: "2026-01-05T09:00:00Z" };
    retried.trials[0].retried = [
      aRecord({ status: "infra" }),
      aRecord({ status: "infra", ...late }),
    ];
    expect(row(retried)).toMatchObject({ Success: "1/1", Retries: "2", Cost: "$1.05" });
    expect(row(retried)).not.toHaveProperty("Infra");
    expect(found(retried, "late_retries")?.text).toContain("(a 1)");
    expect(buildReport(retried).complete).toBe(true);
  });

  test("a configuration is mixed when trials differ, but not for a failed set-up", () => {
    const agent = { name: "codex", version: null, model: "model-1" };
    expect(row(aRun(trials("a", {}, { status: "infra", agent }))).Configuration).not.toMatch(
      "mixed",
    );
    expect(row(aRun(trials("a", {}, { configHash: "ffff" }))).Configuration).toMatch(
      /^mixed: .*ffff/,
    );
  });

  test("only single attempts get a Wilson interval", () => {
    const single = buildReport(aRun(trials("a", {}, { score: 0 }))).arms[0];
    expect(single.successInterval?.low).toBeCloseTo(0.0945, 4);
    const repeated = buildReport(aRun([aRecord(), aRecord({ attempt: 2 })])).arms[0];
    expect(repeated.successInterval).toBeNull();
  });

  test("the suite orders the columns, and a check counts the trials that have it", () => {
    const scoring: Scoring = {
      ...DEFAULT_SCORING,
      columns: [
        { title: "Strict", reward: "strict" },
        { title: "Absent", reward: "absent" },
        { title: "Adopted", reward: "adopted" },
        { checks: true },
        { title: "Duration", figure: "medianDuration" },
      ],
      checks: [
        { title: "Valid", reward: "valid" },
        { title: "Adoption", reward: "adopted" },
      ],
    };
    const records = trials(
      "a",
      { rewards: { strict: 1, valid: 1 } },
      { rewards: {} },
      { status: "ungraded", rewards: { valid: 0 } },
      { status: "infra", rewards: { strict: 1, valid: 1 } },
    );
    expect(armTable(buildReport(aRun(records, { scoring })))).toMatchObject({
      head: ["Arm", "Strict", "Valid", "Duration", "Time per success", "Cost per success"],
      rows: [["a", "1/2", "1/2", "90 s", "90 s", "$0.0750"]],
    });
  });
});

describe("completeness", () => {
  const problems = [{ source: "x/result.json", kind: "damaged" as const, reason: "cut short" }];

  test.each([
    ["a failed task", aRun(trials("a", { score: 0 })), true],
    ["an infra error", aRun(trials("a", {}, { status: "infra" })), false],
    ["an ungraded trial", aRun(trials("a", {}, { status: "ungraded" })), false],
    ["a trial not run", aRun([], { plan: aPlan() }), false],
    ["no trial", aRun([]), false],
    ["a damaged file that no trial needed", aRun([aRecord()], { problems }), true],
    ["a damaged file in a job directory", aRun([aRecord()], { problems, plan: null }), false],
  ])("with %s", (_, run, complete) => expect(buildReport(run).complete).toBe(complete));

  test("names what is missing and why", () => {
    const stopped = { reason: "budget" as const, message: "The cap is spent." };
    const outcomes = [outcome({ stopped, overshootUsd: 2 }), outcome({ shard: "1-2-1", stopped })];
    const run = aRun([aRecord()], { plan: aPlan([aRecord({ attempt: 3 })]), outcomes, problems });
    expect(found(run, "not_run")?.items).toEqual(["task-1: base (attempts 2, 3)"]);
    expect(found(run, "stopped")?.items).toEqual([
      "budget: The cap is spent. (shards 1-1-1, 1-2-1)",
    ]);
    expect(found(run, "overshoot")?.text).toContain("$2.00");
    expect(found(run, "unusable_files")?.text).toContain("1 damaged");
    expect(found(aRun([aRecord()], { outcomes }), "stopped")).toBeUndefined();
  });
});

describe("warnings", () => {
  test("there are none when all is well", () => {
    const report = buildReport(aRun([...trials("a", {}, {}), ...trials("b", {}, {})]));
    expect([...report.warnings, ...report.diagnosis]).toEqual([]);
  });

  test("infra errors are counted by kind, and compared between arms", () => {
    const down = { status: "infra" as const };
    const uneven = aRun([...trials("a", down, down), ...trials("b", down, {})]);
    expect(found(uneven, "infra")?.text).toContain("(environment: 3)");
    expect(found(uneven, "infra_imbalance")?.items).toEqual(["a 2/2, b 1/2"]);
    expect(
      found(aRun([...trials("a", down), ...trials("b", down)]), "infra_imbalance"),
    ).toBeUndefined();
  });

  test("job directories with different tasks are flagged", () => {
    const run = aRun([...trials("a", {}, {}), ...trials("b", {})]);
    const bare = { ...run, plan: null, trials: run.trials.filter((trial) => trial.record) };
    expect(found(bare, "uneven_tasks")?.items).toEqual(["t2: not in b"]);
    expect(found(run, "uneven_tasks")).toBeUndefined();
  });

  test("a block is flagged once its arms start over an hour apart", () => {
    const late = trials(
      "b",
      { startedAt: "2026-01-05T11:00:00Z" },
      { startedAt: "2026-01-05T11:30:00Z" },
    );
    expect(found(aRun([...trials("a", {}, {}), ...late]), "spread_blocks")?.items).toEqual([
      "t2, attempt 1: 1.5 hours apart",
    ]);
  });

  test("site tools, withheld text and skipped tasks are named", () => {
    const pageTools = { reregistrations: 2, unobserved: "no hook" };
    const withheldFields = [{ field: "trajectory", reason: "held a secret" }];
    const records = trials("a", {
      ...aPageTool("x"),
      calls: calls({ unlogged: 3 }),
      pageTools,
      withheldFields,
    });
    const run = aRun(records, {
      plan: aPlan(records, { skipped: [{ id: "t9", reason: "no profile" }] }),
    });
    expect(wordedReport(run).warnings.map(({ kind, items }) => [kind, ...items])).toEqual([
      ["skipped", "t9: no profile"],
      ["site_tools_reregistered", "t1 (a, attempt 1): 2 times"],
      ["site_tools_unobserved", "t1 (a, attempt 1): no hook"],
      ["unlogged_calls", "t1 (a, attempt 1): 3 calls"],
      ["withheld", "t1 (a, attempt 1): trajectory: held a secret"],
    ]);
    expect(found(run, "site_tools_unused")).toBeUndefined();
  });
});

describe("diagnosis", () => {
  test("a check that throws in every trial is laid to the task, which is not called stale", () => {
    const check = { check: "page_script", ok: false, wanted: "x", saw: "ReferenceError: x" };
    const threw = { score: 0, checks: [{ ...check, threw: true }] };
    const run = aRun([
      ...trials("a", threw, threw),
      ...trials("b", threw, { score: 0, checks: [check] }),
    ]);
    expect(found(run, "check_throws")?.items).toEqual(["t1: page_script: ReferenceError: x"]);
    expect(found(run, "all_failed")?.items).toEqual(["t2"]);
  });

  test("a task without a grade in every arm is neither a disagreement nor stale", () => {
    const [lost, down] = [{ score: 0 }, { status: "infra" as const }];
    const run = aRun([...trials("a", {}, lost, lost, {}), ...trials("b", lost, lost, down, down)]);
    expect(found(run, "disagreement")?.items).toEqual(["t1: a 1/1, b 0/1"]);
    expect(found(run, "all_failed")?.items).toEqual(["t2"]);
  });

  test("one attempt in three is not a disagreement", () => {
    const attempts = (arm: string, scores: number[]) =>
      scores.map((score, index) => aRecord({ arm, score, attempt: index + 1 }));
    const against = (scores: number[]) =>
      aRun([...attempts("a", [1, 1, 1]), ...attempts("b", scores)]);
    expect(found(against([1, 1, 0]), "disagreement")).toBeUndefined();
    expect(found(against([1, 0, 0]), "disagreement")).toBeDefined();
  });

  test("a stall is kept apart from a slow site and from an agent still at work", () => {
    const timeout = (lastReturnedAt: string, pending: number) => ({
      timedOut: true,
      agentSeconds: 900,
      calls: calls({ lastReturnedAt, pending }),
    });
    const [early, late] = ["2026-01-05T10:02:00Z", "2026-01-05T10:15:00Z"];
    const run = aRun(
      trials("a", timeout(early, 0), timeout(early, 1), timeout(late, 1), { timedOut: true }),
    );
    expect(found(run, "stall")?.items).toEqual(["t1 (a, attempt 1): idle for the last 800 s"]);
    expect(found(run, "slow_call")?.items).toEqual([expect.stringMatching(/^t2/)]);
    expect(found(run, "timeout")?.items).toHaveLength(2);
  });

  test("a toolset is unused with no call, or with none of its checks passed", () => {
    const checks = [
      { title: "Valid", reward: "valid" },
      { title: "Adoption", reward: "adopted" },
    ];
    const records = trials(
      "a",
      { calls: calls({ total: 0 }) },
      { rewards: { valid: 0, adopted: 0 } },
      { rewards: { valid: 1, adopted: 0 }, ...aPageTool("x") },
      {},
    );
    const run = aRun(records, { scoring: { ...DEFAULT_SCORING, checks } });
    expect(found(run, "toolset_unused")?.items.map((item) => item.slice(0, 2))).toEqual([
      "t1",
      "t2",
    ]);
    expect(found(run, "site_tools_unused")?.items).toEqual(["t3 (a, attempt 1)"]);
  });

  test("judged success stands beside the score", () => {
    const records = trials("a", {}, {}, {});
    const verdict = (verdict: "success" | "failure") => ({ verdict, reason: "Why.", key: "" });
    const judgements = {
      ...JUDGEMENTS,
      model: "judge-1",
      verdicts: { [records[0].id]: verdict("success"), [records[1].id]: verdict("failure") },
      contradictions: {
        t1: { task: "t1", trials: [], reason: "Two prices.", key: "" },
        t2: { task: "t2", trials: [], reason: null, key: "" },
      },
    };
    const run = aRun(records, { judgements });
    expect(Object.entries(row(run)).slice(2, 4)).toEqual([
      ["Success", "3/3"],
      ["Judged success", "1/2"],
    ]);
    expect(found(run, "judge_differs")?.items).toEqual([
      "t2 (a, attempt 1): judged a failure. Why.",
    ]);
    expect(found(run, "contradiction")?.items).toEqual(["t1: Two prices."]);
  });
});
