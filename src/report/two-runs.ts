import type { RunsReport } from "../analysis/across/model.js";
import type { Report } from "../analysis/compare/model.js";

export function isAcrossRuns(report: Report): report is RunsReport {
  return report.runs !== undefined;
}
