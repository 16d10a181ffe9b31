/** Which candidates run next, and the verdict. `npm run bench -- tune` measures its error rates. */
import type { InfraKind } from "../../formats/record.js";
import { START, type Round, type Split } from "../../formats/tune.js";
import type { Run, Trial } from "../../records/run.js";
import type { Comparison } from "../compare/comparison.js";
import { compareArms } from "../compare/comparisons.js";
import { rank } from "./rank.js";

export const LEAST_TASKS: Record<Split, number> = { train: 2, validation: 2, test: 3 };
export const LEAST_TEST_ATTEMPTS = 2;

/** The trials that a version gets in one round, and the most attempts that it takes to get there. */
const SIZES = {
  train: { trials: 12, attempts: 1 },
  validation: { trials: 24, attempts: 4 },
  test: { trials: 96, attempts: 8 },
};

const FINALISTS = 2;
/** A smaller gain in speed is not worth a patch, and a larger loss in success is never "equal". */
const LEAST_SPEEDUP = 1.1;
const MOST_SUCCESS_LOST = 0.1;

/** `asked` are the attempts on test. No other round gets more. */
export function attemptsOn(split: Split, tasks: number, asked?: number): number {
  const usual = Math.min(SIZES[split].attempts, Math.ceil(SIZES[split].trials / tasks));
  if (split === "test") return asked ?? Math.max(LEAST_TEST_ATTEMPTS, usual);
  return Math.min(usual, asked ?? usual);
}

export function splitOf(kind: Round["kind"]): Split {
  return kind === "digest" || kind === "control" ? "train" : kind;
}

export interface PastRound extends Pick<Round, "kind" | "arms"> {
  trials: Trial[];
}

/** What a version can bring about with its own build, image or choice of model. */
const OWN_FAULTS: (InfraKind | null | undefined)[] = ["setup", "environment", "auth"];

/** The candidates of which no trial got as far as a result. */
export function brokenIn({ arms, trials }: PastRound): string[] {
  return arms.filter((arm) => {
    const tried = trials.filter((trial) => trial.arm === arm && trial.record);
    const isOwnFault = ({ status, record }: Trial): boolean =>
      status === "infra" && OWN_FAULTS.includes(record!.error?.kind);
    return arm !== START && tried.length > 0 && tried.every(isOwnFault);
  });
}

/** A candidate must not gain by breaking the set-up or the verifier of the tasks that it would fail. */
export function withFaultsAsFailures(trials: Trial[]): Trial[] {
  return trials.map((trial) => {
    const { arm, status, record, undecided } = trial;
    const isFault = (status === "ungraded" && !undecided) || record?.error?.kind === "setup";
    if (arm === START || !isFault || !record) return trial;
    return { ...trial, status: "graded", record: { ...record, status: "graded", score: 0 } };
  });
}

/** Those that go on after the last of these rounds, the best first. Train's rounds add up. */
export function survivors(rounds: PastRound[]): string[] {
  const last = rounds.at(-1)!;
  const broken = brokenIn(last);
  const working = last.arms.filter((arm) => !broken.includes(arm));
  const trials = rounds.filter(({ kind }) => kind === last.kind).flatMap((one) => one.trials);
  const kept = last.kind === "train" ? Math.max(FINALISTS, Math.ceil(working.length / 2)) : 1;
  return rank(working, withFaultsAsFailures(trials)).slice(0, kept);
}

/** `rounds` are those that candidates have run in. Undefined when the search is over. */
export function nextRound(
  entrants: string[],
  rounds: PastRound[],
): { kind: Split; arms: string[] } | undefined {
  if (rounds.at(-1)?.kind === "test") return undefined;
  const arms = rounds.length > 0 ? survivors(rounds) : entrants;
  if (arms.length === 0) return undefined;
  // Even a lone candidate runs on train, so that no look at test is spent on one that cannot start.
  if (rounds.length === 0 || arms.length > FINALISTS) return { kind: "train", arms };
  return arms.length > 1 ? { kind: "validation", arms } : { kind: "test", arms: [START, ...arms] };
}

export interface TestDecision {
  /** What the candidate is better at. Null when that is not shown. */
  gain: "success" | "speed" | null;
  comparison: Comparison;
  /** Tasks that the starting version ran, and on which the candidate cannot be compared with it. */
  unpairedTasks: number;
}

/** The verdict, from the run on test alone, by the tests of any report's answer "on these tasks". */
export function decideTest(run: Run): TestDecision {
  const comparison = compareArms({ ...run, trials: withFaultsAsFailures(run.trials) })[0]!;
  const { successDiff, scoreDiff, speedup } = comparison.onTheseTasks;
  const own = run.trials.filter(({ arm, status }) => arm === START && status === "graded");
  const unpairedTasks = new Set(own.map(({ task }) => task)).size - comparison.pairedTasks;
  const isBetter = successDiff.clarity === "clear" && successDiff.estimate! > 0;
  const isEqual = [successDiff, scoreDiff].every(
    ({ estimate, high }) =>
      estimate === null || (estimate > -MOST_SUCCESS_LOST && (high ?? 0) >= 0),
  );
  const isFaster = speedup.clarity === "clear" && speedup.estimate! >= LEAST_SPEEDUP;
  const gain = isBetter ? "success" : isEqual && isFaster ? "speed" : null;
  return { gain: unpairedTasks > 0 ? null : gain, comparison, unpairedTasks };
}
