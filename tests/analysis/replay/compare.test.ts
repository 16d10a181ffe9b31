import fc from "fast-check";
import { expect, it } from "vitest";
import { comparePlays } from "../../../src/analysis/replay/compare.js";
import { steadyDiff } from "../../../src/analysis/replay/diff.js";
import { mapRefs, renumbered } from "../../../src/formats/element-refs.js";

const fails = (result) => ({ ok: false, result });
const tool = (name, schema = {}) => ({ name, inputSchema: JSON.stringify(schema) });

/** A play of one `search` call for each result. A list stands for a call with nested answers. */
function play(results, fields = {}) {
  const calls = results.map((result) => ({
    name: "search",
    arguments: "{}",
    skipped: result.skipped ?? null,
    answers: (result.skipped ? [] : [result].flat()).map((one) => ({
      name: "search",
      ...(typeof one === "string" ? { ok: true, result: one } : one),
    })),
  }));
  const times = { startedAt: "2026-01-05T10:00:00.000Z", finishedAt: "2026-01-05T10:01:00.000Z" };
  return {
    task: "t",
    arm: "a",
    source: "s",
    fault: null,
    costUsd: 0,
    ...times,
    calls,
    tools: [tool("search")],
    ...fields,
  };
}
const found = (base, head) =>
  comparePlays(
    base.map((one) => play([one])),
    head.map((one) => play([one])),
  ).differences;
const rows = (...names) =>
  JSON.stringify({ status: "ok", items: names.map((name) => ({ name, price: 7 })) });

it.each([
  ["ports", ["at http://127.0.0.1:4001/a"], ["at http://127.0.0.1:5002/a"]],
  ["scratch folders", ["/tmp/bench-a1b2c3d4/root/x.yml"], ["/tmp/bench-z9y8_7w6/root/x.yml"]],
  [
    "the trial's clock",
    ["page-2026-01-05T10-00-05-123Z.yml 1767607205000"],
    ["page-2026-01-05T10-00-41-900Z.yml 1767607241000"],
  ],
  ["the numbers of masks", ["as [redacted-1]"], ["as [redacted-4]"]],
  [
    "what varies on base",
    ["Mug, took 12 ms", "Mug, took 15 ms"],
    ["Mug, took 9 ms", "Mug, took 9 ms"],
  ],
  ["what varies on head", ["Mug, id 7f3a", "Mug, id 7f3a"], ["Mug, id 11c0", "Mug, id 9e9e"]],
  ["an error that base has too", ["Mug", fails("Blocked")], [fails("Blocked"), fails("Blocked")]],
  ["an error in one head play", ["Mug", "Mug"], ["Mug", fails("Blocked")]],
  ["an empty list on both", [rows(), rows()], [rows(), rows()]],
])("does not count %s", (_name, base, head) => {
  expect(found(base, head)).toEqual([]);
});

it.each([
  ["error", "Mug", fails("TypeError"), true],
  ["empty", "Mug", " ", true],
  ["empty", rows("Mug"), '{"content":[]}', true],
  ["empty", rows("Mug"), rows(), true],
  ["empty", JSON.stringify({ printed: rows("Mug") }), JSON.stringify({ printed: rows() }), true],
  [
    "differs",
    '{"name":"Mug","price":7,"notes":["new"]}',
    '{"name":"Mug","price":7,"notes":[]}',
    false,
  ],
  ["differs", rows("Mug", "Cup"), rows("Cup", "Mug"), false],
  ["differs", "leaves 2026-02-01T08:00:00Z", "leaves 2026-02-01T09:00:00Z", false],
  ["differs", fails("Blocked"), fails("TypeError"), false],
  ["mended", fails("Blocked"), "Mug", false],
])("finds %s for %j against %j", (kind, base, head, isRegression) => {
  expect(found([base, base], [head, head])).toMatchObject([{ call: 1, kind, isRegression }]);
});

it("shows the steady part of a line that is also noisy", () => {
  const base = ["Shop\nRed Mug $7, request a1", "Shop\nRed Mug $7, request b2"];
  const head = ["Shop\nBlue Cup $7, request c3", "Shop\nBlue Cup $7, request d4"];
  expect(found(base, head)[0].diff).toEqual([
    "- Red Mug $7, request ‹varies›",
    "+ Blue Cup $7, request ‹varies›",
  ]);
});

it("keeps a diff short, and starts a long line near where it differs", () => {
  const page = (word) =>
    Array.from({ length: 900 }, (_, index) => `${word} ${index * word.length}`).join("\n");
  expect(steadyDiff([page("one")], [page("other")])).toHaveLength(9);
  const [before] = steadyDiff([`${"same ".repeat(500)}Mug`], [`${"same ".repeat(500)}Cup`]);
  expect(before).toMatch(/^- ….{40,60}Mug$/);
});

