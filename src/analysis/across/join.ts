/** Lays two runs side by side as one, in which each arm stands once for each run. */
import type { Plan } from "../../formats/plan.js";
import type { TrialSummary } from "../../formats/record.js";
import type { Run, Trial } from "../../records/run.js";
import {
  availableScores,
  decidingScore,
  namedScore,
  rescore,
  scoreNameOf,
} from "../../records/scores.js";
import { InputError } from "../../util/errors.js";
import { some } from "../../util/format.js";
import type { Warning } from "../compare/facts.js";

export type PlannedRun = Run & { plan: Plan };

/** The first is the baseline. */
export type TwoRuns = readonly [PlannedRun, PlannedRun];

export interface Shared {
  arms: string[];
  tasks: string[];
}

/** Arms and tasks are matched by name. Throws when nothing would be left to compare. */
export function sharedBy(runs: TwoRuns): Shared {
  const common = (noun: string, namesOf: (run: PlannedRun) => string[]): string[] => {
    const first = new Set(namesOf(runs[0]));
    const both = namesOf(runs[1]).filter((name) => first.has(name));
    if (both.length > 0) return both;
    const own = runs.map((run) => `Run ${run.plan.runId} has ${some(namesOf(run))}.`);
    throw new InputError(
      `The two runs have no ${noun} in common. ${own.join(" ")} Name two runs of one benchmark.`,
    );
  };
  return {
    arms: common("arm", (run) => run.arms),
    tasks: common("task", (run) => run.plan.tasks.map(({ id }) => id)),
  };
}

export function narrow(run: PlannedRun, shared: Shared): PlannedRun {
  const tasks = new Set(shared.tasks);
  const isShared = (trial: Trial): boolean =>
    tasks.has(trial.task) && shared.arms.includes(trial.arm);
  return {
    ...run,
    arms: shared.arms,
    comparisons: [],
    trials: run.trials.filter(isShared),
    recorded: run.recorded?.filter(isShared),
  };
}

/** What an arm is called in the joined run. `side` is 0 or 1. */
export function labelOf(arm: string, side: number): string {
  return `${arm} (run ${side + 1})`;
}

/** It has no plan, as it ran under two. Both runs must have been narrowed to what they share. */
export function joinRuns(runs: TwoRuns): Run {
  const [first, second] = runs;
  const arms = first.arms.flatMap((arm) => runs.map((_, side) => labelOf(arm, side)));
  const place = new Map(second.plan.tasks.map(({ id }, index) => [id, index]));
  const join = (trialsOf: (run: Run) => Trial[]): Trial[] =>
    runs
      .flatMap((run, side) => relabel(run, trialsOf(run), side))
      .sort(
        (a, b) =>
          place.get(a.task)! - place.get(b.task)! ||
          a.attempt - b.attempt ||
          arms.indexOf(a.arm) - arms.indexOf(b.arm),
      );
  const verdicts = runs.flatMap(({ judgements }, side) =>
    Object.entries(judgements?.verdicts ?? {}).map(([id, one]) => [`${side}${id}`, one] as const),
  );
  const judgements = second.judgements ?? first.judgements;
  const owner = (id: string): Run | undefined => runs[Number(id[0])];
  return {
    plan: null,
    arms,
    comparisons: first.arms.map((arm) => ({
      baseline: labelOf(arm, 0),
      treatment: labelOf(arm, 1),
    })),
    scoring: second.scoring,
    trials: join((run) => run.trials),
    recorded: join((run) => run.recorded ?? run.trials),
    problems: [],
    outcomes: [],
    judgements: judgements && { ...judgements, verdicts: Object.fromEntries(verdicts) },
    detail: (id) => owner(id)?.detail(id.slice(1)) ?? null,
    pictures: (id, detail) => owner(id)?.pictures(id.slice(1), detail) ?? [],
  };
}

/** A record's id is unique within its run alone, so its side, 0 or 1, is put before it. */
function relabel({ plan, scoring }: PlannedRun, trials: Trial[], side: number): Trial[] {
  const limits = new Map(plan.tasks.map((task) => [task.id, task.timeLimitSeconds]));
  const move = (record: TrialSummary): TrialSummary => ({
    ...record,
    id: `${side}${record.id}`,
    arm: labelOf(record.arm, side),
    scoreName: scoreNameOf(record, scoring),
    timeLimitSeconds: record.timeLimitSeconds ?? limits.get(record.task) ?? null,
  });
  return trials.map((trial) => ({
    ...trial,
    arm: labelOf(trial.arm, side),
    record: trial.record && move(trial.record),
    retried: trial.retried.map(move),
  }));
}

/** A change of score would read as a change in the arms, so both runs are read by one that both have. */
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
    warnings: [{ kind: "other_score", scores, used: name }],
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
