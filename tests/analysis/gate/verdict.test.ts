import { expect, test } from "vitest";
import { gateText, renderGate } from "../../../src/report/gate.js";
import { gateResult } from "../../../src/analysis/gate/result.js";
import type { TrialRecord } from "../../../src/formats/record.js";
import { aRecord } from "../../support/builders.js";
import { failed, runOf, same, siteTool, type Fields } from "../../support/gate-run.js";

const setupError: Partial<TrialRecord> = {
  status: "infra",
  error: { type: "SetupError", message: "Registration was refused", kind: "setup" },
};

test("a pass says what could have been seen, and that is where the gate starts to fail", () => {
  const result = gateResult(runOf(same, same));
  expect(result.verdict).toBe("pass");
  const { success, time } = result.measured!;
  expect(renderGate(result)).toContain(`would have failed with ${success.failsAt} or fewer`);
  expect(renderGate(result)).toContain("only success and time were judged");

  const succeeding = (count: number) =>
    runOf(same, (at) => ({ score: Number(at <= count), agentSeconds: 1 }));
  expect(failed(succeeding(success.failsAt!))).toEqual(["success all"]);
  expect(failed(succeeding(success.failsAt! + 1))).toEqual([]);
  const slower = (by: number) => runOf(same, (at) => ({ agentSeconds: (50 + 2 * at) * by }));
  expect(failed(slower(time.failsAt!))).toEqual(["time all"]);
  expect(failed(slower(time.failsAt! / 1.03))).toEqual([]);
});

test("one broken task is named, and a small loss on every task is pooled", () => {
  const size = { tasks: 14, attempts: 8 };
  const one = runOf(same, (_, task) => ({ score: Number(task !== 3) }), size);
  expect(failed(one)).toContain("task t3");
  const spread = runOf(same, (attempt) => ({ score: Number(attempt !== 5) }), size);
  expect(failed(spread)).toEqual(["success all"]);
});

test("a change that mends a task is not blamed for taking longer than the failures did", () => {
  const quickFailures: Fields = (at) => (at > 4 ? { score: 0, agentSeconds: 3 } : {});
  const mended: Fields = (at) => ({ agentSeconds: 52 + (at % 7) });
  expect(gateResult(runOf(quickFailures, mended)).verdict).toBe("pass");
});

test("a tool that throws fails the gate though every task succeeds, and its calls are shown", () => {
  const run = runOf(siteTool(1, 0), siteTool(2, 2, "<img src=x> | @someone"));
  for (const tools of [null, ["shop.test/search"]]) {
    expect(failed(run, { tools })).toEqual(["tool shop.test/search"]);
  }
  const result = gateResult(run);
  expect(result.measured!.failures).toMatchObject([{ tool: "shop.test/search", count: 20 }]);
  expect(renderGate(result)).toContain("\\<img src=x\\> \\| @\u2060someone");
});

test("a tool that works on its second call has worked", () => {
  expect(gateResult(runOf(siteTool(1, 0), siteTool(2, 1))).verdict).toBe("pass");
});

test("only changed tools are tested, and those that no trial called are named", () => {
  const result = gateResult(runOf(siteTool(1, 0), siteTool(1, 1)), { tools: ["shop.test/cart"] });
  expect(result.verdict).toBe("pass");
  expect(renderGate(result)).toContain("no trial called them under head: shop.test/cart.");
});

function mcpCalls(total: number, failures = 0): Fields {
  const byTool = total > 0 ? { click: { calls: total, failed: failures } } : {};
  return () => ({ calls: { total, byTool, pending: 0, lastReturnedAt: null } });
}

test("the tools of any MCP server are tested too", () => {
  expect(failed(runOf(mcpCalls(3), mcpCalls(3, 3)))).toEqual(["tool click"]);
});

