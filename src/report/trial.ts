/** One trial, as `bench show`, the viewer and Braintrust all tell it. It holds values, not layout. */
import { failureReason } from "../analysis/compare/reason.js";
import { tokensOf } from "../analysis/compare/tally.js";
import { callsOf, isUnanswered, type Call } from "../formats/calls.js";
import type { CheckResult } from "../formats/checks.js";
import type { TrialDetail, TurnStep, Video } from "../formats/record.js";
import { listedPictures, type Picture } from "../records/attachments.js";
import { succeeded, withheldLines, type Run, type Trial } from "../records/run.js";
import { lastWords, scoreNameOf } from "../records/scores.js";
import { errorText } from "../util/format.js";

export type Outcome = "success" | "failure" | Exclude<Trial["status"], "graded">;

/** `P` stands for a picture. Only those that are on this machine are given. */
export type TrialCall<P = Picture> = Omit<Call, "picture"> & {
  state: "ok" | "failed" | "unanswered";
  picture?: P;
};
export type TrialTurn<P = Picture> = Omit<TurnStep, "picture"> & { step: number; picture?: P };
export type TrialStep<P = Picture> = TrialCall<P> | TrialTurn<P>;

export interface TrialModel<P = Picture> {
  arm: string;
  task: string;
  attempt: number;
  outcome: Outcome;
  timedOut: boolean;
  /** Null for a success. */
  reason: string | null;
  score: { name: string; value: number } | null;
  agentSeconds: number | null;
  calls: number | null;
  tokens: number | null;
  costUsd: number | null;
  checks: CheckResult[];
  error: string | null;
  judged: { verdict: string; reason: string } | null;
  /** Why each try before this one did not count. */
  earlierTries: string[];
  withheld: string[];
  /** It has a record whose long text cannot be read. The fields below are then empty. */
  unreadable: boolean;
  goal: string | null;
  facts: string[];
  phases: TrialDetail["phases"];
  steps: TrialStep<P>[];
  /** The agent's answer, or else its last message. */
  answer: string | null;
  lastPicture?: P;
  /** Pictures that were taken, and that this machine does not have. */
  absentPictures: number;
  video: Video | null;
  notes: TrialDetail["notes"];
  serverLogs: TrialDetail["serverLogs"];
}

export function outcomeOf(trial: Trial): Outcome {
  if (trial.status !== "graded") return trial.status;
  return succeeded(trial) ? "success" : "failure";
}

/** Reads the trial's long text from disk, once. */
export function trialModel(run: Run, trial: Trial): TrialModel {
  const { arm, task, attempt, record } = trial;
  const detail = record && run.detail(record.id);
  const pictures = record && detail ? run.pictures(record.id, detail) : [];
  const byStep = new Map(pictures.map((picture) => [picture.step, picture]));
  const judged = record && run.judgements?.verdicts[record.id];
  return {
    ...{ arm, task, attempt, outcome: outcomeOf(trial) },
    timedOut: record?.timedOut ?? false,
    reason: failureReason({ ...run, detail: () => detail }, record),
    score:
      record && record.score !== null
        ? { name: scoreNameOf(record, run.scoring), value: record.score }
        : null,
    agentSeconds: record?.agentSeconds ?? null,
    calls: record?.calls?.total ?? null,
    tokens: record && tokensOf(record),
    costUsd: record?.costUsd ?? null,
    checks: record?.checks ?? [],
    error: errorText(record),
    judged: judged ? { verdict: judged.verdict, reason: judged.reason } : null,
    earlierTries: trial.retried.map((one) => errorText(one) ?? one.status),
    withheld: record ? withheldLines(record) : [],
    unreadable: record !== null && detail === null,
    goal: detail?.goal ?? null,
    facts: detail?.facts ?? [],
    phases: detail?.phases ?? [],
    steps: detail ? stepsOf(detail, byStep) : [],
    answer: (detail && lastWords(detail, run.scoring)) || null,
    lastPicture: byStep.get(null),
    absentPictures: detail ? Math.max(0, listedPictures(detail).length - pictures.length) : 0,
    video: detail?.video ?? null,
    notes: detail?.notes ?? {},
    serverLogs: detail?.serverLogs ?? [],
  };
}

function stepsOf(detail: TrialDetail, pictures: Map<number | null, Picture>): TrialStep[] {
  const calls = new Map(callsOf(detail).map((call) => [call.step, call]));
  return detail.calls.map((one, step) => {
    const picture = pictures.get(step);
    if (one.kind === "turn") return { ...one, step, picture };
    const state = isUnanswered(one) ? "unanswered" : one.ok === false ? "failed" : "ok";
    return { ...calls.get(step)!, state, picture };
  });
}
