/** Concludes a run into the step's summary, artifacts and outputs. */
import { concludeRun, type Concluding, type ConcludeHooks } from "../../results/conclude.js";
import { renderMarkdown } from "../../report/markdown/index.js";
import { list } from "../../report/markdown/text.js";
import { shortfall, verdicts } from "../../report/prose.js";
import { clip } from "../../util/format.js";
import { uploadFolder } from "../artifacts/results.js";
import { withDurationsCache } from "../cache.js";
import type { Action } from "../context.js";
import type { Extras } from "../../options/table.js";
import { setReportOutputs } from "../outputs.js";
import { alarmHooks } from "../repository/alarm.js";
import type { StoredRun } from "../../records/store.js";
import { BenchError } from "../../util/errors.js";
import { collectForReport } from "../artifacts/collect.js";
import { extrasOf } from "../options.js";

/** GitHub drops a summary over 1 MiB. The rest is room for the notes. */
const MAX_REPORT_BYTES = 1_000_000;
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
  const done = await concludeRun(host, stored, extras, hooksOf(action, stored, extras));
  const { report } = done;
  const { regressed, failures, warnings } = done.regression;
  show(action, done, failures);
  action.output("regressed", String(regressed));
  setReportOutputs(action, report);
  if (done.braintrustUrl) action.output("braintrust-url", done.braintrustUrl);
  for (const sentence of verdicts(report)) host.log.info(sentence);
  for (const warning of warnings) host.log.warn(warning);
  for (const failure of failures) action.fail(failure);
  if (!report.complete) action.fail(`Incomplete run. ${shortfall(report)} ${TO_FINISH}`);
}

function hooksOf(action: Action, { plan }: StoredRun, extras: Extras): ConcludeHooks {
  const { host, attempt } = action;
  const { runId } = plan;
  return {
    show: (soFar) => show(action, soFar),
    ...alarmHooks(action, { benchmark: plan.benchmark.name, runId }, extras),
    share: (note) => uploadFolder(action, runId, note),
    durations: (keep) => withDurationsCache(host, { plan, attempt }, keep),
  };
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
