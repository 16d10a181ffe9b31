/** Reports with their facts in words, as the JSON has them. */
import type { TwoRuns } from "../../src/analysis/across/join.js";
import { compareRuns } from "../../src/analysis/across/model.js";
import { buildReport } from "../../src/analysis/compare/model.js";
import type { Run } from "../../src/records/run.js";
import { reportFields } from "../../src/report/json.js";

export function wordedReport(run: Run) {
  return reportFields(buildReport(run));
}

export function wordedRuns(runs: TwoRuns) {
  return reportFields(compareRuns(runs).report);
}
