import type { Report } from "../analysis/compare/model.js";

export const REPORT = { format: "kernel-benchmarks/report", version: 1 } as const;

/** The report for scripts. docs/reports.md lists the fields. */
export function renderJson(report: Report): string {
  const { scoring, ...figures } = report;
  const primaryScore = scoring.chosen ?? scoring.primaryScore;
  const { selfReported } = report.score;
  return `${JSON.stringify({ ...REPORT, primaryScore, selfReported, ...figures }, null, 2)}\n`;
}
