/** `bench judge`. The judge's SDKs load on first use. */
import { buildReport } from "../analysis/compare/model.js";
import { runFolder } from "../records/layout.js";
import { recordAgain } from "../results/history.js";
import { addJudgements } from "../results/judge.js";
import { openStoredRun } from "../results/open.js";
import { writeReports } from "../results/reports.js";
import type { Host } from "../util/host.js";

export interface Judged {
  summary: string;
  html: string;
  /** Judging again could settle more trials. */
  hadOutage: boolean;
}

/** Judges a finished run, and writes its reports again. */
export async function judgeStoredRun(host: Host, name: string, model?: string): Promise<Judged> {
  const { hadOutage } = await import("../judge/index.js");
  const { summarize } = await import("../report/markdown/judge.js");
  const stored = openStoredRun(host, name);
  const judgements = await addJudgements(host, stored, model);
  // A model that never answered has not replaced the verdicts on disk.
  const judged = openStoredRun(host, name);
  const report = buildReport(judged.run);
  await writeReports(judged.dir, judged.run, report, recordAgain(host, judged, report));
  return {
    summary: summarize(stored.run, judgements),
    html: runFolder(stored.dir).html,
    hadOutage: hadOutage(judgements),
  };
}
