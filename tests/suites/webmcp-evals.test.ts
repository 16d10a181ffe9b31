import { describe, expect, test } from "vitest";
import { pageCallsIn } from "../../src/formats/page-log.js";
import { expectSchema } from "../../src/tasks/checks/schema.js";
import { valueMatches } from "../../src/tasks/checks/values.js";
import { validate } from "../../src/util/validate.js";
import { casesIn, made, outcomeOf } from "../support/evals.js";
import { scratch } from "../support/scratch.js";

const user = (content: string) => ({ role: "user", type: "message", content });
const read = (cases: unknown) => casesIn(`${scratch({ "e.json": JSON.stringify(cases) })}/e.json`);
const caseOf = (expectedCall: unknown) => read([{ messages: [user("Go")], expectedCall }])[0];
const call = (functionName: string, more = {}) => ({ functionName, ...more });

test.each([
  [{ a: 1 }, { a: 1, b: 2 }, true],
  [{ a: 1 }, { a: "1" }, false],
  [{ a: { $any: true } }, {}, false],
  [{ a: { $any: true } }, { a: null }, true],
  [[1, { a: 1 }], [1, { a: 1, b: 1 }], true],
  [[1, 2], [2, 1], false],
  [[1], [1, 2], false],
  [{}, [], false],
  [{ $pattern: "(?i)^milk$" }, "MILK", true],
  [{ $pattern: "^milk$" }, " milk", false],
  [{ $pattern: "1" }, 1, false],
  [{ $contains: "milk" }, "oat milk", true],
  [{ $contains: "milk" }, ["milk"], false],
  [{ $gt: 1, $lte: 2 }, 2, true],
  [{ $gte: 1, $lt: 2 }, 2, false],
  [{ $gt: 1 }, "2", false],
  [{ $type: "object" }, [], false],
  [{ $type: "null" }, null, true],
  [{ $ref: "a", b: 1 }, { $ref: "a", b: 1 }, true],
])("%j against %j is %s", (expected, value, holds) => {
  expect(valueMatches(expected, value)).toBe(holds);
});

describe("a case", () => {
  const [a, b, c] = ["a", "b", "c"].map((name) => call(name));
  const maybeA = call("a", { optional: true });
  test.each([
    [[a, b], ["ab"], ["ba", "a", "abb", "cab", "acb", ""]],
    [null, [""], ["a"]],
    [
      [maybeA, a],
      ["a", "aa"],
      ["", "aaa"],
    ],
    [
      [{ unordered: [a, b] }, c],
      ["abc", "bac"],
      ["acb", "aac", "ac"],
    ],
    [[{ unordered: [{ ordered: [a, b] }, c] }], ["abc", "cab"], ["bac", "acb"]],
    [[{ unordered: [maybeA, b] }], ["b", "ab", "ba"], ["a", "aba"]],
    [[{ unordered: Array(20).fill(a) }], ["a".repeat(20)], ["a".repeat(19)]],
  ])("%j takes %j and none of %j", (nodes, right, wrong) => {
    const check = caseOf(nodes).expect!.calls![0];
    const passes = (names: string) =>
      outcomeOf(
        check,
        [...names].map((name) => made(name)),
      ).ok;
    expect([...right, ...wrong].filter(passes)).toEqual(right);
  });

  test("ignores MCP calls, and gives no score where page tools were not seen", () => {
    const check = caseOf([a]).expect!.calls![0];
    expect(outcomeOf(check, [made("look", {}, { via: "mcp" }), made("a")]).ok).toBe(true);
    expect(outcomeOf(check, [], { unobserved: "Blind." }).ok).toEqual({ unclear: "Blind." });
  });

  test("has its plain calls as its solution, and none where a value is a condition", () => {
    expect(caseOf([maybeA, call("b", { arguments: { n: 1 } })]).solution).toBe(
      'await callTool("b", {"n":1});\nreturn "Done.";',
    );
    expect(caseOf([call("b", { arguments: { n: [{ $gt: 1 }] } })]).solution).toBeUndefined();
  });

  test("keeps its number when one before it is skipped", () => {
    const earlier = { name: "Undo", messages: [user("Add"), user("Undo")], expectedCall: [a] };
    expect(read([earlier, { messages: [user("Go")], expectedCall: null }])).toMatchObject([
      { id: "case-1", skip: '"Undo" follows an earlier conversation' },
      { id: "case-2", skip: undefined, goal: "Go", expect: { answer_matches: ["\\S"] } },
    ]);
  });

  test.each([
    [undefined, /e.json, case-1: expectedCall is missing/],
    [[{ name: "a" }], /expectedCall\[0\].functionName is missing/],
    [
      [{ unordered: [call("a", { arguments: { n: { $eq: 1 } } })] }],
      /unordered\[0\].arguments.n.\$eq: is not/,
    ],
    [[call("a", { result: { $pattern: "(" } })], /result.\$pattern: Invalid/],
    [[call("a", { arguments: { n: { $gt: "1" } } })], /must be a number/],
  ])("%j is refused", (nodes, message) => expect(() => caseOf(nodes)).toThrow(message));
});

describe("expect.calls", () => {
  const checkOf = (calls: unknown) => validate(expectSchema, { calls }, "tasks.toml").calls![0];
  const check = checkOf([{ tool: "add", args: { name: { $contains: "milk" } } }, { tool: "pay" }]);
  const [milk, pay] = [made("add", { name: "oat milk" }), made("pay", {}, { via: "mcp" })];

  test("wants its calls in order, among any others", () => {
    expect(outcomeOf(check, [pay, made("add"), milk, made("look"), pay, milk]).ok).toBe(true);
    expect(outcomeOf(check, [pay, made("look"), milk])).toEqual({
      ok: false,
      saw: 'pay, then add {"name":"oat milk"}',
    });
  });

  test("counts a call that failed only where that is the result it expects", () => {
    const failed = { ...pay, failed: true, results: ["Declined"] };
    expect(outcomeOf(check, [milk, failed]).ok).toBe(false);
    expect(outcomeOf(checkOf([{ tool: "pay", result: "Declined" }]), [failed]).ok).toBe(true);
  });

  test("needs no view of the page for tools that servers offer", () => {
    const blind = { unobserved: "Blind.", ofServers: ["pay"] };
    expect(outcomeOf(checkOf([{ tool: "pay" }]), [], blind).ok).toBe(false);
    expect(outcomeOf(check, [pay], blind).ok).toEqual({ unclear: "Blind." });
  });

  test.each([
    [[], /calls: is empty/],
    [[{ tool: "a", arguments: {} }], /unknown key "calls\[0\].arguments"/],
    [[{ tool: "a", args: { day: new Date(0) } }], /args.day: is a date/],
    [[{ tool: "a", args: { day: "{{today}}" } }], /not filled in here/],
  ])("%j is refused", (calls, message) => expect(() => checkOf(calls)).toThrow(message));
});

test("a call that the browser and a toolset both saw counts once", () => {
  const find = {
    event: "call",
    tool: "find",
    arguments: { q: 1 },
    at: "2026-01-01T00:00:00Z",
  } as const;
  const reported = { ...find, namespace: "shop", ok: true, outcome: "completed", durationMs: 9 };
  const calls = pageCallsIn(
    [
      { ...find, id: "1", namespace: "shop.com" },
      { event: "result", id: "1", state: "done", output: [3], durationMs: 5 },
    ],
    [reported, { ...reported, at: "2026-01-01T00:00:01Z" }],
  );
  expect(calls.map(({ server, result }) => [server, result])).toEqual([
    ["shop", "[3]"],
    ["shop", "completed"],
  ]);
});
