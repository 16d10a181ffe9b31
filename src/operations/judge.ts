/** `bench judge`. The judge's SDKs load on first use. */
import { buildReport } from "../analysis/compare/model.js";
import { NO_REPLY } from "../formats/judgements.js";
import type { RunRequest } from "../formats/request.js";
import type { JudgeModel } from "../formats/scoring.js";
import { writtenJudge } from "../plan/judge.js";
import { runFolder } from "../records/layout.js";
import { withLock } from "../records/lock.js";
import { openRunFolder, type StoredRun } from "../records/store.js";
import { comparisonsOwed } from "../records/verdicts.js";
import { reportFields } from "../report/json.js";
import { judgeText } from "../report/judge.js";
import { recordAgain } from "../results/history.js";
import { openStoredRun } from "../results/open.js";
import { writeReports } from "../results/reports.js";
import { benchmarkOf, budgetOf } from "../driver/today.js";
import { judgeAgain, judgeNamed } from "../run/verdicts.js";
import { InputError } from "../util/errors.js";
import type { Host } from "../util/host.js";

export interface JudgeCommand extends Partial<JudgeModel>, Pick<RunRequest, "maxCostUsd"> {
  /** How many of the trials that checks decide are judged. Default: all. */
  sample?: number;
}

export interface Judged {
  summary: string;
  /** The run's report as it now stands, for scripts. */
  fields: object;
  html: string;
  /** Judging again could settle more trials. */
  hadOutage: boolean;
}

/** Judges a finished run, and writes its reports again. Without the lock, two would lose verdicts. */
export function judgeStoredRun(
  host: Host,
  name: string,
  command: JudgeCommand = {},
): Promise<Judged> {
  const { dir, plan } = openStoredRun(host, name);
  return withLock(dir, plan.runId, () => judgeFolder(host, dir, command));
}

async function judgeFolder(host: Host, dir: string, command: JudgeCommand): Promise<Judged> {
  const stored = openRunFolder(dir);
  const model = modelFor(host, stored, command);
  const budgetUsd = budgetOf(host, stored.plan, command);
  const judgements = await judgeAgain(host, stored, { model, sample: command.sample, budgetUsd });
  // A model that never answered has not replaced the verdicts on disk.
  const judged = openRunFolder(dir);
  const report = buildReport(judged.run);
  await writeReports(dir, judged.run, report, recordAgain(host, judged, report));
  return {
    summary: judgeText(stored.run, judgements),
    fields: reportFields(report),
    html: runFolder(dir).html,
    hadOutage:
      Object.values(judgements.verdicts).some(({ key }) => key === NO_REPLY) ||
      comparisonsOwed(judged.run).length > 0,
  };
}

/** The flags, then the benchmark's `[judge]` as it is today, then the run's own judge. */
function modelFor(host: Host, { plan, run }: StoredRun, command: JudgeCommand): JudgeModel {
  const { model, baseUrl, apiKeyEnv } = command;
  if (apiKeyEnv && !baseUrl) throw new InputError("--api-key-env: needs --base-url. Add it.");
  if (baseUrl) {
    if (!/^https?:\/\/[^\s@]+$/.test(baseUrl) || !URL.canParse(baseUrl)) {
      throw new InputError("--base-url: must be an address that starts with http, with no login.");
    }
    if (!model) throw new InputError("--base-url: needs --model. Name one that it serves.");
    return { model, baseUrl, apiKeyEnv };
  }
  const benchmark = benchmarkOf(host, plan);
  const written = benchmark && writtenJudge(benchmark);
  if (!written) return judgeNamed(host, run, model);
  // One that was chosen for this run by a flag stays, until the file names another than it did.
  const last = run.judgements?.model;
  const wasOverruled =
    last && last !== written.model && written.model === plan.scoring.judge?.model;
  const isMeant = model ? model === written.model : !wasOverruled;
  return isMeant ? written : judgeNamed(host, run, model);
}
