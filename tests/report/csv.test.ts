import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { renderCsv } from "../../src/report/csv.js";
import { aRecord, aRun } from "../support/builders.js";

const read = (csv: string) => parse<Record<string, string>>(csv, { columns: true });

test("has a row per planned trial, with unknown figures left empty", () => {
  const rows = read(
    renderCsv(
      aRun([
        aRecord({ score: 0, rewards: { reward: 0, delta: -2 } }),
        aRecord({ arm: "b", task: "task-2", status: "infra" }),
      ]),
    ),
  );
  expect(rows.map((row) => [row.status, row.success, row.cost_usd, row["reward:delta"]])).toEqual([
    ["graded", "0", "0.05", "-2"],
    ["not_run", "", "", ""],
    ["not_run", "", "", ""],
    ["infra", "", "", ""],
  ]);
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "＝1", 'a",\n=1', "a;=1"])(
  "keeps %j from running as a formula",
  (message) => {
    const csv = renderCsv(aRun([aRecord({ error: { type: "Error", message, kind: null } })]));
    expect(csv.trimEnd().split("\n")).toHaveLength(2);
    expect(read(csv)[0].error_message).not.toMatch(/(^|;)\s*[=+\-@＝]/);
    expect(read(csv)[0].error_message).toContain("1");
  },
);
