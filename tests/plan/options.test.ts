import { expect, it } from "vitest";
import { limitsOf } from "../../src/plan/settings.js";
import { requestFrom } from "../support/request.js";

it("reads lists as they are typed into a form", () => {
  expect(requestFrom({ arms: " a, b\r\nc ,a,\n" }).arms).toEqual(["a", "b", "c"]);
  expect(requestFrom({ tasks: " All, " }).tasks).toBeUndefined();
  expect(requestFrom({ "suite-arg": "split = test\r\n\nq=a=b\n" }).suiteArgs).toEqual({
    split: "test",
    q: "a=b",
  });
});

it.each([
  ["max-cost", "1,5"],
  ["max-cost", "0"],
  ["max-cost", "ten"],
  ["deadline", "-3"],
  ["attempts", "2.5"],
  ["shards", "257"],
  ["arms", ","],
  ["toolset-ref", "--upload-pack=x"],
  ["suite-arg", "split"],
  ["sample", "0"],
  ["allow-local-agents", "ture"],
])("refuses --%s %s rather than read it as unset", (name, text) => {
  expect(() => requestFrom({ [name]: text })).toThrow(`--${name}:`);
});

it("bounds browsers by concurrency × arms unless told otherwise, and never below the arms", () => {
  expect(limitsOf({ concurrency: 10 }, 3, { concurrency: 1 }).maxBrowsers).toBe(30);
  expect(() => limitsOf({ maxBrowsers: 2 }, 3, { concurrency: 1 })).toThrow(/Raise it to 3/);
});

it("keeps a chosen bound on browsers when a resume changes the concurrency", () => {
  const resumed = (maxBrowsers) => limitsOf({ concurrency: 4 }, 2, { concurrency: 2, maxBrowsers });
  expect([resumed(3).maxBrowsers, resumed(4).maxBrowsers]).toEqual([3, 8]);
});
