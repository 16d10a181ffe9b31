import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { validate } from "../../../src/util/validate.js";
import { ensurePages } from "../../../suites/miniwob/package.js";
import suite from "../../../suites/miniwob/suite.js";
import { bench } from "../../support/cli.js";
import { REPO, scratch, testHost } from "../../support/scratch.js";

const parse = (args: object) => validate(suite.args!, args, "b.toml");

test("lists its tasks, and why it skips some, without a download", async () => {
  const cache = scratch();
  const { stdout } = await bench(["list", "miniwob", "--json"], {
    env: { BENCH_CACHE_DIR: cache },
  });
  const { tasks, skipped } = JSON.parse(stdout);
  expect(tasks).toHaveLength(125);
  expect(tasks).toContainEqual(expect.objectContaining({ id: "click-button-1" }));
  expect(skipped).toHaveLength(8);
  expect(JSON.stringify(skipped)).toMatch(/hover-shape-1[^}]*never gives a reward/);
  expect(readdirSync(cache)).not.toContain("python");
});

test("each seed of a page is a task of one site, and no two tasks share an id", async () => {
  const tasks = await suite.tasks({ args: parse({ seeds: 3 }) } as never);
  const ids = tasks.filter(({ site }) => site === "click-tab").map(({ id }) => id);
  expect(ids).toEqual(["click-tab-1", "click-tab-2", "click-tab-3"]);
  expect(new Set(tasks.map(({ id }) => id)).size).toBe(tasks.length);
});

test.each([
  [{ seeds: 0 }, /seeds: must be 1 or more/],
  [{ seeds: 1.5 }, /seeds/],
  [{ seed: 2 }, /Did you mean "seeds"/],
  [{ pages: [] }, /pages: is empty/],
  [{ pages: ["click-buton"] }, /no page "click-buton". Did you mean "click-button"/],
])("refuses %j", (args, message) => expect(() => parse(args)).toThrow(message));

test("the two real arms get the same prompt, and the same page", async () => {
  const cwd = scratch();
  const flags = ["--tasks", "login-user-1", "--out", "out"];
  const { exitCode, stderr } = await bench(["prepare", "miniwob", ...flags], { cwd });
  expect(exitCode, stderr).toBe(0);
  for (const file of ["instruction.md", "workdir/.bench-task/miniwob.html"]) {
    const [first, second] = ["playwright", "devtools"].map((arm) =>
      readFileSync(`${cwd}/out/miniwob-codex-${arm}/login-user-1/steps/run/${file}`, "utf8"),
    );
    expect(first).toBe(second);
  }
});

test("a wheel with another hash is refused", async () => {
  const pin = readFileSync(`${REPO}/suites/miniwob/requirements.txt`, "utf8");
  const dir = scratch({ "requirements.txt": pin.replace(/(?<=sha256:)\w+/, "0".repeat(64)) });
  await expect(ensurePages(testHost(), dir)).rejects.toThrow(/hash mismatch/i);
});
