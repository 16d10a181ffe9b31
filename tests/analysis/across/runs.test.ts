import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import type { PlannedRun } from "../../../src/analysis/across/join.js";
import { compareRuns } from "../../../src/analysis/across/model.js";
import type { Plan } from "../../../src/formats/plan.js";
import type { TrialRecord } from "../../../src/formats/record.js";
import { reportRun } from "../../../src/operations/report.js";
import { succeeded } from "../../../src/records/run.js";
import { loadRun, writeRecord } from "../../../src/records/store.js";
import { renderRunsMarkdown } from "../../../src/report/run.js";
import { anArm, aPlan, aRecord, aRun } from "../../support/builders.js";
import { bench } from "../../support/cli.js";
import { REPO, scratch, testHost } from "../../support/scratch.js";
import { wordedRuns } from "../../support/report.js";
import { unpacked } from "../../support/unpack.js";

/** The run of day `day`, with one score for each task. Null is an infra error. */
function runOf(
  day: number,
  scores: (number | null)[],
  plan: Partial<Plan> = {},
  fields: Partial<TrialRecord> = {},
) {
  const [runId, planId, at] = [`day-${day}`, `plan-${day}`, `2026-01-0${day}T10:00:00.000Z`];
  const records = scores.map((score, index) =>
    aRecord({
      task: `t${index}`,
      runId,
      planId,
      startedAt: at,
      finishedAt: at,
      ...(score === null ? { status: "infra" } : { score }),
      ...fields,
    }),
  );
  const run = aRun(records, {
    plan: aPlan(records, { runId, id: planId, createdAt: at, ...plan }),
  });
  return { ...(run as PlannedRun), records };
}

const compare = (first: PlannedRun, second: PlannedRun) => wordedRuns([first, second]);
const all = (score: number, length = 12) => Array.from({ length }, () => score);
const kinds = (report: { warnings: { kind: string }[] }) => report.warnings.map(({ kind }) => kind);
const failedIn = (id: string) => ({ chosen: { failedIn: id, sampleOf: null } });

test("lists the tasks that changed outcome, the worse first, and none that a run did not grade", () => {
  const report = compare(runOf(1, [0, 1, 1, 1, 0.2]), runOf(3, [1, 0, 1, null, 0.7]));
  expect(report.changedTasks.map(({ task, change }) => [task, change])).toEqual([
    ["t1", "worse"],
    ["t0", "better"],
    ["t4", "better"],
  ]);
  expect(report.comparisons).toMatchObject([{ arm: "base", pairedTasks: 4 }]);
  expect(report.warnings[0]!.text).toMatch(/about 2 days after run 1\. The sites may have changed/);
  expect(report.warnings.at(-1)!.text).toMatch(/^Run 2: 1 trial ended in an infra error/);
});

test("the first run is the baseline, and a difference in time stays in doubt", () => {
  const slow = runOf(1, all(1));
  const fast = runOf(2, all(1));
  fast.records.forEach((record, index) => (record.agentSeconds = 10 + index));
  expect(compare(slow, fast).comparisons[0]!.sentence).toContain(
    "in doubt, as the runs ran about 24 hours apart",
  );
  const broken = compare(slow, runOf(2, all(0)));
  expect(broken.comparisons[0]!.successDiff).toMatchObject({ estimate: -1, clarity: "clear" });
  expect(broken.headline).toMatch(
    /from 12 of 12 to 0 of 12 successes, and clearly succeeded less often/,
  );
});

test("a run of the failures is compared on its own tasks, and shows no clear gain", () => {
  const [origin, again] = [runOf(1, [...all(0), 1, 1]), runOf(2, all(1), failedIn("day-1"))];
  const report = compare(origin, again);
  expect(report.arms.map(({ success, graded }) => [success, graded])).toEqual([
    [0, 12],
    [12, 12],
  ]);
  expect(report.comparisons[0]!.successDiff).toMatchObject({ estimate: 1, clarity: "unclear" });
  expect(report.comparisons[0]!.sentence).toContain(
    "in doubt, as the tasks were chosen for failing",
  );
  expect(kinds(report)).toEqual(expect.arrayContaining(["chosen_for_failing", "uneven_tasks"]));
  expect(compare(again, origin).comparisons[0]!.successDiff.clarity).toBe("unclear");
  // Neither run's own luck chose the tasks.
  const sibling = runOf(3, all(0), failedIn("day-1"));
  expect(compare(again, sibling).comparisons[0]!.successDiff.clarity).toBe("clear");
});