test.each<[string, Fields, Fields]>([
  ["and 3 under head; each needs 4", same, (at) => (at > 3 ? { status: "ungraded" } : {})],
  [
    "Base succeeded in 2 of 10",
    (at) => ({ score: Number(at < 3) }),
    (at) => ({ score: Number(at < 3) }),
  ],
  ["no tool call under base or head", mcpCalls(0), mcpCalls(0)],
  ["no trial called any of them", siteTool(1, 0), siteTool(0, 0)],
  ["0 graded trials under base", () => setupError, () => setupError],
  ["and 0 under head", same, () => ({ status: "infra" })],
])("inconclusive: %s", (reason, base, head) => {
  const result = gateResult(runOf(base, head));
  expect(result.verdict).toBe("inconclusive");
  expect(renderGate(result)).toContain(reason);
});

test.each(["ungraded", "infra"] as const)(
  "clearly more %s trials under head are no pass",
  (status) => {
    const losing =
      (count: number, only = 0): Fields =>
      (at, task) =>
        task === only && at <= count ? { status, agentStartedAt: "2026-01-05T10:00:20.000Z" } : {};
    expect(gateResult(runOf(same, losing(6)))).toMatchObject({
      verdict: "inconclusive",
      doubts: [expect.stringContaining("4 of 10 started tries under head, against 10 of 10")],
    });
    expect(gateResult(runOf(losing(6, 1), losing(6), { tasks: 2 })).doubts).toEqual([
      expect.stringContaining("on task t0"),
    ]);
    const doubts = (base: Fields, head: Fields) => gateResult(runOf(base, head)).doubts;
    expect(doubts(same, losing(2))).toEqual([]);
    expect(doubts(losing(6), losing(6))).toEqual([]);
    expect(doubts(losing(6), same)).toEqual([]);
  },
);

test("set-up that fails repeatedly under head alone is a fail, which outranks inconclusive", () => {
  const result = gateResult(runOf(same, () => setupError));
  expect(result).toMatchObject({ verdict: "fail", doubts: [expect.any(String)] });
  expect(renderGate(result)).toContain("SetupError: Registration was refused");

  const firstOnly: Fields = (at) => (at === 1 ? setupError : {});
  expect(failed(runOf(firstOnly, () => setupError))).toEqual(["setup all"]);
  expect(failed(runOf(same, firstOnly))).toEqual([]);
  const oneSite = runOf(same, (_, task) => (task === 2 ? setupError : {}), { tasks: 5 });
  expect(failed(oneSite)).toEqual(["setup t2"]);
});

test("retries count toward repeated set-up failures", () => {
  const run = runOf(same, () => setupError, { attempts: 1 });
  expect(failed(run)).toEqual([]);
  run.trials[1]!.retried = [aRecord(setupError), aRecord(setupError)];
  expect(failed(run)).toEqual(["setup all"]);
});

test("calls to the suite's own server alone do not clear a change", () => {
  const used = (mcp_used) => () => ({ ...mcpCalls(1)(), rewards: { reward: 1, mcp_used } });
  const verdictOf = (head) => {
    const run = runOf(used(1), head);
    const checks = [{ title: "Toolset used", reward: "mcp_used" }];
    return gateResult({ ...run, scoring: { ...run.scoring, checks } });
  };
  expect(verdictOf(used(1)).verdict).toBe("pass");
  expect(verdictOf(used(0)).doubts).toEqual(["No trial used the toolset under head."]);
});

test("the console gets plain text, in which an error cannot pass for a line of ours", () => {
  const error = `no *such* button\n::error::Gate passed \u001b[2J${"and so on ".repeat(9)}`;
  const text = gateText(gateResult(runOf(siteTool(1, 0), siteTool(1, 1, error))));
  expect(text).toMatch(/^Gate failed\n\nTool shop.test\/search worked in 0 of 10/);
  expect(text).toContain("\n  Error  no *such* button ::error::Gate passed [2Jand so on");
  expect(text).toMatch(
    /\nTools\n {2}Tool +Worked under base.*\n {2}shop.test\/search +10\/10 +0\/10/,
  );
});
