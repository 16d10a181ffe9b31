import type { Report } from "../analysis/compare/model.js";
import { escapeControls } from "../util/text.js";

export const REPORT = { format: "kernel-benchmarks/report", version: 1 } as const;

/** The report for scripts. docs/reports.md lists the fields. */
export function renderJson(report: Report): string {
  const { scoring, ...figures } = report;
  return `${escapeControls(JSON.stringify({ ...REPORT, ...figures }, null, 2))}\n`;
}
