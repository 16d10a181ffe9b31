/** One trial of a stored run, as data and as text. */
import { existsSync } from "node:fs";
import { rawTrialDir } from "../records/attachments.js";
import { runFolder } from "../records/layout.js";
import { pickTrial, type TrialChoice } from "../records/pick.js";
import { trialText } from "../report/trial-text.js";
import { trialModel } from "../report/trial.js";
import type { Host } from "../util/host.js";
import { inert } from "../util/text.js";
import { openStoredRun } from "../results/open.js";

export function showTrial(
  host: Host,
  request: TrialChoice & { run: string; full?: boolean },
): { fields: object; text: string } {
  const { dir, run } = openStoredRun(host, request.run);
  const trial = pickTrial(run, request);
  const { html } = runFolder(dir);
  const files = {
    record: trial.record && run.fileOf?.(trial.record.id),
    report: existsSync(html) ? html : null,
    "Harbor's files, not redacted": trial.record && rawTrialDir(dir, trial.record),
  };
  const { record = null, report } = files;
  return {
    fields: { ...trialModel(run, trial), files: { record, report } },
    text: inert(trialText(run, trial, { files, full: request.full })),
  };
}
