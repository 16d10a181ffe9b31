import { expect, it } from "vitest";
import { scriptOf } from "../../../src/analysis/replay/script.js";
import { carriedIds } from "../../../src/programs/lib/carry-ids.js";
import { aDetail, aRecord } from "../../support/builders.js";

const at = (second) => new Date(Date.UTC(2026, 0, 5, 10, 0, second)).toISOString();
const call = (second, given, fields = {}) => ({
  kind: "call",
  via: "mcp",
  server: "web",
  tool: "run",
  arguments: typeof given === "string" ? given : JSON.stringify(given),
  result: "Done",
  ok: true,
  startedAt: at(second),
  durationMs: 500,
  ...fields,
});
const script = (detail, setting = {}, fields = {}) =>
  scriptOf(aRecord({ detail: aDetail(detail), ...fields }), { nestedCallMarks: {}, ...setting });

it.each([
  [{ text: "[redacted-2]", ref: "e5" }, 'Redaction has masked its argument "text".'],
  [{ form: [{ value: "a [redacted] b" }] }, 'Redaction has masked its argument "form".'],
  [{ code: "a … [truncated] … b" }, 'A size cap has cut its argument "code".'],
  ['{"a":[1, … [truncated] … 9]}', "A size cap has cut its arguments."],
  [{ session_id: "[redacted-1]", code: "1" }, undefined],
])("says what is hidden in %j", (given, skip) => {
  expect(script({ calls: [call(0, given)] }).steps[0].skip).toBe(skip);
});

it("keeps the agent's pauses up to a limit, and finds what differs in a fresh browser", () => {
  const calls = [
    call(
      0,
      { session_id: "[redacted-1]" },
      { result: "At http://127.0.0.1:4001/, ref 3f9a1c77e2b04d58" },
    ),
    call(1, { ref: "3f9a1c77e2b04d58" }),
    call(30, {}),
  ];
  expect(script({ calls }, { servesSite: true })).toMatchObject({
    origin: "http://127.0.0.1:4001",
    steps: [
      { pauseMs: 0, sessionArguments: ["session_id"], result: calls[0].result },
      { pauseMs: 500, result: undefined },
      { pauseMs: 2000 },
    ],
  });
  expect(script({ calls }).origin).toBeNull();
});

it("plays code that calls site tools only when the record shows which", () => {
  const detail = {
    calls: [
      call(0, {}, { via: "model", tool: "exec" }),
      call(0, { code: "invokeTool(a)" }),
      call(1, {}, { via: "page", server: "shop", tool: "find" }),
      call(5, { code: "invokeTool(b)" }),
    ],
  };
  const setting = { nestedCallMarks: { web: "invokeTool" } };
  const blind = { skip: expect.stringContaining("does not show which") };
  expect(script(detail, setting).steps).toMatchObject([
    { nested: ["shop/find"], skip: undefined },
    blind,
  ]);
  const pageTools = { reregistrations: 0, unobserved: "Cut short" };
  expect(script(detail, setting, { pageTools }).steps).toMatchObject([blind, blind]);
});

it("carries an id over to the one in its place, whatever the order, and never guesses", () => {
  const entry = (id, name) =>
    `${"Tool listing entry. ".repeat(4)}{"ref":"${id}","name":"${name}"}${" .".repeat(40)}`;
  const stored = entry("a1b2c3d4e5f6a7", "find") + entry("b1b2c3d4e5f6a7", "buy");
  const fresh = entry("d1b2c3d4e5f6a7", "buy") + entry("c1b2c3d4e5f6a7", "find");
  expect(Object.fromEntries(carriedIds(stored, fresh))).toEqual({
    a1b2c3d4e5f6a7: "c1b2c3d4e5f6a7",
    b1b2c3d4e5f6a7: "d1b2c3d4e5f6a7",
  });
  const twins = entry("c1b2c3d4e5f6a7", "find") + entry("d1b2c3d4e5f6a7", "find");
  expect(carriedIds(stored, twins)).toEqual([]);
  expect(carriedIds(stored, entry("c1b2c3d4e5f6a7", "pay"))).toEqual([]);
});
