/** Concludes a run into the step's summary, artifacts and outputs. */
import { concludeRun, type Conclusion, type ConcludeHooks } from "../../results/conclude.js";
import type { Plan } from "../../formats/plan.js";
import { runLayout } from "../../records/layout.js";
import type { OpenedRun } from "../../records/run.js";
import { renderMarkdown } from "../../report/markdown/index.js";
import { list } from "../../report/markdown/text.js";
import { shortfall, verdicts } from "../../report/prose.js";
import { clip } from "../../util/format.js";
import { restoreJudgements } from "../artifacts/judgements.js";
import { uploadFolder } from "../artifacts/results.js";
import { withDurationsCache } from "../cache.js";
import type { Action } from "../context.js";
import type { Extras } from "../../options/table.js";
import { setReportOutputs } from "../outputs.js";
import { withHistoryBranch } from "../repository/history.js";

/** GitHub drops a summary over 1 MiB. The rest is room for the notes. */
const MAX_REPORT_BYTES = 1_000_000;
const MAX_NOTE_CHARS = 1000;

interface Ending {
  plan: Plan;
  run: OpenedRun;
  extras: Extras;
  /** Tells the user how to complete the run. */
  toFinish: string;
}

export async function conclude(action: Action, ending: Ending): Promise<void> {
  const { host } = action;
  const { plan, run, extras } = ending;
  const { dir } = runLayout(host.cwd, plan.runId);
  const done = await concludeRun(host, { dir, plan, run }, extras, hooksOf(action, ending));
  const { report } = done;
  show(action, done);
  setReportOutputs(action, report);
  if (done.braintrustUrl) action.output("braintrust-url", done.braintrustUrl);
  for (const sentence of verdicts(report)) host.log.info(sentence);
  if (!report.complete) action.fail(`Incomplete run. ${shortfall(report)} ${ending.toFinish}`);
}

function hooksOf(action: Action, { plan, extras }: Ending): ConcludeHooks {
  const { host, attempt } = action;
  const { runId } = plan;
  const branch = extras.historyBranch;
  return {
    show: (soFar) => show(action, soFar),
    restoreJudgements: (file) => restoreJudgements(host, runId, file),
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
