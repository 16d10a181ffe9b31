/** The result for a whole change: its free checks, and its trials if any were run. */
import type { Run } from "../../records/run.js";
import { GATE, gateResult, type GateResult } from "./result.js";
import type { Scope } from "../../operations/gate/scope.js";

const NOTHING_RUN = {
  ...GATE,
  regressions: [],
  doubts: [],
  measured: null,
  problems: [],
  notes: [],
};

/** For a gate that could not do its work. */
export function undecided(reason: string): GateResult {
  return { ...NOTHING_RUN, verdict: "inconclusive", doubts: [reason] };
}

function scopeNotes({ base, head, uncovered }: Scope): string[] {
  const compared = `Base is ${base.slice(0, 7)} and head is ${head.slice(0, 7)}.`;
  if (uncovered.length === 0) return [compared];
  return [`Not tested, as these changed sites have no task: ${uncovered.join(", ")}.`, compared];
}

/** For a scope with no task to run. */
export function freeResult(scope: Scope): GateResult {
  const { problems, uncovered } = scope;
  const why =
    problems.length > 0
      ? "The free checks failed"
      : uncovered.length > 0
        ? "The free checks passed, and no task covers the change"
        : "The change touches no site or tool";
  const notes = [`${why}, so no trial was run and nothing was spent.`, ...scopeNotes(scope)];
  return { ...NOTHING_RUN, verdict: problems.length > 0 ? "fail" : "pass", problems, notes };
}

export function trialResult(scope: Scope, run: Run): GateResult {
  const result = gateResult(run, scope.tools);
  return { ...result, notes: [...scopeNotes(scope), ...result.notes] };
}
