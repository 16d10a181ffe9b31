/** Concludes a run into the step's summary, artifacts and outputs. */
import type { Report } from "../../analysis/compare/model.js";
import { renderJson } from "../../report/json.js";
import { concludeRun, type Concluding } from "../../results/conclude.js";
import { renderMarkdown } from "../../report/run.js";
import { list } from "../../report/markdown.js";
import { resultSentences, shortfall } from "../../report/prose.js";
import { clip } from "../../util/format.js";
import { uploadFolder } from "../artifacts/results.js";
import { withDurationsCache } from "../cache.js";
import type { Action } from "../context.js";
import type { Extras } from "../../options/table.js";
import { alarmHooks } from "../repository/alarm.js";
import type { StoredRun } from "../../records/store.js";
import { BenchError } from "../../util/errors.js";
import { collectForReport } from "../artifacts/collect.js";
import { extrasOf } from "../options.js";

/** GitHub drops a summary over 1 MiB. The rest is room for the notes. */
const MAX_REPORT_BYTES = 1_000_000;
/** Callers hand an output on in a variable, and Linux starts no program with one over 128 KiB. */
const MAX_OUTPUT_BYTES = 120_000;
/** What an oversized report goes without, in this order; then whatever is largest. */
const DISPENSABLE = ["settings", "tasks", "problems", "diagnosis", "warnings"];
const MAX_NOTE_CHARS = 1000;
const MAX_FAILURES = 10;
const TO_FINISH = '"Re-run failed jobs" runs only trials that are missing or hit infra errors.';

/** Mode `aggregate`: the last job of a run, however the others ended. */
export async function aggregate(action: Action): Promise<void> {
  const extras = extrasOf(action);
  if (action.input("benchmark") && !action.input("run-id"))
    throw new BenchError("The run died while it was planned. The job that planned it says why.");
  await conclude(action, await collectForReport(action), extras);
}

export async function conclude(action: Action, stored: StoredRun, extras: Extras): Promise<void> {
  const { host } = action;
  const { plan } = stored;
  const done = await concludeRun(host, stored, extras, {
    show: (soFar) => show(action, soFar),
    ...alarmHooks(action, { benchmark: plan.benchmark.name, runId: plan.runId }, extras),
    share: (note) => uploadFolder(action, plan.runId, note),
    durations: (keep) => withDurationsCache(action, plan, keep),
  });
  const { report } = done;
  const { regressed, failures, warnings } = done.regression;
  show(action, done, failures);
  action.output("regressed", String(regressed));
  action.output("verdict", resultSentences(report).join("\n"));
  action.output("complete", String(report.complete));
  action.output("report", reportOutput(report));
  if (done.braintrustUrl) action.output("braintrust-url", done.braintrustUrl);
  for (const sentence of resultSentences(report)) host.log.info(sentence);
  for (const warning of warnings) host.log.warn(warning);
  for (const failure of failures) action.fail(failure);
  if (!report.complete) action.fail(`Incomplete run. ${shortfall(report)} ${TO_FINISH}`);
}

/** The JSON report on one line. `omitted` names the fields that were left out to make it fit. */
export function reportOutput(report: Report): string {
  const fields = JSON.parse(renderJson(report)) as Record<string, unknown>;
  const omitted: string[] = [];
  const text = (): string => JSON.stringify({ ...fields, omitted });
  const sizeOf = (name: string): number => JSON.stringify(fields[name]).length;
  const others = Object.keys(fields).filter((name) => !DISPENSABLE.includes(name));
  for (const name of [...DISPENSABLE, ...others.sort((a, b) => sizeOf(b) - sizeOf(a))]) {
    if (Buffer.byteLength(text()) <= MAX_OUTPUT_BYTES) break;
    delete fields[name];
    omitted.push(name);
  }
  return text();
}

function show(
  action: Action,
  { report, trend, links, notes }: Concluding,
  failures: string[] = [],
): void {
  const markdown = renderMarkdown(report, { maxBytes: MAX_REPORT_BYTES, links, trend });
  const undone = list(notes.map((note) => clip(action.redact(note), MAX_NOTE_CHARS)));
  const why = list(failures.slice(0, MAX_FAILURES).map((text) => clip(text, MAX_NOTE_CHARS)));
  const parts = [
    why && `## Why this job failed\n\n${why}\n`,
    markdown,
    undone && `## Not done\n\n${undone}\n`,
  ];
  action.summary(parts.filter(Boolean).join("\n"));
}
