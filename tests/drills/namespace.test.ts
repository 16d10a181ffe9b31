import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { serve } from "../support/http.js";
import { inNamespace } from "../support/namespace.js";
import { scratch, testEnv } from "../support/scratch.js";

test("a command in a namespace reaches loopback, and leaves only what it wrote in cwd", async () => {
  const site = await serve(() => ({ body: "hello" }));
  const [cwd, elsewhere] = [scratch(), scratch({ "old.txt": "old" })];
  const fixed = `/${randomUUID()}`;
  const script = `sleep 600 & rm ${elsewhere}/old.txt; cat ${fixed} > kept.txt; exit 7`;
  const before = `curl -s ${site.url} > ${fixed}`;

  const result = await inNamespace(["bash", "-c", script], { env: testEnv(), cwd, before });
  await site.close();

  expect(result).toMatchObject({ exitCode: 7, stderr: "" });
  expect(readFileSync(`${cwd}/kept.txt`, "utf8")).toBe("hello");
  expect(existsSync(fixed)).toBe(false);
  expect(existsSync(`${elsewhere}/old.txt`)).toBe(true);
});