test("names the settings and the contents that differ", () => {
  const print = (server: string, verifier: string) => ({
    tasks: {
      base: {
        t0: { 'the install "mine"': server, "the verifier": "v", "the image": "" },
        t1: { 'the install "mine"': server, "the verifier": verifier, "the image": "i" },
      },
    },
    pieces: [],
    programs: "p",
  });
  const newer = { agent: { name: "codex", version: "2.0.0", model: "model-2" } };
  const arms = (model: string) => [anArm("base", { model, agentVersion: null })];
  const { report } = compareRuns([
    runOf(1, [1, 1], { fingerprint: print("a", "v"), arms: arms("model-1") }),
    runOf(
      2,
      [1, 1],
      { fingerprint: print("b", "w"), arms: arms("model-2"), environment: "docker" },
      newer,
    ),
  ]);
  const text = renderRunsMarkdown(report);
  for (const line of [
    "env was local, and is docker",
    "base: model was model-1, and is model-2",
    "base: agent_version was 1.0.0, and is 2.0.0",
    'base: the contents of the install "mine" changed, in every task',
    "base: the contents of the verifier changed, in t1",
  ]) {
    expect(text).toContain(`- ${line}\n`);
  }
  expect(text).not.toContain("contents of the image");
  expect(kinds(report)).toContain("unknown_contents");
});

test("runs that were decided by different scores are read by the one that both have", () => {
  const claimed = runOf(1, [1, 1], {}, { scoreName: "claimed" });
  const checked = runOf(
    2,
    [0, 0],
    {},
    { scoreName: "checked", rewards: { checked: 0, claimed: 1 } },
  );
  const report = compare(claimed, checked);
  expect(report).toMatchObject({ score: { name: "claimed" }, changedTasks: [] });
  expect(kinds(report)).toContain("other_score");
  const alien = runOf(3, [1], {}, { scoreName: "other" });
  expect(() => compare(claimed, alien)).toThrow(/Choose one with --score: reward/);
});

test("refuses runs that leave nothing to compare", () => {
  const run = runOf(1, [1]);
  expect(() => compare(run, run)).toThrow(/Both arguments are run day-1/);
  expect(() => compare(run, runOf(2, [1], {}, { arm: "other" }))).toThrow(/no arm in common/);
  expect(() => compare(run, runOf(2, [1], {}, { task: "other" }))).toThrow(/no task in common/);
});

describe("from folders", () => {
  function project() {
    const runs = { "elsewhere/old": runOf(1, [0, 1]), "runs/day-2": runOf(2, [1, 1]) };
    const plans = Object.entries(runs).map(([dir, run]) => [
      `${dir}/plan.json`,
      JSON.stringify(run.plan),
    ]);
    const cwd = scratch(Object.fromEntries(plans));
    for (const [dir, run] of Object.entries(runs)) {
      for (const record of run.records) {
        writeRecord(`${cwd}/${dir}/records`, {
          ...record,
          detail: { ...record.detail, goal: `Goal in ${dir}` },
        });
      }
    }
    return cwd;
  }

  test("the command takes a folder and `latest`", async () => {
    const { stdout } = await bench(["report", "elsewhere/old", "latest", "--format", "json"], {
      cwd: project(),
    });
    expect(JSON.parse(stdout)).toMatchObject({
      runs: [{ id: "day-1" }, { id: "day-2" }],
      changedTasks: [{ task: "t0", change: "better" }],
    });
  });

  test("HTML and CSV hold the trials of both runs, though their records have the same ids", async () => {
    const host = testHost(project());
    const request = { run: "elsewhere/old", run2: "day-2" };
    const html = unpacked(await reportRun(host, { ...request, format: "html" }));
    for (const text of [
      "Goal in elsewhere",
      "Goal in runs",
      "The sites may have changed",
      '"change":"better"',
    ]) {
      expect(html).toContain(text);
    }
    const rows = parse<{ run_id: string }>(await reportRun(host, { ...request, format: "csv" }), {
      columns: true,
    });
    expect(rows.map((row) => row.run_id)).toEqual(["day-1", "day-1", "day-2", "day-2"]);
  });

  test("a run of version 1 compares with a later one, and it says what that cannot tell", async () => {
    const old = `${REPO}/tests/records/version-1`;
    const { plan, trials } = loadRun(old);
    const later = { runId: "later", id: "later" };
    const cwd = scratch({ "runs/later/plan.json": JSON.stringify({ ...plan, ...later }) });
    const { arm, task, record } = trials.find(succeeded)!;
    const failed = { arm, task, runId: "later", planId: "later", score: 0, agent: record!.agent };
    writeRecord(`${cwd}/runs/later/records`, aRecord(failed));
    const text = await reportRun(testHost(cwd), { run: old, run2: "later", format: "markdown" });
    expect(text).toContain("run 1 is from a release that kept no fingerprint");
    expect(text).toContain("1 outcome changed: 0 better, 1 worse");
  });
});
