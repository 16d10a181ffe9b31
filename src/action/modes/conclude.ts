/** Concludes a run into the step's summary, artifacts and outputs. */
import { concludeRun, type Conclusion, type ConcludeHooks } from "../../results/conclude.js";
import { renderMarkdown } from "../../report/markdown/index.js";
import { list } from "../../report/markdown/text.js";
import { shortfall, verdicts } from "../../report/prose.js";
import { clip } from "../../util/format.js";
import { uploadFolder } from "../artifacts/results.js";
import { withDurationsCache } from "../cache.js";
import type { Action } from "../context.js";
import type { Extras } from "../../options/table.js";
import { setReportOutputs } from "../outputs.js";
import { withHistoryBranch } from "../repository/history.js";
import type { StoredRun } from "../../records/store.js";
import { messageOf } from "../../util/errors.js";
import { collectForReport } from "../artifacts/collect.js";
import { extrasOf } from "../options.js";

/** GitHub drops a summary over 1 MiB. The rest is room for the notes. */
const MAX_REPORT_BYTES = 1_000_000;
const MAX_NOTE_CHARS = 1000;
const TO_FINISH = '"Re-run failed jobs" runs only trials that are missing or hit infra errors.';

/** Mode `aggregate`: the last job of a run, however the others ended. */
export async function aggregate(action: Action): Promise<void> {
  const extras = extrasOf(action);
  const stored = await collectForReport(action).catch((error: unknown) => {
    action.summary(`## No report\n\n${list([action.redact(messageOf(error))])}\n`);
    throw error;
  });
  await conclude(action, stored, extras);
}

export async function conclude(action: Action, stored: StoredRun, extras: Extras): Promise<void> {
  const { host } = action;
  const done = await concludeRun(host, stored, extras, hooksOf(action, stored, extras));
  const { report } = done;
  show(action, done);
  setReportOutputs(action, report);
  if (done.braintrustUrl) action.output("braintrust-url", done.braintrustUrl);
  for (const sentence of verdicts(report)) host.log.info(sentence);
  if (!report.complete) action.fail(`Incomplete run. ${shortfall(report)} ${TO_FINISH}`);
}

function hooksOf(action: Action, { plan }: StoredRun, extras: Extras): ConcludeHooks {
  const { host, attempt } = action;
  const { runId } = plan;
  const branch = extras.historyBranch;
  return {
    show: (soFar) => show(action, soFar),
    async history(record, note) {
      if (branch) await withHistoryBranch(action, { branch, runId, record, note });
    },
    share: (note) => uploadFolder(action, runId, note),
    async track(trend) {
      if (!extras.trackingIssue) return [];
      const url = await (await import("../repository/issue.js")).updateTrackingIssue(action, trend);
      return url ? [{ title: "Tracking issue", url }] : [];
    },
    durations: (keep) => withDurationsCache(host, { plan, attempt }, keep),
  };
}

function show(action: Action, { report, trend, links, notes }: Conclusion): void {
  const markdown = renderMarkdown(report, { maxBytes: MAX_REPORT_BYTES, links, trend });
  const undone = list(notes.map((note) => clip(action.redact(note), MAX_NOTE_CHARS)));
  action.summary(notes.length > 0 ? `${markdown}\n## Not done\n\n${undone}\n` : markdown);
}
