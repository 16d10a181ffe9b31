import { expect, test } from "vitest";
import { writeRecord } from "../../src/records/store.js";
import { aPlan, aRecord } from "../support/builders.js";
import { bench } from "../support/cli.js";
import { scratch } from "../support/scratch.js";

test("bench report --score decides by another score, and refuses one that no trial has", async () => {
  const record = aRecord({ rewards: { reward: 1, strict: 0 } });
  const cwd = scratch({ "runs/run-1/plan.json": JSON.stringify(aPlan([record])) });
  writeRecord(`${cwd}/runs/run-1/records`, record);
  const [strict, unknown] = await Promise.all(
    ["strict", "strikt"].map((score) =>
      bench(["report", "run-1", "--format", "json", "--score", score], { cwd }),
    ),
  );
  expect(JSON.parse(strict.stdout)).toMatchObject({
    score: { name: "strict" },
    arms: [{ success: 0 }],
  });
  expect(unknown).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('"strict"') });
});

test("bench report prints an incomplete run in every format, and exits 0", async () => {
  const records = ["a", "b"].map((arm) => aRecord({ arm }));
  const cwd = scratch({
    "runs/run-1/plan.json": JSON.stringify(aPlan(records)),
    "runs/run-1/records/cut.json": '{"format":',
  });
  writeRecord(`${cwd}/runs/run-1/records`, records[0]);
  const [markdown, json, html, csv, unknown] = await Promise.all(
    ["markdown", "json", "html", "csv", "pdf"].map((format) =>
      bench(["report", "run-1", "--format", format], { cwd }),
    ),
  );
  expect([markdown, json, html, csv].map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0]);
  expect(markdown.stdout).toMatch(/Incomplete run[^]*cut\.json \(damaged\)/);
  expect(JSON.parse(json.stdout).arms).toMatchObject([{ success: 1 }, { trials: 1, notRun: 1 }]);
  expect(html.stdout).toMatch(/^<!doctype html>[^]*Find the cheapest lamp[^]*<\/html>$/);
  expect(csv.stdout.split("\n")).toHaveLength(3);
  expect(unknown).toMatchObject({
    exitCode: 2,
    stdout: "",
    stderr: expect.stringContaining("csv"),
  });
});
