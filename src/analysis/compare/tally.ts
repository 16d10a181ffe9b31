/** Counts and medians over any group of trials. */
import { succeeded, type Trial } from "../../records/run.js";
import type { TrialSummary } from "../../formats/record.js";
import { ascending, mean, median } from "../../stats/summary.js";

export interface Tally {
  /** Planned trials: the sum of the four statuses. */
  trials: number;
  graded: number;
  infra: number;
  ungraded: number;
  notRun: number;
  /** Among the ungraded, those that lack only the judge's verdict. Each may be a success. */
  undecided: number;
  /** Graded trials whose deciding score is 1. */
  success: number;
  /** Graded trials whose score is neither that nor 0. */
  partial: number;
  /** Over graded trials. */
  meanScore: number | null;
  medianAgentSeconds: number | null;
  medianCalls: number | null;
}

export function tally(trials: Trial[]): Tally {
  const counts = { graded: 0, infra: 0, ungraded: 0, not_run: 0 };
  for (const trial of trials) counts[trial.status] += 1;
  return {
    trials: trials.length,
    graded: counts.graded,
    success: trials.filter(succeeded).length,
    partial: trials.filter(isPartial).length,
    meanScore: meanScoreOf(trials),
    infra: counts.infra,
    ungraded: counts.ungraded,
    notRun: counts.not_run,
    undecided: trials.filter((trial) => trial.undecided).length,
    medianAgentSeconds: medianOf(trials, (record) => record.agentSeconds),
    medianCalls: medianOf(trials, (record) => record.calls?.total ?? null),
  };
}

/** Graded with a score that is neither 0 nor a success. */
export function isPartial(trial: Trial): boolean {
  return trial.status === "graded" && trial.record?.score !== 0 && !succeeded(trial);
}

/** Sorted first, so that rounding does not depend on the order of trials. */
export function meanScoreOf(trials: Trial[]): number | null {
  const graded = trials.filter((trial) => trial.status === "graded");
  return mean(ascending(graded.map((trial) => (succeeded(trial) ? 1 : trial.record!.score!))));
}

/** Input, cached or not, plus output. */
export function tokensOf({ tokens: { input, output } }: TrialSummary): number | null {
  return input === null || output === null ? null : input + output;
}

/** Over every trial whose agent ran, as cost is. Comparisons use graded trials alone. */
export function medianOf(
  trials: Trial[],
  figure: (record: TrialSummary) => number | null,
): number | null {
  const values: number[] = [];
  for (const { record } of trials) {
    const value = record && agentRan(record) ? figure(record) : null;
    if (value !== null) values.push(value);
  }
  return median(values);
}

export function agentRan(record: TrialSummary): boolean {
  return record.status !== "infra" || record.agentStartedAt !== null;
}

/** The sum of the known figures; null when none is known. */
export function knownSum(figures: (number | null)[]): number | null {
  let sum: number | null = null;
  for (const figure of figures) if (figure !== null) sum = (sum ?? 0) + figure;
  return sum;
}

export function secondsBetween(start: string | null, end: string | null): number | null {
  const elapsed = start && end ? (Date.parse(end) - Date.parse(start)) / 1000 : NaN;
  return Number.isNaN(elapsed) ? null : elapsed;
}
