/** Two runs are compared by one score: a change of score would read as a change in the arms. */
import type { Run } from "../../records/run.js";
import {
  availableScores,
  decidingScore,
  namedScore,
  rescore,
  scoreNameOf,
} from "../../records/scores.js";
import { InputError } from "../../util/errors.js";
import type { Warning } from "../compare/facts.js";
import type { TwoRuns } from "./join.js";

/** Where the runs decide a task by different scores, both are read by one that both have. */
export function underSameScore(runs: TwoRuns): { runs: TwoRuns; warnings: Warning[] } {
  const [before, after] = [namesByTask(runs[0]), namesByTask(runs[1])];
  const clashes = [...after].filter(([task, name]) => (before.get(task) ?? name) !== name);
  if (clashes.length === 0) return { runs, warnings: [] };
  const scores = runs.map((run) => decidingScore(run).name);
  const name = [...new Set([...after.values(), ...before.values()])].find((one) =>
    runs.every((run) => hasThroughout(run, one)),
  );
  if (name === undefined) {
    const fact = `The runs do not decide every task by the same score: run 1 uses "${scores[0]}", and run 2 "${scores[1]}".`;
    const common = availableScores(runs[0]).filter((one) => availableScores(runs[1]).includes(one));
    const fix = `Choose one with --score: ${common.join(", ")}.`;
    throw new InputError(`${fact} ${common.length > 0 ? fix : "They have no score in common."}`);
  }
  return {
    runs: [rescore(runs[0], name), rescore(runs[1], name)],
    warnings: [{ kind: "other_score", cases: [], scores, used: name }],
  };
}

function namesByTask({ trials, scoring }: Run): Map<string, string> {
  const graded = trials.filter((trial) => trial.status === "graded");
  return new Map(graded.map(({ task, record }) => [task, scoreNameOf(record!, scoring)]));
}

function hasThroughout(run: Run, name: string): boolean {
  return (run.recorded ?? run.trials).every(
    ({ status, record }) => status !== "graded" || namedScore(run, record!, name) !== null,
  );
}
