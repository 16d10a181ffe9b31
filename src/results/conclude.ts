/** From a run's records to all that is kept of it. No step's failure costs another step. */
import { buildReport, type Report } from "../analysis/compare/model.js";
import type { Extras } from "../options/table.js";
import { keepDurations } from "../plan/durations.js";
import { asRecorded } from "../records/scores.js";
import { publishRun } from "../report/braintrust/index.js";
import { messageOf } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { regressionOf, type Regression } from "./alarm.js";
import { carryHistory, historyOf, recordRun } from "./history.js";
import { localHistoryDir } from "../records/history.js";
import { type Trend } from "../analysis/history/trend.js";
import { judgeOwes } from "../records/verdicts.js";
import { judgeAgain, judgeNamed, settleVerdicts } from "../run/verdicts.js";
import type { StoredRun } from "../records/store.js";
import { writeReports } from "./reports.js";

/** Well inside a job's six hours, so that the steps after the judge still happen. */
const JUDGE_TIMEOUT_MS = 3 * 3_600_000;

export interface Link {
  title: string;
  url: string;
}

/** A conclusion as far as it has come. */
export interface Concluding {
  report: Report;
  trend?: Trend;
  links: Link[];
  braintrustUrl?: string;
  /** What could not be done. Each has been logged as a warning. */
  notes: string[];
}

export type Conclusion = StoredRun & Concluding & { regression: Regression };

export type Note = (message: string) => void;

/** The steps that differ between the CLI and the Action. One that is left out is skipped. */
export interface ConcludeHooks {
  /** Called before each step, in case the process is stopped during it. */
  show?(soFar: Concluding): void;
  /** Calls `record` with a folder of history entries, and keeps what it adds. */
  history?(record: (dir: string, url?: string) => void, note: Note): Promise<void> | void;
  /** Sends the run's folder to where people can open it. */
  share?(note: Note): Promise<Link[]>;
  track?(trend: Trend): Promise<Link[]>;
  /** Calls `keep`, which updates the file of durations on this machine. */
  durations?(keep: () => void): Promise<void> | void;
}

/** Concludes a run with its history and its durations in runs/. */
export function concludeLocally(
  host: Host,
  stored: StoredRun,
  extras: Extras,
): Promise<Conclusion> {
  return concludeRun(host, stored, extras, {
    history: (record) => record(historyOf(host, stored.dir)),
    durations: (keep) => keep(),
  });
}

/** Gets what the run is owed, and what the extras ask for beyond that. */
async function finishJudging(host: Host, stored: StoredRun, extras: Extras): Promise<void> {
  const { plan, run } = stored;
  const signal = AbortSignal.timeout(JUDGE_TIMEOUT_MS);
  if (!extras.judge && !extras.judgeModel) return settleVerdicts(host, stored, signal);
  await judgeAgain(host, stored, {
    model: judgeNamed(host, run, extras.judgeModel),
    sample: extras.judge ? undefined : (plan.scoring.judge?.sample ?? 0),
    signal,
  });
}

export async function concludeRun(
  host: Host,
  stored: StoredRun,
  extras: Extras,
  hooks: ConcludeHooks,
): Promise<Conclusion> {
  const { dir, plan, run } = stored;
  const { history, share, track, durations } = hooks;
  const done: Concluding = { report: buildReport(run), links: [], notes: [] };
  const note: Note = (message) => {
    host.log.warn(message);
    done.notes.push(message);
  };
  const step = async (failure: string, work: () => unknown): Promise<void> => {
    hooks.show?.(done);
    try {
      await work();
    } catch (error) {
      note(`${failure} ${messageOf(error)}`.trim());
    }
  };

  const wasCancelled = run.outcomes.at(-1)?.stopped?.reason === "cancelled";
  const isFinished = asRecorded(run).trials.every((trial) => trial.status === "graded");
  const isJudging = judgeOwes(run) || extras.judge || extras.judgeModel;
  if (isJudging && wasCancelled && !isFinished) {
    note("The run was cancelled, so the judge was not asked for the verdicts that it lacks.");
  } else if (isJudging || run.scoring.judge) {
    await step("The judge did not finish.", () => finishJudging(host, stored, extras));
    if (judgeOwes(run))
      note("The judge owes verdicts. A resume gets them, and runs no agent again.");
    done.report = buildReport(run);
  }
  const record = (historyDir: string, url?: string): void => {
    done.trend = recordRun(historyDir, run, done.report, url);
    if (historyDir !== localHistoryDir(host.cwd)) carryHistory(historyDir, plan, dir);
  };
  await step("The history was not kept.", () => history?.(record, note));
  await step("The report was not saved.", () => writeReports(dir, run, done.report, done.trend));
  await step("The report was not uploaded.", async () => {
    done.links.push(...((await share?.(note)) ?? []));
  });
  if (extras.publish) {
    await step("", async () => {
      const { url, experiments } = await publishRun(host, run);
      done.braintrustUrl = url;
      done.links.push(
        ...experiments.map(({ arm, url }) => ({ title: `${arm} in Braintrust`, url })),
      );
    });
  }
  await step("The tracking issue was not updated.", async () => {
    if (track && done.trend) done.links.push(...(await track(done.trend)));
  });
  await step("The trials' durations were not kept.", () =>
    durations?.(() => keepDurations(host, plan, run)),
  );
  return { ...stored, ...done, regression: regressionOf(done, extras) };
}
