/** The two questions of a comparison, the advice that follows, and what a report says to change. */
import { describe, expect, test } from "vitest";
import { buildReport } from "../../../src/analysis/compare/model.js";
import type { CallStep, TrialRecord } from "../../../src/formats/record.js";
import { countCalls } from "../../../src/harbor/output/tally.js";
import { renderMarkdown } from "../../../src/report/run.js";
import { summaryText } from "../../../src/report/summary.js";
import { describeFact } from "../../../src/report/words/findings.js";
import { aCall, aDetail, aPlan, aRecord, aRun } from "../../support/builders.js";
import { assumedNoise } from "../../support/gate-noise.js";
import { wordedReport } from "../../support/report.js";
import { simulateSameTasks } from "../../support/same-tasks.js";

type Fields = (task: number, attempt: number) => Partial<TrialRecord>;

function grid(tasks: number, attempts: number, arms: Record<string, Fields>) {
  return Object.entries(arms).flatMap(([arm, fields]) =>
    Array.from({ length: tasks * attempts }, (_, index) => {
      const [task, attempt] = [index % tasks, Math.floor(index / tasks) + 1];
      return aRecord({ arm, task: `t${task}`, attempt, ...fields(task, attempt) });
    }),
  );
}
const passing: Fields = () => ({});
const summaryOf = (records: TrialRecord[]) =>
  summaryText(buildReport(aRun(records)), { run: "r1", unfinished: false, links: [] });

describe("on these tasks", () => {
  test("scores that never overlap are clearly apart, and more tasks are advised", () => {
    const report = wordedReport(
      aRun(
        grid(6, 8, {
          a: (task, attempt) => ({ score: 0.7 + ((task + attempt) % 5) * 0.05 }),
          b: (task, attempt) => ({ score: 0.25 + ((task + attempt) % 5) * 0.05 }),
        }),
      ),
    );
    const { onTheseTasks, scoreDiff, advice } = report.comparisons[0]!;
    expect(onTheseTasks.scoreDiff).toMatchObject({ clarity: "clear" });
    expect(onTheseTasks.scoreDiff.high).toBeLessThan(-0.35);
    expect(scoreDiff.clarity).toBe("unclear");
    expect(report.headline).toBe(
      "By the reward score, against a, b clearly scored lower (by 45 points) on these tasks.",
    );
    expect(advice).toMatchObject({ kind: "more_tasks", tasks: expect.any(Number) });
  });

  test("attempts settle one task, and an open gap is given the attempts that it needs", () => {
    const halved: Fields = (_, attempt) => ({ score: attempt % 2 });
    const pairOf = (attempts: number) =>
      buildReport(aRun(grid(1, attempts, { a: passing, b: halved }))).comparisons[0]!;
    const { advice, onTheseTasks } = pairOf(6);
    expect(onTheseTasks.successDiff).toMatchObject({ estimate: -0.5, clarity: "unclear" });
    if (advice?.kind !== "more_attempts") return expect.unreachable();
    expect(advice.attempts).toBeLessThan(30);
    expect(pairOf(advice.attempts).onTheseTasks.successDiff.clarity).toBe("clear");
  });

  test("an arm is not faster for having run more of the quick task", () => {
    const timed: Fields = (task, attempt) => ({ agentSeconds: (task ? 100 : 10) + (attempt % 3) });
    const records = grid(2, 12, { a: timed, b: timed }).filter(
      ({ arm, task, attempt }) => attempt <= 3 || (arm === "a") === (task === "t1"),
    );
    const { speedup } = buildReport(aRun(records)).comparisons[0]!.onTheseTasks;
    expect(speedup.estimate).toBeCloseTo(1);
    expect(speedup.clarity).toBe("unclear");
  });

  test("a gap of 50 points is found, and equal arms are seldom told apart in three looks", () => {
    const design = { noise: assumedNoise, tasks: 4 };
    expect(simulateSameTasks({ ...design, looks: [10], gap: 0.5 }, 100).lower).toBeGreaterThan(0.9);
    const equal = simulateSameTasks({ ...design, looks: [3, 6, 10], kept: 0.55 }, 200);
    expect(equal.toldApart).toBeLessThanOrEqual(0.05);
  });
});

