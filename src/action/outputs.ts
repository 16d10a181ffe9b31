import { renderJson } from "../report/json.js";
import type { Report } from "../analysis/compare/model.js";
import { verdicts } from "../report/prose.js";
import type { Action } from "./context.js";

/** A job's outputs may take 1 MB together, counted as UTF-16. */
const MAX_REPORT_CHARS = 400_000;
/** What an oversized report goes without, in this order. */
const DISPENSABLE = ["settings", "tasks", "problems", "diagnosis", "warnings"];

export function setReportOutputs(action: Action, report: Report): void {
  action.output("verdict", verdicts(report).join("\n"));
  action.output("complete", String(report.complete));
  action.output("report", reportOutput(report));
}

/** The JSON report on one line. `omitted` names the fields that were left out to make it fit. */
export function reportOutput(report: Report): string {
  const fields = JSON.parse(renderJson(report)) as Record<string, unknown>;
  const omitted: string[] = [];
  const text = (): string => JSON.stringify({ ...fields, omitted });
  for (const name of DISPENSABLE) {
    if (text().length <= MAX_REPORT_CHARS) break;
    delete fields[name];
    omitted.push(name);
  }
  return text();
}
