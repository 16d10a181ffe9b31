import { expect, test } from "vitest";
import { buildReport } from "../../../src/analysis/compare/model.js";
import { decideRun, gateResult } from "../../../src/analysis/gate/result.js";
import { renderGate } from "../../../src/report/gate.js";
import { renderMarkdown } from "../../../src/report/run.js";
import { aWave } from "../../support/builders.js";
import { simulateGate } from "../../support/gate-noise.js";
import { failed, gateOf, runOf, same, siteTool, type Fields } from "../../support/gate-run.js";

const never: Fields = () => ({ score: 0 });
const taking =
  (ratio: number): Fields =>
  (at) => ({ agentSeconds: (50 + at / 10) * ratio });

test("a harmless change passes after one wave, and says what that rules out", () => {
  const result = gateResult(gateOf(taking(1), taking(1)));
  expect(result).toMatchObject({ verdict: "pass", trials: 8, waves: 1, interrupted: false });
  expect(renderGate(result)).toMatch(
    /Ruled out with 95% confidence.*success of over 49 points, and a slowdown to over 1\.02×/,
  );
  const larger = gateResult(gateOf(same, same, { tasks: 14 })).measured.ruledOut;
  expect(larger.scoreDrop).toBeCloseTo(0.064, 3);
});

test("with too few successes to compare times, a pass rules out no slowdown", () => {
  const half: Fields = (at) => ({ score: at % 2 });
  const result = gateResult(gateOf(half, half));
  expect(result.verdict).toBe("pass");
  expect(renderGate(result)).toContain("No slowdown is ruled out.");
});

test("a tool that works in 4 of 4 and then 0 of 4 gets more trials, and then fails", () => {
  const sides = [siteTool(1, 0), siteTool(1, 1)] as const;
  expect(decideRun(gateOf(...sides))).toMatchObject({ verdict: "inconclusive", next: { t0: 8 } });
  expect(failed(gateOf(...sides, { attempts: 8 }))).toEqual(["tool shop.test/search"]);
  expect(gateResult(runOf(...sides, { attempts: 4 }))).toMatchObject({
    verdict: "inconclusive",
    doubts: [expect.stringMatching(/0 of 4 .* 4 of 4 .* More trials would settle it/)],
  });
});

test("only the task in doubt gets another wave, and all do when the doubt is about all", () => {
  const oneTool: Fields = (_, task) => (task === 2 ? siteTool(1, 1)() : {});
  const base: Fields = (_, task) => (task === 2 ? siteTool(1, 0)() : {});
  expect(decideRun(gateOf(base, oneTool, { tasks: 5 })).next).toEqual({ t2: 8 });
  const eachLosesOne: Fields = (at) => ({ score: Number(at > 1) });
  expect(decideRun(gateOf(same, eachLosesOne, { tasks: 3 })).next).toEqual({ t0: 8, t1: 8, t2: 8 });
});

test("a doubt that four waves do not confirm ends the gate", () => {
  const losing: Fields = (at) => ({ score: Number(at > 3) });
  expect(decideRun(gateOf(same, losing, { attempts: 12 })).next).toEqual({ t0: 16 });
  expect(gateResult(gateOf(same, losing, { attempts: 16 }))).toMatchObject({
    verdict: "pass",
    waves: 4,
  });
});

test("a task that nobody passes gets two waves, and no pass", () => {
  expect(decideRun(gateOf(never, never)).next).toEqual({ t0: 8 });
  expect(decideRun(gateOf(never, never, { attempts: 8 }))).toMatchObject({
    verdict: "inconclusive",
    next: null,
  });
});

test("from five tasks up a slowdown under the margin does not block, and the margin can be set", () => {
  const slower = (by, size) => gateOf(taking(1), taking(by), size);
  expect(failed(slower(1.08, { tasks: 4 }))).toEqual(["time all"]);
  const forgiven = gateResult(slower(1.08, { tasks: 5 }));
  expect(forgiven.verdict).toBe("pass");
  expect(renderGate(forgiven)).toContain("A slowdown under 10% does not block.");
  expect(failed(slower(1.12, { tasks: 5 }))).toEqual(["time all"]);
  expect(failed(slower(1.12, { tasks: 5, margin: 0.2 }))).toEqual([]);
  expect(failed(slower(1.12, { tasks: 5, margin: 0.2 }), { margin: 0 })).toEqual(["time all"]);
});

test("partial credit that falls fails the gate, though neither side ever succeeds", () => {
  const scoring =
    (level: number): Fields =>
    (at) => ({ score: level + at / 100 });
  const result = gateResult(gateOf(scoring(0.8), scoring(0.3), { attempts: 8 }));
  expect(result.regressions.map(({ test }) => test)).toEqual(["task", "score"]);
  expect(renderGate(result)).toMatch(/mean score fell: 0\.3\d under head, against 0\.8\d/);
  expect(renderGate(gateResult(gateOf(scoring(0.8), scoring(0.8))))).toContain(
    "Head's mean score was",
  );
});

test("arms that ran hours apart are in doubt on time, and still fail on success", () => {
  const later = { startedAt: "2026-01-05T15:00:00.000Z", finishedAt: "2026-01-05T15:02:00.000Z" };
  const drifted = gateResult(runOf(same, () => ({ ...later, agentSeconds: 100 })));
  expect(drifted).toMatchObject({ verdict: "inconclusive", regressions: [] });
  expect(drifted.doubts).toEqual([expect.stringContaining("about 5 hours apart")]);
  expect(gateResult(runOf(same, () => later)).measured.ruledOut.timeRatio).toBeNull();
  expect(failed(runOf(same, () => ({ ...later, score: 0 })))).toContain("success all");
});

test("the result names its score, and warns only when that is the agent's own word", () => {
  const scored = (scoreName) => {
    const run = gateOf(
      () => ({ scoreName }),
      () => ({ scoreName }),
    );
    return renderGate(gateResult({ ...run, scoring: { ...run.scoring, selfReported: true } }));
  };
  expect(scored("claimed")).toMatch(/"claimed"[^]*agent's own claim/);
  expect(scored("checked")).toContain('"checked"');
  expect(scored("checked")).not.toContain("own claim");
});

test("the report of a failed gate agrees with it, and does not call waves an extension", () => {
  const run = gateOf(same, never, { attempts: 8 });
  const blocks = run.plan.waves[0].shards[0].blocks;
  run.plan.waves = [aWave([blocks.slice(0, 4)]), aWave([blocks.slice(4)], { number: 2 })];
  const report = renderMarkdown(buildReport(run));
  expect(report).toMatch(/head clearly succeeded less often.* on these tasks/);
  expect(report).toMatch(/gate's run, in 2 waves.*from 4 to 8 attempts/);
  expect(report).not.toContain("extended");
});

test("under noise, harmless changes pass early and a broken tool on one site of five is caught", () => {
  const harmless = [...simulateGate({ change: {}, sites: 1 }, 300)];
  expect(harmless.filter(({ verdict }) => verdict === "fail").length).toBeLessThanOrEqual(15);
  expect(harmless.reduce((all, { trials }) => all + trials, 0) / 300).toBeLessThanOrEqual(15);
  const broken = [...simulateGate({ change: { toolThrows: true }, sites: 5 }, 100)];
  expect(broken.filter(({ verdict }) => verdict === "fail").length).toBeGreaterThanOrEqual(98);
});
