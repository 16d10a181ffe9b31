/** How the named scores stand beside each other, whichever of them decides. */
import { SCORES } from "../../formats/checks.js";
import type { TrialSummary } from "../../formats/record.js";
import { isSuccess, type Run } from "../../records/run.js";
import { namedScore } from "../../records/scores.js";

export interface Count {
  count: number;
  of: number;
}

export interface JudgeAgreement {
  /** Trials that have both a checked score and a verdict. */
  of: number;
  agreed: number;
  /** The judge passed them, and their checks failed. */
  tooLenient: number;
  tooStrict: number;
}

function recordsOf({ recorded, trials }: Run, arm?: string): TrialSummary[] {
  return (recorded ?? trials)
    .filter((trial) => trial.record && (arm === undefined || trial.arm === arm))
    .map((trial) => trial.record!);
}

/** Successes by each of `checked` and `claimed` that the arm's trials have, and its false claims. */
export function claimsAndChecks(
  run: Run,
  arm: string,
): { scores: Record<string, Count>; falseClaims: number | null } {
  const rows = recordsOf(run, arm).map((record) => ({
    checked: namedScore(run, record, SCORES.checked),
    claimed: namedScore(run, record, SCORES.claimed),
  }));
  const scores: Record<string, Count> = {};
  for (const name of [SCORES.checked, SCORES.claimed]) {
    const known = rows.map((row) => row[name]).filter((score) => score !== null);
    if (known.length > 0)
      scores[name] = { count: known.filter(isSuccess).length, of: known.length };
  }
  const both = rows.filter(({ checked, claimed }) => checked !== null && claimed !== null);
  const untrue = both.filter(({ checked, claimed }) => isSuccess(claimed) && !isSuccess(checked));
  return { scores, falseClaims: both.length > 0 ? untrue.length : null };
}

/** Null when no trial has both scores. */
export function judgeAgreement(run: Run): JudgeAgreement | null {
  if (!run.judgements) return null;
  const leanings = recordsOf(run).flatMap((record) => {
    const judged = namedScore(run, record, SCORES.judge);
    const checked = namedScore(run, record, SCORES.checked);
    return judged === null || checked === null ? [] : judged - Number(isSuccess(checked));
  });
  if (leanings.length === 0) return null;
  const count = (leaning: number): number => leanings.filter((one) => one === leaning).length;
  return { of: leanings.length, agreed: count(0), tooLenient: count(1), tooStrict: count(-1) };
}
