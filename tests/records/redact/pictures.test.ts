import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { DEFAULT_SCORING } from "../../../src/formats/scoring.js";
import { withoutPictures } from "../../../src/records/redact/pictures.js";
import { redactRecord } from "../../../src/records/redact/record.js";
import { aCall, aDetail, aRecord, aTurn } from "../../support/builders.js";

const noise = (length: number) => createHash("shake256", { outputLength: length }).digest();
const file = (start: string, length = 3000) =>
  Buffer.concat([Buffer.from(start, "hex"), noise(length)]);
const PNG = file("89504e470d0a1a0a");
const JPEG = file("ffd8ffe000104a464946");
const base64 = PNG.toString("base64");
const wrapped = base64.replace(/.{76}/g, "$&\n");
const block = { type: "image", source: { type: "base64", data: base64 } };

it.each([
  [
    "a data URL",
    `<img src="data:image/png;base64,${base64}">`,
    '<img src="data:image/png;base64,[image]">',
  ],
  [
    "a drawing",
    `data:image/svg+xml;base64,${"PHN2".repeat(30)} ok`,
    "data:image/svg+xml;base64,[image] ok",
  ],
  ["a small one", `got ${file("89504e470d0a1a0a", 60).toString("base64")}.`, "got [image]."],
  ["a GIF", file("474946383961").toString("base64"), "[image]"],
  ["a WebP", file("524946461234000057454250").toString("base64"), "[image]"],
  ["wrapped lines", `Output:\n${wrapped}\nDone in 3 s`, "Output:\n[image]\nDone in 3 s"],
  ["wrapped lines in JSON", JSON.stringify(`${wrapped}\nDone`), '"[image]\\nDone"'],
  ["escaped slashes", `"${JPEG.toString("base64").replaceAll("/", "\\/")}"`, '"[image]"'],
  ["a query", `?shot=${encodeURIComponent(JPEG.toString("base64"))}&n=1`, "?shot=[image]&n=1"],
  ["base64url", JPEG.toString("base64url"), "[image]"],
  ["hex", `0x${PNG.toString("hex")}`, "0x[image]"],
  ["a Buffer's JSON", JSON.stringify(JPEG), '{"type":"Buffer","data":[[image]]}'],
  ["a Uint8Array's JSON", JSON.stringify(new Uint8Array(PNG)), '{"0":[image]}'],
  [
    "one cut in the middle",
    `${base64.slice(0, 1500)}…900 tokens truncated…${base64.slice(-1500)}`,
    "[image]…900 tokens truncated…[1500 encoded characters left out]",
  ],
])("takes out %s", (_name, text, left) => {
  expect(withoutPictures(text)).toBe(left);
});

it("leaves JSON inside JSON whole around the picture", () => {
  const left = JSON.parse(JSON.parse(withoutPictures(JSON.stringify(JSON.stringify([block])))));
  expect(left).toEqual([{ type: "image", source: { type: "base64", data: "[image]" } }]);
});

it.each([
  `https://example.com/travel?tfs=${noise(300).toString("base64url")}&hl=en`,
  Array.from({ length: 200 }, (_, index) => `src/Components/folder-${index}`).join("\n"),
  Array.from({ length: 40 }, (_, index) => noise(32 + index).toString("hex")).join("\n"),
  "-".repeat(5000),
  "rgb(255, 216, 255) and rgb(137, 80, 78)",
])("leaves text that is no picture (%#)", (text) => {
  expect(withoutPictures(text)).toBe(text);
});

it("leaves no picture anywhere in a record, even one of megabytes", () => {
  const large = `Script completed\n${file("89504e470d0a1a0a", 3 << 20).toString("base64")}`;
  const call = aCall({ arguments: JSON.stringify({ upload: base64 }), result: large });
  const detail = aDetail({
    calls: [aTurn({ message: JSON.stringify(block), observation: base64 }), call],
    answer: base64,
    notes: { "seen.json": { shot: base64 } },
    serverLogs: [{ server: "s", stderr: `sent ${base64}` }],
  });
  const record = redactRecord(aRecord({ detail }), { secrets: [], scoring: DEFAULT_SCORING });
  expect(record.detail.calls[1]).toMatchObject({
    arguments: '{"upload":"[image]"}',
    result: "Script completed\n[image]",
  });
  expect(JSON.stringify(record)).not.toMatch(/[\w+/]{40}/);
});