describe("what to change", () => {
  const search = (result: string, ok = false) => aCall({ tool: "search", result, ok });
  const offered = (definitionChars: number) => ({ via: "mcp" as const, definitionChars });
  const calling = (steps: CallStep[]): Partial<TrialRecord> => ({
    score: 0,
    calls: countCalls(steps, null),
    offeredTools: { search: offered(400), drag: offered(800) },
    detail: aDetail({ calls: steps }),
  });
  const STEPS = [
    [
      search('### Error\nTimeout 5000ms waiting for "#mug" at https://a.example/1\nCall log: x'),
      search("Request failed: HTTP 500"),
      search("Request failed: HTTP 404"),
    ],
    [
      search('### Error\nTimeout 30000ms waiting for ".lamp" at https://a.example/b'),
      search("Found it.", true),
      search("Request failed: HTTP 500"),
    ],
  ];
  const records = grid(2, 1, { a: (task) => calling(STEPS[task]!) }).map((record) => ({
    ...record,
    task: record.task === "t0" ? "search" : record.task,
  }));

  test("a tool that fails 5 of 6 calls is named first, by cause, and no task is called stale", () => {
    const report = buildReport(aRun(records));
    expect(report.arms[0]!.tools[0]!.errors).toMatchObject([
      { text: "Request failed: HTTP 500", count: 2, example: { task: "search", step: 1 } },
      { text: expect.stringMatching(/^Timeout 5000ms .*example\/1$/), count: 2 },
      { text: "Request failed: HTTP 404", count: 1 },
    ]);
    const [tool, task] = report.diagnosis.map((fact) => describeFact(fact).items[0]![0]);
    expect(tool).toMatchObject({ type: "tool", tool: "search", arm: "a" });
    expect(task).toMatchObject({ type: "task", task: "search" });
    for (const text of [renderMarkdown(report), summaryOf(records)]) {
      expect(text).toContain("search (a): 5 of 6 calls: 2 × Request failed: HTTP 500");
      expect(text).not.toContain("stale");
    }
  });

  test("unused tools, repeats and tokens are counted, and unseen calls make no tool unused", () => {
    const steps = ["same", "same", "else"].map((result) => search(result.repeat(10), true));
    const armOf = (fields: Partial<TrialRecord>) => buildReport(aRun([aRecord(fields)])).arms[0]!;
    expect(armOf(calling(steps))).toMatchObject({
      tools: [{ repeated: 1, definitionTokens: 100, resultTokens: 30 }],
      unusedTools: ["drag"],
      toolTokens: { definitions: 300, unused: 200, results: 30 },
    });
    expect(armOf({ ...calling(steps), calls: null }).unusedTools).toEqual([]);
  });

  test("a success is charged the failures too, and is not priced from a part of the cost", () => {
    const armOf = (costs: (number | null)[]) => {
      const fields: Fields = (task) => ({ score: task % 2, costUsd: costs[task], agentSeconds: 5 });
      return buildReport(aRun(grid(2, 1, { a: fields }))).arms[0]!;
    };
    expect(armOf([1, 2])).toMatchObject({ costPerSuccessUsd: 3, secondsPerSuccess: 10 });
    expect(armOf([null, 2]).costPerSuccessUsd).toBeNull();
  });

  test("results are grouped by split", () => {
    const all = grid(3, 1, { a: (task) => ({ score: Number(task < 2) }) });
    const plan = aPlan(all);
    plan.tasks = plan.tasks.map((task, i) => ({ ...task, split: ["train", "Train", "test"][i] }));
    expect(renderMarkdown(buildReport(aRun(all, { plan })))).toMatch(
      /\| train +\| 2 +\| 2\/2[^]*\| test +\| 1 +\| 0\/1/,
    );
  });
});

describe("a run of one task", () => {
  const checks = [{ check: "page", ok: false, wanted: "a_b [1]", saw: "x\n::error::y" }];
  const records = grid(1, 1, { a: passing, b: () => ({ score: 0, checks }) });

  test("is a few plain lines on the console", () => {
    const text = summaryOf(records);
    expect(text).toContain("  t0 (b): The page check failed: wanted a_b [1], saw x ::error::y.");
    expect(text).toMatch(/To see a failure: +bench show r1 t0 --arm b/);
    expect(text).not.toMatch(/[\\|#*]|interval/);
    expect(text.split("\n").length).toBeLessThan(20);
  });

  test("has no intervals, hashes or legends in Markdown", () => {
    const markdown = renderMarkdown(buildReport(aRun(records)));
    expect(markdown.match(/not enough data/gi)).toHaveLength(1);
    expect(markdown).not.toMatch(/interval|## Pairs|## Tasks/);
    expect(markdown).not.toContain(records[0]!.configHash);
  });
});
