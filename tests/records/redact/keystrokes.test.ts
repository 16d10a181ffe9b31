import { expect, test } from "vitest";
import { DEFAULT_SCORING } from "../../../src/formats/scoring.js";
import { redactRecord } from "../../../src/records/redact/record.js";
import { aCall, aDetail, aRecord } from "../../support/builders.js";

function redacted(calls: [args: unknown, result?: string][], options = {}) {
  const steps = calls.map(([args, result = "ok"]) =>
    aCall({ arguments: JSON.stringify(args), result }),
  );
  const record = aRecord({ detail: aDetail({ calls: steps }) });
  const given = { scoring: DEFAULT_SCORING, secrets: ['Sw0rd"fish'], ...options };
  return redactRecord(record, given).detail.calls.map((call) => [
    JSON.parse(call.arguments),
    call.result,
  ]);
}
const MASK = "[redacted]";

test("a known value typed a key at a time loses its keys, and other keys stay", () => {
  const keys = ["x", "Shift+S", ...'w0rd"fish', "Enter"];
  expect(redacted(keys.map((key) => [{ key }, `keyboard.press('${key}')`]))).toEqual([
    [{ key: "x" }, "keyboard.press('x')"],
    ...Array(10).fill([{ key: MASK }, MASK]),
    [{ key: "Enter" }, "keyboard.press('Enter')"],
  ]);
});

test("so does one in the code of a single call, which keeps its result", () => {
  const code = (keys: string[]) => keys.map((key) => `page.press("#f", "${key}")`).join(";");
  const calls = redacted([[{ code: code([..."482913"]) }, "Welcome"]], { secrets: ["482913"] });
  expect(calls).toEqual([[{ code: code(Array(6).fill(MASK)) }, "Welcome"]]);
});

test("what the browser saw in a secret field is masked when it was typed in halves", () => {
  const typed = ["lamps", "open", "sesame"].map((text) => [{ ref: "e1", text }]);
  const calls = redacted(typed, { typedSecrets: ["opensesame"] });
  expect(calls.map(([{ text }]) => text)).toEqual(["lamps", MASK, MASK]);
});

test("a secret that is typed whole twice costs no call its result", () => {
  const typed = ["Wrong password", "Welcome"].map((result) => [{ text: "opensesame" }, result]);
  const calls = redacted(typed, { typedSecrets: ["opensesame"] });
  expect(calls.map(([, result]) => result)).toEqual(["Wrong password", "Welcome"]);
});

test("a lone cookie is masked in the result of the call that asked for it", () => {
  const [[, result]] = redacted([[{ code: "return document.cookie" }, "uid=a81f3c9e"]]);
  expect(result).toBe("uid=[redacted-1]");
});
