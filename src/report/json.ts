import type { Report } from "../analysis/compare/model.js";
import { escapeControls } from "../util/text.js";
import { comparisonText, describeComparisons } from "./words/comparison.js";
import { findingOf } from "./words/findings.js";
import { headlineOf } from "./words/headline.js";

export const REPORT = { format: "kernel-benchmarks/report", version: 1 } as const;

/** The report's figures, with its facts as plain text. docs/reports.md lists the fields. */
export function reportFields(report: Report): object {
  const { scoring, comparisons, warnings, diagnosis, ...figures } = report;
  const sentences = describeComparisons(report).map(comparisonText);
  return {
    ...REPORT,
    headline: headlineOf(report),
    ...figures,
    comparisons: comparisons.map((pair, index) => ({ ...pair, sentence: sentences[index] })),
    warnings: warnings.map(findingOf),
    diagnosis: diagnosis.map(findingOf),
  };
}

export function renderJson(report: Report): string {
  return `${escapeControls(JSON.stringify(reportFields(report), null, 2))}\n`;
}
