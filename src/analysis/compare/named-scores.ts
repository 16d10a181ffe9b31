/** How the named scores stand beside each other, whichever of them decides. */
import { SCORES } from "../../formats/checks.js";
import type { TrialSummary } from "../../formats/record.js";
import { isSuccess, type Run } from "../../records/run.js";
import { asRecorded, judgeDecides, namedScore } from "../../records/scores.js";
import { wilson } from "../../stats/proportions.js";

export interface Count {
  count: number;
  of: number;
}

export interface JudgeAgreement {
  /** Trials that have both a checked score and a verdict. */
  of: number;
  agreed: number;
  /** Wilson, 95%, of the share that agreed. */
  interval: { low: number; high: number };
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
  const tested = testedClaims(run, arm);
  const untrue = tested.filter(({ failedBy }) => failedBy !== null);
  return { scores, falseClaims: tested.length > 0 ? untrue.length : null };
}

/**
 * The trials that have a claim and something to hold it against, whichever score was chosen.
 * `failedBy` is set for a claim of success that did not stand.
 */
export function testedClaims(
  run: Run,
  arm?: string,
): { record: TrialSummary; failedBy: "checks" | "judge" | null }[] {
  const byDefault = asRecorded(run);
  return recordsOf(run, arm).flatMap((record) => {
    const score = (name: string): number | null => namedScore(run, record, name);
    const [claimed, checked] = [score(SCORES.claimed), score(SCORES.checked)];
    const hasSay = checked === null || judgeDecides(byDefault, record.task);
    const judged = hasSay ? score(SCORES.judge) : null;
    if (claimed === null || (checked ?? judged) === null) return [];
    const failedBy = !isSuccess(checked ?? 1) ? "checks" : judged === 0 ? "judge" : null;
    return { record, failedBy: isSuccess(claimed) ? failedBy : null };
  });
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
  const [of, agreed] = [leanings.length, count(0)];
  return { of, agreed, interval: wilson(agreed, of)!, tooLenient: count(1), tooStrict: count(-1) };
}
