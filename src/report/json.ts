import type { Report } from "../analysis/compare/model.js";
import { escapeControls } from "../util/text.js";
import { comparisonText, describeComparisons } from "./words/comparison.js";
import { findingOf, type Finding } from "./words/findings.js";
import { headlineOf } from "./words/headline.js";

export const REPORT = { format: "kernel-benchmarks/report", version: 1 } as const;

type ReportFields<R extends Report> = typeof REPORT &
  Omit<R, "scoring" | "comparisons" | "warnings" | "diagnosis"> & {
    headline: string;
    comparisons: (Report["comparisons"][number] & { sentence: string })[];
    warnings: Finding<string>[];
    diagnosis: Finding<string>[];
  };

/** The report's figures, with its facts as plain text. docs/reports.md lists the fields. */
export function reportFields<R extends Report>(report: R): ReportFields<R> {
  const { scoring, comparisons, warnings, diagnosis, ...figures } = report;
  const sentences = describeComparisons(report).map(comparisonText);
  return {
    ...REPORT,
    headline: headlineOf(report),
    ...figures,
    comparisons: comparisons.map((pair, index) => ({
      ...pair,
      sentence: sentences[index]!,
    })),
    warnings: warnings.map(findingOf),
    diagnosis: diagnosis.map(findingOf),
  };
}

export function renderJson(report: Report): string {
  return `${escapeControls(JSON.stringify(reportFields(report), null, 2))}\n`;
}
