/** Counts and medians over any group of trials. */
import type { TrialSummary } from "../../formats/record.js";
import { isSuccess, succeeded, type Run, type Trial } from "../../records/run.js";
import { ascending, mean, median } from "../../stats/summary.js";
import { groupBy } from "../../util/group.js";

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
  const count = (status: Trial["status"]): number =>
    trials.filter((trial) => trial.status === status).length;
  const scores = scoresOf(trials);
  return {
    trials: trials.length,
    graded: scores.length,
    success: scores.filter(isSuccess).length,
    partial: scores.filter(isPartial).length,
    // Sorted first, so that rounding does not depend on the order of trials.
    meanScore: mean(ascending(scores)),
    infra: count("infra"),
    ungraded: count("ungraded"),
    notRun: count("not_run"),
    undecided: trials.filter((trial) => trial.undecided).length,
    medianAgentSeconds: medianOf(trials, (record) => record.agentSeconds),
    medianCalls: medianOf(trials, (record) => record.calls?.total ?? null),
  };
}

/** Of the graded trials. A success is exactly 1. */
export function scoresOf(trials: Trial[]): number[] {
  const graded = trials.filter(({ status }) => status === "graded");
  return graded.map((trial) => (succeeded(trial) ? 1 : trial.record!.score!));
}

export function isPartial(score: number): boolean {
  return score !== 0 && score !== 1;
}

/** The agent's time in each success. A failure is not timed, as giving up is quick. */
export function timesOf(trials: Trial[]): number[] {
  return trials.filter(succeeded).flatMap(({ record }) => record!.agentSeconds || []);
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

type ArmTally = { name: string } & Tally;

export interface TaskSummary {
  id: string;
  site: string | null;
  /** In the order of the run's arms. */
  arms: ArmTally[];
  /** Two arms' success rates lie half or more apart; less is the usual noise between attempts. */
  disagreement: boolean;
  /** Every arm has a graded trial, and none earned any credit. */
  allFailed: boolean;
}

export function summariseTasks(run: Run): TaskSummary[] {
  return [...groupBy(run.trials, (trial) => trial.task)].map(([id, trials]) => {
    const tallies = tallyArms(run, trials);
    // Only a job directory can lack a task: it has not run what the others did.
    const most = Math.max(...tallies.map((arm) => arm.trials));
    const arms = tallies.map((arm) =>
      arm.trials > 0 ? arm : { ...arm, trials: most, notRun: most },
    );
    const graded = arms.filter((arm) => arm.graded > 0);
    return {
      id,
      site: trials[0]?.site ?? null,
      arms,
      disagreement: graded.some((a) => graded.some((b) => leadsByHalf(a, b))),
      allFailed:
        graded.length === arms.length &&
        arms.every((arm) => arm.success + arm.undecided === 0 && arm.meanScore! <= 0),
    };
  });
}

/** In whole numbers, so that 5/6 against 1/3 does not hang on rounding. Undecided trials go against the lead. */
function leadsByHalf(a: Tally, b: Tally): boolean {
  const [ofA, ofB] = [a.graded + a.undecided, b.graded + b.undecided];
  return 2 * (a.success * ofB - (b.success + b.undecided) * ofA) >= ofA * ofB;
}

export interface SplitSummary {
  /** Null for the tasks that are in no split. */
  name: string | null;
  tasks: number;
  arms: ArmTally[];
}

/** Empty when no task has a split. */
export function summariseSplits(run: Run): SplitSummary[] {
  if (!run.plan?.tasks.some(({ split }) => split)) return [];
  const splits = new Map(run.plan.tasks.map(({ id, split }) => [id, split?.toLowerCase()]));
  return [...groupBy(run.trials, ({ task }) => splits.get(task) ?? "")].map(([name, own]) => ({
    name: name || null,
    tasks: new Set(own.map(({ task }) => task)).size,
    arms: tallyArms(run, own),
  }));
}

function tallyArms({ arms }: Run, trials: Trial[]): ArmTally[] {
  return arms.map((name) => ({ name, ...tally(trials.filter(({ arm }) => arm === name)) }));
}
