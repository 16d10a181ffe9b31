import { expect, test } from "vitest";
import { taskReplay, withAdded } from "../../../src/analysis/gate/plays.js";
import { replaySources } from "../../../src/analysis/gate/replays.js";
import { gateResult } from "../../../src/analysis/gate/result.js";
import { mergePlans } from "../../../src/records/copies.js";
import { headlineOf, renderGate } from "../../../src/report/gate.js";
import { aReplay, gateOf, type Fields } from "../../support/gate-run.js";

const calling: Fields = (at) => {
  const byTool = { search: { calls: 1, failed: Number(at === 2) } };
  return { score: Number(at > 1), calls: { total: 1, byTool, pending: 0, lastReturnedAt: null } };
};
const difference = {
  call: 1,
  tool: "search",
  arguments: "{}",
  excuse: null,
  isRegression: false,
  diff: [],
};
const after = (fields) => gateResult(gateOf(calling, calling, { replays: [aReplay(fields)] }));

test("a success of base in which the tool worked is replayed, and no gate passes before that", () => {
  const run = gateOf(calling, calling);
  expect(replaySources(run).map(({ id }) => id)).toEqual(["t0__base-3"]);
  expect(gateResult(run)).toMatchObject({ verdict: "inconclusive", interrupted: true });
  expect(after({}).verdict).toBe("pass");
});

test("a task that is signed in to a live site is replayed only on request", () => {
  const run = gateOf(calling, calling, { signedInTasks: ["t0"] });
  expect(replaySources(run)).toEqual([]);
  const { verdict, notes } = gateResult(run);
  expect(verdict).toBe("pass");
  expect(notes.filter((note) => note.startsWith("Not replayed"))).toEqual([
    expect.stringContaining("in an account on a live site: t0."),
  ]);
  run.plan.gate.replaysSignedIn = true;
  expect(replaySources(run).map(({ task }) => task)).toEqual(["t0"]);
});

test("a call that returns nothing fails the gate, unless it is excused", () => {
  const empty = { ...difference, kind: "empty" };
  expect(after({ differences: [{ ...empty, isRegression: true }] })).toMatchObject({
    verdict: "fail",
    regressions: [{ test: "replay", message: expect.stringContaining("search returned nothing") }],
  });
  const excused = after({ differences: [{ ...empty, excuse: "Its schema has changed." }] });
  expect(headlineOf(excused)).toBe("Gate passed: 1 replayed result differs from base's.");
  expect(renderGate(excused)).toMatch(/^# Gate passed[^]*Its schema has changed/);
});

test("other data is shown as a diff that a result cannot break out of", () => {
  const diff = ["- Kettle", "+ Toaster\n```\n@someone", "```"];
  const text = renderGate(after({ differences: [{ ...difference, kind: "differs", diff }] }));
  expect(text).toMatch(/^# Gate passed/);
  expect(text).toContain("```diff\n- Kettle\n+ Toaster ``` @someone\n… ```\n```");
});

test("a replay that could not run is still owed, until one does", () => {
  const owed = after({ fault: "No browser", compared: 0 });
  expect(owed).toMatchObject({ verdict: "inconclusive", interrupted: true });
  expect(renderGate(owed)).toMatch(/still owed[^]*Task t0 could not be replayed.*No browser/);

  const [faulty, played] = [aReplay({ fault: "No browser", costUsd: 1 }), aReplay({ costUsd: 2 })];
  expect(withAdded([faulty], [played])).toEqual([aReplay({ costUsd: 3 })]);
  const [own, other] = [faulty, played].map((one) => gateOf(calling, calling, { replays: [one] }));
  expect(mergePlans(own.plan, other.plan).gate.replays).toEqual([played]);
});

test("calls that fail under both show an outage, and leave the replay owed", () => {
  const play = (arm: string, ok: boolean) => {
    const answers = [{ name: "search", ok, result: ok ? "Mug" : "Site down" }];
    const calls = [{ name: "search", arguments: "{}", skipped: null, answers }];
    return { task: "t0", arm, fault: null, costUsd: 0, calls, tools: [] };
  };
  const plays = ["base", "base", "head", "head"].map((arm) => play(arm, false));
  const replay = taskReplay({ stored: play("base", true), expected: [], plays }, [], {});
  expect(replay.fault).toContain("Site down");
});

test("no replay is owed when they are off, when only the agent differs, or with no toolset", () => {
  const idle: Fields = () => ({
    calls: { total: 0, byTool: {}, pending: 0, lastReturnedAt: null },
  });
  const off = gateResult(gateOf(calling, calling, { skipsReplays: true }));
  expect([off.verdict, off.notes.join()]).toEqual(["pass", expect.stringContaining("turned off")]);
  const ofAgent = gateOf(calling, calling);
  ofAgent.plan.gate.scope.differs = ["agent"];
  expect(gateResult(ofAgent).verdict).toBe("pass");
  const bare = gateOf(idle, idle);
  expect(gateResult(bare).verdict).toBe("inconclusive");
  for (const arm of bare.plan.arms) arm.toolset = null;
  expect(gateResult(bare).verdict).toBe("pass");
});
