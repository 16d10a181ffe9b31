import { expect, test } from "vitest";
import { bench } from "../support/cli.js";
import { aResult, asFiles, at } from "../support/harbor-output.js";
import { scratch } from "../support/scratch.js";

/** A Harbor job directory in which every trial succeeds, after one call of a site tool. */
function jobDir(trials: number, ok: boolean) {
  const outcome = ok ? "completed" : "error: the button is gone";
  const call = { event: "call", namespace: "shop.test", tool: "search", ok, outcome, at: at(30) };
  const files = Array.from({ length: trials }, (_, index) =>
    asFiles(
      {
        "result.json": aResult({ trial_name: `lamp__${index}` }),
        "agent/site-tools.jsonl": [{ ...call, durationMs: 5 }],
      },
      `lamp__${index}`,
    ),
  );
  return scratch(Object.assign({}, ...files));
}

const gate = (head: string, ...flags: string[]) =>
  bench(["gate", "--base", jobDir(10, true), "--head", head, ...flags]);

test("a pass exits 0", async () => {
  const { exitCode, stdout } = await gate(jobDir(10, true));
  expect(stdout).toMatch(/^Gate passed/);
  expect(exitCode).toBe(0);
});

test("a broken changed tool exits 1, with its failing calls", async () => {
  const flags = ["--tools", "shop.test/search", "--format", "json"];
  const { exitCode, stdout } = await gate(jobDir(10, false), ...flags);
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: "fail",
    regressions: [{ test: "tool", subject: "shop.test/search" }],
    measured: { failures: [{ error: "error: the button is gone", count: 10 }] },
  });
  expect(exitCode).toBe(1);
});

test("too few trials exit 3, and a missing folder 2", async () => {
  expect((await gate(jobDir(3, true))).exitCode).toBe(3);
  const missing = await gate("nowhere");
  expect(missing.stderr).toContain("nowhere");
  expect(missing.exitCode).toBe(2);
});

test("--tools that match nothing exit 2 with the nearest name, and one match is enough", async () => {
  const typo = await gate(jobDir(10, false), "--tools", "shop.test/serach");
  expect(typo).toMatchObject({ exitCode: 2, stdout: "" });
  expect(typo.stderr).toContain('Did you mean "shop.test/search"?');
  expect((await gate(jobDir(10, false), "--tools", "k/x,shop.test/search")).exitCode).toBe(1);
});

test.each([
  [["demo", "--arm", "demo-wide"], "with --arm and --base-ref"],
  [["demo", "--arm", "demo-wide", "--base-ref", "main"], "is no git repository"],
  [["latest", "--max-cost", "3"], '--max-cost: does not go with "bench gate RUN"'],
  [["latest", "--margin", "0.1"], "write 10 for a tenth"],
  [["latest", "--margin", "ten"], "must be a percentage"],
])("bench gate %j exits 2 and says what to do", async (args, advice) => {
  const { exitCode, stderr } = await bench(["gate", ...args]);
  expect(stderr).toContain(advice);
  expect(exitCode).toBe(2);
});
