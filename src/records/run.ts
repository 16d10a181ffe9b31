/** A run's results with every trial accounted for: what reports, the gate and publishing read. */
import type { Plan } from "../formats/plan.js";
import type { Judgements } from "../formats/judgements.js";
import type { ShardOutcome } from "../formats/outcome.js";
import type { TrialDetail, TrialRecord, TrialSummary } from "../formats/record.js";
import type { Scoring } from "../formats/scoring.js";
import type { Picture } from "./attachments.js";
import { sum } from "../stats/summary.js";
import { ASSUMED_USD, UnpricedTries } from "./unpriced.js";

export interface Trial {
  arm: string;
  task: string;
  attempt: number;
  site: string | null;
  status: TrialSummary["status"] | "not_run";
  /** The try that counts: the first that was not an infra error, else the last. Null if not run. */
  record: TrialSummary | null;
  /** Its other tries, oldest first. They count toward cost alone. */
  retried: TrialSummary[];
  /** It is ungraded only for want of the judge's verdict, and may be a success or a failure. */
  undecided?: true;
}

export type TrialId = Pick<Trial, "arm" | "task" | "attempt">;

export function trialKey({ arm, task, attempt }: TrialId): string {
  return `${arm} ${task} ${attempt}`;
}

/** One try, and the file or folder that it was read from. */
export interface Try {
  summary: TrialSummary;
  path: string;
}

/** A file or artifact that could not be used. Both fields are redacted. */
export interface Problem {
  source: string;
  kind: "missing" | "damaged" | "stale";
  reason: string;
  /** Set when the source belongs to one arm, as in a job directory. */
  arm?: string;
  /** How many of that arm's trials it stands for. Their tasks are unknown, so `Run.trials` lacks them. */
  trials?: number;
}

export interface Run {
  /** Null for bare job directories. */
  plan: Plan | null;
  arms: string[];
  comparisons: { baseline: string; treatment: string }[];
  scoring: Scoring;
  /** Each once, sorted by task, attempt and the order of `arms`. */
  trials: Trial[];
  /** The trials as recorded, when `trials` are under a chosen score or the judge's. See scores.ts. */
  recorded?: Trial[];
  problems: Problem[];
  outcomes: ShardOutcome[];
  judgements: Judgements | null;
  /** How many runs beside it had its test split before it. Null when it has no such task. */
  earlierTestRuns?(): number | null;
  /** Reads one try's long text from disk, by record id. */
  detail(id: string): TrialDetail | null;
  /** One try's screenshots that are on this machine, in order. Its `detail` saves a second read. */
  pictures(id: string, detail?: TrialDetail): Picture[];
}

/** A run read from disk. */
export interface OpenedRun extends Run {
  /** Reads one try whole, as it is uploaded. */
  record(id: string): TrialRecord | null;
  /** The file that holds its record. A bare job directory has none. */
  fileOf?(id: string): string | undefined;
}

/** The trials that are known only as missing or unreadable. */
export function lostTrials(problems: Problem[]): number {
  return problems.reduce((sum, problem) => sum + (problem.trials ?? 0), 0);
}

/** Whether a resume or a second wave would run the trial. */
export function isOutstanding(trial: Trial): boolean {
  return trial.status === "not_run" || trial.status === "infra";
}

/** Weights that add up to 1 on paper may miss it by this much as binary fractions. */
const ROUNDING = 1e-9;

export function isSuccess(score: number | null | undefined): boolean {
  return typeof score === "number" && Math.abs(score - 1) < ROUNDING;
}

export function succeeded(trial: Trial): boolean {
  return trial.status === "graded" && isSuccess(trial.record?.score);
}

/** Every try of a trial: the retried ones, then the one that counts. */
export function triesOf(trial: Trial): TrialSummary[] {
  return trial.record ? [...trial.retried, trial.record] : trial.retried;
}

/** A try's known cost: agent plus browser. */
export function knownCostOf(record: TrialSummary): number {
  return (record.costUsd ?? 0) + (record.browser.costUsd ?? 0);
}

export type Spending = Pick<Run, "trials"> & Partial<Pick<Run, "judgements" | "plan">>;

/** A gate's replay is played twice under base and twice under head. */
const PLAYS_PER_REPLAY = 4;

/** What counts against the cost cap: all that the run paid for, with an estimate where no price is known. */
export function spentOn({ trials, judgements, plan }: Spending): number {
  const tries = trials.flatMap(triesOf);
  const unpriced = new UnpricedTries(plan?.arms);
  for (const record of tries) unpriced.add(record);
  const hasUnpricedBrowser = tries.some((record) => record.unpriced?.includes("browser"));
  const assumedPerReplay = hasUnpricedBrowser ? PLAYS_PER_REPLAY * ASSUMED_USD.browser : 0;
  return sum([
    ...tries.map(knownCostOf),
    unpriced.usd,
    ...Object.values(judgements?.charges ?? {}).map((one) => one.costUsd ?? one.assumedUsd ?? 0),
    ...(plan?.gate?.replays ?? []).map(({ costUsd }) => costUsd || assumedPerReplay),
    plan?.configuratorsUsd ?? 0,
  ]);
}

/** A line for each field that a record lacks, with the reason. */
export function withheldLines({ withheldFields }: TrialSummary): string[] {
  return withheldFields.map(({ field, reason }) => `${field}: ${reason}`);
}
