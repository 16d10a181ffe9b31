import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { z } from "zod";
import { readText, readToml } from "../../src/util/files.js";
import { REPO, scratch } from "../support/scratch.js";

const LONG = "x".repeat(200_000);

it.each([
  [`a = "${LONG}" oops`, /line 1: Invalid TOML.*column 2000\d\d:\n\n…x+" oops$/],
  [`a = "${LONG}"\nb = oops`, /line 2: Invalid TOML.*\n\nb = oops$/],
  [`${LONG} = 1`, /unknown key "x+…"/],
  [`a = "${LONG}"`, /a cannot be "x+…"/],
  [`a = ${"[".repeat(200_000)}`, /line 1: Invalid TOML/],
])("tells of a fault on a very long line briefly (%#)", (text, message) => {
  const file = join(scratch({ "a.toml": text }), "a.toml");
  const read = () => readToml(file, z.strictObject({ a: z.enum(["yes"]).optional() }));
  expect(read).toThrow(message);
  expect(read).toThrow(/^[^]{0,500}$/);
});

it.each(["a\u00a0= 1", "a =\u00a01", "\u3000a = 1"])("names the special space in %j", (text) => {
  const file = join(scratch({ "a.toml": text }), "a.toml");
  expect(() => readToml(file, z.unknown())).toThrow("line 1: has a no-break or other special");
});

it("takes a write that is cut short for an error, and leaves the old file whole", () => {
  const dir = scratch({ "plan.json": "old" });
  const script = `import { writeAtomic } from "${REPO}/src/util/files.ts";
    writeAtomic("${dir}/plan.json", "new".repeat(2_000_000));`;
  const { status, stderr } = spawnSync(
    "/bin/bash",
    [
      "-c",
      'ulimit -f 2000; exec "$0" --import tsx --input-type module -e "$1"',
      process.execPath,
      script,
    ],
    { cwd: REPO, env: { TSX_DISABLE_CACHE: "1" }, encoding: "utf8" },
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining("plan.json: cannot be written")]);
  expect(readdirSync(dir)).toEqual(["plan.json"]);
  expect(readFileSync(join(dir, "plan.json"), "utf8")).toBe("old");
});

const MARKED = "\ufeffcafé\r\n日本\r\n";

it.each([
  ["UTF-8", Buffer.from(MARKED)],
  ["UTF-16LE", Buffer.from(MARKED, "utf16le")],
  ["UTF-16BE", Buffer.from(MARKED, "utf16le").swap16()],
])("reads %s with a byte-order mark and CRLF", (_, bytes) => {
  expect(readText(join(scratch({ a: bytes }), "a"))).toBe("café\n日本\n");
});

it("refuses text that it would misread, but not a replacement character that is meant", () => {
  const dir = scratch({ latin: Buffer.from("café", "latin1"), meant: "caf\ufffd" });
  expect(() => readText(join(dir, "latin"))).toThrow(/latin: is not valid UTF-8. Save it again/);
  expect(readText(join(dir, "meant"))).toBe("caf\ufffd");
});
