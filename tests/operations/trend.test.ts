import { readFileSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_SCORING } from "../../src/formats/scoring.js";
import { exportRecords } from "../../src/operations/export.js";
import { judgeStoredRun } from "../../src/operations/judge.js";
import { reportRun } from "../../src/operations/report.js";
import { concludeStoredRun } from "../../src/operations/conclude.js";
import { writeRecord } from "../../src/records/store.js";
import { aPlan } from "../support/builders.js";
import { serveModel } from "../support/model.js";
import { scratch, testHost, writeFiles } from "../support/scratch.js";
import { pair } from "../support/uploaded-run.js";
import { unpacked } from "../support/unpack.js";

test("a run's page keeps its trend when printed again, judged, or exported", async () => {
  const model = await serveModel(() => ({}));
  onTestFinished(model.close);
  const host = testHost(scratch(), model.env);
  const scoring = { ...DEFAULT_SCORING, answer: { note: "claim.json", field: "text" } };
  for (const [index, runId] of ["run-earlier", "run-middle", "run-later"].entries()) {
    const records = pair("a", { runId });
    const plan = aPlan(records, {
      runId,
      scoring,
      createdAt: `2026-01-0${5 + index}T00:00:00.000Z`,
    });
    writeFiles(host.cwd, { [`runs/${runId}/plan.json`]: JSON.stringify(plan) });
    for (const record of records) writeRecord(`${host.cwd}/runs/${runId}/records`, record);
    await concludeStoredRun(host, [runId], {});
  }
  const runsIn = (html: string) =>
    ["run-earlier", "run-later"].filter((id) => unpacked(html).includes(id));

  expect(runsIn(await reportRun(host, { run: "run-middle", format: "html" }))).toEqual([
    "run-earlier",
  ]);
  const { html } = await judgeStoredRun(host, "run-middle");
  expect(runsIn(readFileSync(html, "utf8"))).toEqual(["run-earlier"]);
  await exportRecords(host, { run: "run-middle", out: "copy" });
  rmSync(`${host.cwd}/runs`, { recursive: true });
  expect(runsIn(await reportRun(host, { run: "copy", format: "html" }))).toEqual(["run-earlier"]);
});
