import { expect, test } from "vitest";
import { replaySources } from "../../../src/analysis/gate/replays.js";
import { gateResult } from "../../../src/analysis/gate/result.js";
import { headlineOf, renderGate } from "../../../src/report/markdown/gate.js";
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

test("a replay that could not run is said to have compared nothing", () => {
  expect(renderGate(after({ fault: "No browser", compared: 0 }))).toMatch(
    /## Replay\n\n- Task t0 could not be replayed.*No browser/,
  );
});
