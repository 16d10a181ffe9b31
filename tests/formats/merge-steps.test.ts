import { expect, test } from "vitest";
import { mergeSteps } from "../../src/formats/merge-steps.js";
import { aCall, aTurn } from "../support/builders.js";

const at = (second: number | null) => (second === null ? null : `2026-01-05T10:00:${second}.000Z`);
const turn = (message: string, second: number | null, ...asked: [string, string?][]) => ({
  ...aTurn({ message, at: at(second) }),
  toolCalls: asked.map(([name, input = "{}"]) => ({ name, arguments: input, result: "Seen." })),
});
const call = (tool: string, second: number, fields = {}) =>
  aCall({ tool, startedAt: at(second), ...fields });
const outline = (...given: Parameters<typeof mergeSteps>) =>
  mergeSteps(...given)
    .map((step) => (step.kind === "turn" ? step.message : `${step.via}:${step.tool}`))
    .join(" ");

test.each(["look", "mcp__web__look", "web__look", "web.look", "mcp_web_look"])(
  "a call that the model asked for as %s is listed once, as the call log has it",
  (name) => {
    const logged = call("look", 11, { ok: false });
    expect(mergeSteps([turn("A", 10, [name])], [logged]).slice(1)).toEqual([logged]);
  },
);

test.each([
  ["before", [10, 20, 30]],
  ["after", [13, 23, 30]],
  ["never", [null, null, null]],
])("each call follows its turn, when turns are stamped %s their calls", (_, [a, b, c]) => {
  const turns = [turn("A", a, ["look"]), turn("B", b, ["run"]), turn("C", c)];
  const logged = [call("look", 11), call("run", 21), call("buy", 22, { via: "page" })];
  expect(outline(turns, logged)).toBe("A mcp:look B mcp:run page:buy C");
});

test("calls made inside a tool of the agent's own are placed by their times", () => {
  const turns = [turn("A", 10, ["exec"]), turn("B", 20, ["exec"]), turn("C", 30)];
  expect(outline(turns, [call("look", 11), call("click", 12), call("look", 21)])).toBe(
    "A model:exec mcp:look mcp:click B model:exec mcp:look C",
  );
});

test("equal arguments pair first, so a call that never reached the server stays apart", () => {
  const turns = [turn("A", 10, ["click", '{"bad":1}']), turn("B", 20, ["click", '{"b":2,"a":1}'])];
  const logged = [call("click", 21, { arguments: '{"a":1,"b":2}' })];
  expect(outline(turns, logged)).toBe("A model:click B mcp:click");
  expect(outline(turns.slice(0, 1), logged)).toBe("A mcp:click");
});

test("a script's empty turns leave only their calls", () => {
  expect(outline([turn("", 12, ["web__look"]), turn("Done", 13)], [call("look", 11)])).toBe(
    "mcp:look Done",
  );
});