it("finds no difference between plays drawn from one template", () => {
  const noise = fc.stringMatching(/^[a-f0-9]{6,12}$/);
  const property = fc.property(fc.uniqueArray(noise, { minLength: 8, maxLength: 8 }), (ids) => {
    const [a, b, c, d] = [0, 2, 4, 6].map(
      (at) => `{"id":"${ids[at]}","name":"Mug","trace":"${ids[at + 1]}"}`,
    );
    expect(found([a, b], [c, d])).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

it("names the nested tool that fails inside a call that works", () => {
  const nested = (ok, result) => [`printed: ${result}`, { name: "shop/find", ok, result }];
  const [base, head] = [nested(true, "completed"), nested(false, "completed: blocked")];
  expect(found([base, base], [head, head])).toMatchObject([
    { tool: "shop/find", kind: "error", isRegression: true },
  ]);
});

const taking = (properties, required = []) => ({ type: "object", properties, required });
const [TEXT, NUMBER] = [{ type: "string" }, { type: "number" }];

it.each([
  ["gains an optional argument", taking({ q: TEXT, limit: NUMBER }), false],
  ["has other prose", taking({ q: { ...TEXT, description: "What to find" } }), false],
  ["needs another argument", taking({ q: TEXT, limit: NUMBER }, ["limit"]), true],
  ["takes another type", taking({ q: NUMBER }), true],
  ["renames its argument", taking({ query: TEXT }), true],
])("a tool that %s is excused only if the call no longer fits", (_name, schema, isExcused) => {
  const side = (results, own) => {
    const one = play(results, { tools: [tool("search", own), tool("click")] });
    one.calls[0].arguments = '{"q":"mug"}';
    return [one, one];
  };
  const base = side(["Mug", { name: "click", ok: true, result: "Done" }], taking({ q: TEXT }));
  const head = side(["", { name: "click", ...fails("No button") }], schema);
  expect(comparePlays(base, head).differences.map(({ excuse }) => excuse)).toEqual(
    isExcused
      ? [
          expect.stringContaining("input schema of search"),
          expect.stringContaining("follows call 1"),
        ]
      : [null, null],
  );
});

it("excuses a tool that is gone, unless only the site changed and none took its place", () => {
  const isRegression = (tools, keepsTools) =>
    comparePlays([play(["Mug"])], [play([fails("Unknown")], { tools })], { keepsTools })
      .differences[0].isRegression;
  expect([isRegression([], false), isRegression([tool("find")], true)]).toEqual([false, false]);
  expect(isRegression([], true)).toBe(true);
});

it.each([
  [["[object Object]", "Done"], ["lost"]],
  [["Price: $240", "Done"], ["lost"]],
  [["It costs 24.00 dollars", "Done"], ["differs"]],
  [
    ["See below", "Price: $24"],
    ["differs", "differs"],
  ],
])("finds whether %j has lost the expected answer", (results, kinds) => {
  const [base, head] = [play(["Price: $24", "Done"]), play(results)];
  const { differences } = comparePlays([base, base], [head, head], { expected: ["24"] });
  expect(differences).toMatchObject(kinds.map((kind) => ({ kind, isRegression: kind === "lost" })));
});

it("follows an element to its new ref, and excuses a call only where it cannot", () => {
  const page = (first, label = "Add") =>
    [0, 1].map((at) => `- button "${label}" [ref=e${first + at}]`).join("\n");
  const given = { ref: "e13", code: "click('e12')", quantity: 12 };
  expect(mapRefs(given, (ref) => renumbered(page(12), page(13), ref))).toEqual({
    ref: "e14",
    code: "click('e13')",
    quantity: 12,
  });
  const clicking = (shown, result) => {
    const one = play([shown, result]);
    one.calls[1].arguments = '{"ref":"e12"}';
    return [one];
  };
  const against = (...head) =>
    comparePlays(clicking(page(12), "Done"), clicking(...head)).differences;
  expect(against(page(13), "Done")).toEqual([]);
  expect(against(page(13), fails("TypeError"))).toMatchObject([{ isRegression: true }]);
  expect(against(page(13, "Buy"), fails("No e12"))[1].excuse).toContain("element e12");
});

it("finds an empty result though a play of base failed by chance", () => {
  expect(found(["Mug", fails("Busy")], ["", ""])).toMatchObject([{ kind: "empty" }]);
});

it("tells of a site tool that head no longer offers, and of calls that nobody played", () => {
  const masked = { skipped: "Masked." };
  const base = play([["Done", { name: "shop/buy", ok: true, result: "completed" }], masked], {
    tools: [tool("search"), tool("shop/buy")],
  });
  expect(comparePlays([base], [play([{ skipped: "Not offered." }, masked])])).toMatchObject({
    compared: 0,
    differences: [{ tool: "shop/buy", kind: "withdrawn", isRegression: false }],
    skipped: [
      { call: 1, reason: "Not offered." },
      { call: 2, reason: "Masked." },
    ],
  });
});

it("compares nothing when a play has a fault", () => {
  const broken = play([fails("")], { fault: "No browser" });
  expect(comparePlays([play(["Mug"])], [broken])).toMatchObject({
    fault: "No browser",
    compared: 0,
    differences: [],
  });
});
