/** A search as it stands: the verdict, the cost, and what became of each candidate. */
import { START, type Candidate, type Round, type Split, type Tune } from "../../formats/tune.js";
import { knownCostOf, triesOf } from "../../records/run.js";
import type { OpenedRound } from "../../records/tunes.js";
import { sum } from "../../stats/summary.js";
import { errorText } from "../../util/format.js";
import type { Comparison } from "../compare/comparison.js";
import { tally, type Tally } from "../compare/tally.js";
import { spentIn } from "./budget.js";
import {
  brokenIn,
  decideTest,
  survivors,
  withFaultsAsFailures,
  type TestDecision,
  type PastRound,
} from "./rule.js";

export type Fate =
  | NonNullable<Candidate["fault"]>["kind"]
  | "did_not_start"
  | "dropped_on_train"
  | "dropped_on_validation"
  | "tested"
  | "waiting";

/** Null for a split on which it had no trial. */
type Tallies = Record<Split, Tally | null>;

export interface CandidateResult extends Pick<Candidate, "name" | "files" | "quotes">, Tallies {
  fate: Fate;
  /** What went wrong, where that is its fate. */
  reason: string | null;
  patch: string | null;
}

export interface TuneResult {
  id: string;
  benchmark: string;
  arm: string;
  verdict: "improved" | "not_shown";
  /** Until it is, the verdict is `not_shown`. */
  complete: boolean;
  /** The candidate's, if it is an improvement. */
  patch: string | null;
  /** The one run on the test split. Its own effects say what would hold on other tasks like these. */
  test:
    | (Omit<TestDecision, "comparison"> &
        Pick<Comparison, "onTheseTasks" | "successDiff" | "speedup" | "pairedTasks"> & {
          candidate: string;
          earlierTestRuns: number | null;
        })
    | null;
  start: Tallies;
  candidates: CandidateResult[];
  rounds: (Round & { trials: number })[];
  trials: number;
  /** Null when a try that was paid for has no price. The proposer's own cost is never known. */
  costUsd: number | null;
  /** What counts against the cap. */
  countedUsd: number;
}

/** The rounds that candidates have been through. */
export function pastRounds(rounds: OpenedRound[]): PastRound[] {
  return rounds
    .filter(({ kind, state }) => state !== "open" && kind !== "digest" && kind !== "control")
    .map(({ kind, arms, run }) => ({ kind, arms, trials: run?.trials ?? [] }));
}

function fateOf({ name, fault }: Candidate, played: PastRound[]): [Fate, reason?: string | null] {
  if (fault) return [fault.kind, fault.message];
  const index = played.findLastIndex(({ arms }) => arms.includes(name));
  const last = played[index];
  if (!last) return ["waiting"];
  if (brokenIn(last).includes(name)) {
    const { record } = last.trials.find((trial) => trial.arm === name && trial.record)!;
    return ["did_not_start", errorText(record)];
  }
  if (last.kind === "test") return ["tested"];
  if (survivors(played.slice(0, index + 1)).includes(name)) return ["waiting"];
  return [last.kind === "train" ? "dropped_on_train" : "dropped_on_validation"];
}

function talliesOf(arm: string, rounds: OpenedRound[]): Tallies {
  const on = (...kinds: Round["kind"][]): Tally | null => {
    const trials = rounds
      .flatMap(({ kind, run }) => (kinds.includes(kind) ? (run?.trials ?? []) : []))
      .filter((trial) => trial.arm === arm && trial.record);
    return trials.some(({ status }) => status !== "infra")
      ? tally(withFaultsAsFailures(trials))
      : null;
  };
  return { train: on("digest", "train"), validation: on("validation"), test: on("test") };
}

function testOf(rounds: OpenedRound[]): TuneResult["test"] {
  const run = rounds.find(({ kind, state }) => kind === "test" && state === "done")?.run;
  if (!run) return null;
  const { comparison, ...decided } = decideTest(run);
  const { treatment: candidate, onTheseTasks, successDiff, speedup, pairedTasks } = comparison;
  const earlierTestRuns = run.earlierTestRuns?.() ?? null;
  return {
    candidate,
    ...decided,
    onTheseTasks,
    successDiff,
    speedup,
    pairedTasks,
    earlierTestRuns,
  };
}

export function tuneResult(
  tune: Tune,
  rounds: OpenedRound[],
  patchOf: (candidate: string) => string,
): TuneResult {
  const played = pastRounds(rounds);
  const test = testOf(rounds);
  const runs = rounds.flatMap(({ run }) => run ?? []);
  const charges = runs.flatMap(({ judgements }) => Object.values(judgements?.charges ?? {}));
  const knownUsd =
    sum(runs.flatMap(({ trials }) => trials.flatMap(triesOf)).map(knownCostOf)) +
    sum(charges.map(({ costUsd }) => costUsd ?? 0));
  const countedUsd = spentIn(rounds);
  const counted = rounds.map(({ run, ...round }) => ({
    ...round,
    trials: run?.trials.filter(({ record }) => record).length ?? 0,
  }));
  return {
    id: tune.id,
    benchmark: tune.benchmark,
    arm: tune.arm,
    verdict: test?.gain ? "improved" : "not_shown",
    complete: tune.isFinished,
    patch: test?.gain ? patchOf(test.candidate) : null,
    test,
    start: talliesOf(START, rounds),
    candidates: tune.candidates.map((candidate) => {
      const { name, commit, files, quotes } = candidate;
      const [fate, reason = null] = fateOf(candidate, played);
      const patch = commit && patchOf(name);
      return { name, fate, reason, quotes, files, patch, ...talliesOf(name, rounds) };
    }),
    rounds: counted,
    trials: sum(counted.map(({ trials }) => trials)),
    costUsd: countedUsd - knownUsd > 1e-9 ? null : knownUsd,
    countedUsd,
  };
}
