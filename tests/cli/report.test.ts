import { expect, test } from "vitest";
import { writeRecord } from "../../src/records/store.js";
import { aPlan, aRecord } from "../support/builders.js";
import { bench } from "../support/cli.js";
import { scratch, writeFiles } from "../support/scratch.js";
import { unpacked } from "../support/unpack.js";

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
  expect(html.stdout).toMatch(/^<!doctype html>[^]*<\/html>$/);
  expect(unpacked(html.stdout)).toContain("Find the cheapest lamp");
  expect(csv.stdout.split("\n")).toHaveLength(3);
  expect(unknown).toMatchObject({
    exitCode: 2,
    stdout: "",
    stderr: expect.stringContaining("csv"),
  });
});

test("commands print JSON alone under --json, and a report counts earlier looks at the test split", async () => {
  const cwd = scratch();
  const runs = [
    { id: "run-1", split: "test", ran: true },
    { id: "run-2", split: "train", ran: true },
    { id: "run-3", split: "test", ran: false },
    { id: "run-4", split: "test", ran: true },
    { id: "run-5", split: "test", ran: true },
  ];
  runs.forEach(({ id, split, ran }, index) => {
    const record = aRecord({ runId: id });
    const plan = aPlan([record], { runId: id, createdAt: `2026-01-0${index + 1}T10:00:00.000Z` });
    const tasks = plan.tasks.map((task) => ({ ...task, split, score: "checked" }));
    const scoring = { ...plan.scoring, selfReported: true };
    writeFiles(cwd, { [`runs/${id}/plan.json`]: JSON.stringify({ ...plan, tasks, scoring }) });
    if (ran) writeRecord(`${cwd}/runs/${id}/records`, record);
  });
  const json = async (...args: string[]) =>
    JSON.parse((await bench([...args, "--json"], { cwd })).stdout);
  expect(await json("conclude", "run-4")).toMatchObject({ complete: true, earlierTestRuns: 1 });
  expect(await json("show", "run-4", "task-1")).toMatchObject({ outcome: "success" });
  // With no result yet, the plan says which score will decide.
  expect(await json("report", "run-3")).toMatchObject({ score: { name: "checked" } });
  expect(await bench(["report", "run-4", "--json", "--format", "csv"], { cwd })).toMatchObject({
    exitCode: 2,
    stdout: "",
  });
});
