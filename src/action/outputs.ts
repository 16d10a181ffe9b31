import { renderJson } from "../report/json.js";
import type { Report } from "../analysis/compare/model.js";
import { verdicts } from "../report/prose.js";
import type { Action } from "./context.js";

/** Callers hand an output on in a variable, and Linux starts no program with one over 128 KiB. */
const MAX_REPORT_BYTES = 120_000;
/** What an oversized report goes without, in this order; then whatever is largest. */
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
  const sizeOf = (name: string): number => JSON.stringify(fields[name]).length;
  const others = Object.keys(fields).filter((name) => !DISPENSABLE.includes(name));
  for (const name of [...DISPENSABLE, ...others.sort((a, b) => sizeOf(b) - sizeOf(a))]) {
    if (Buffer.byteLength(text()) <= MAX_REPORT_BYTES) break;
    delete fields[name];
    omitted.push(name);
  }
  return text();
}
