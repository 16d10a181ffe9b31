/** The one view of a run that every format renders. It reads long text only to explain a failure. */
import type { JudgeUsage } from "../../formats/judgements.js";
import type { Plan, TaskSettings } from "../../formats/plan.js";
import type { Scoring } from "../../formats/scoring.js";
import { looksOf, mostAttempts } from "../../formats/waves.js";
import type { Problem, Run } from "../../records/run.js";
import { decidingScore, type DecidingScore } from "../../records/scores.js";
import { verdictsOwed } from "../../records/verdicts.js";
import { sum } from "../../stats/summary.js";
import { summariseArms, type ArmSummary } from "./arms.js";
import type { Comparison } from "./comparison.js";
import { alphaOf, compareArms } from "./comparisons.js";
import { diagnose } from "./diagnosis.js";
import type { Diagnosis, Warning } from "./facts.js";
import { judgeAgreement, type JudgeAgreement } from "./named-scores.js";
import { listFailures, type Failure } from "./reason.js";
import { summariseSplits, summariseTasks, type SplitSummary, type TaskSummary } from "./tally.js";
import { findWarnings } from "./warnings.js";

export interface RunInfo {
  id: string;
  benchmark: string;
  description: string;
  suite: string;
  environment: string;
  createdAt: string;
  attempts: number;
  chosen: Plan["chosen"];
  /** The attempts it had at first, and after each time that it was extended. */
  looks: number[];
  /** A gate decided when to extend the run, and which tasks got more attempts. */
  gated: boolean;
  /** The level of each comparison's interval: 0.95, or more once the run has been extended. */
  confidence: number;
  /** Some shard ran with other bundled programs than the run was planned with. */
  upgraded: boolean;
}

export interface ConfiguratorAnswer extends TaskSettings {
  arm: string;
  task: string;
}

export interface Report {
  /** Null for bare job directories, and where two runs are compared. */
  run: RunInfo | null;
  /** Those two. */
  runs?: RunInfo[];
  /**
   * There is at least one trial, and every planned trial is graded, or has been judged
   * unclear. Job directories have no plan
   * to be checked against, so there a file that cannot be used also makes the run incomplete.
   */
  complete: boolean;
  totals: { trials: number; graded: number; infra: number; ungraded: number; notRun: number };
  scoring: Scoring;
  score: DecidingScore;
  /** The model of the independent judge, when there was one. */
  judge: string | null;
  /** What all judging of this run has taken. Null when it was not recorded. */
  judgeUsage: JudgeUsage | null;
  judgeAgreement: JudgeAgreement | null;
  comparisons: Comparison[];
  warnings: Warning[];
  diagnosis: Diagnosis[];
  /** The first `MAX_FAILURES`. */
  failures: Failure[];
  arms: ArmSummary[];
  tasks: TaskSummary[];
  splits: SplitSummary[];
  /** How many earlier runs on this machine had its test split. Null when it has no such task. */
  earlierTestRuns: number | null;
  /** For arms that have a configurator. */
  settings: ConfiguratorAnswer[];
  problems: Problem[];
}

export function buildReport(run: Run, comparisons = compareArms(run)): Report {
  const tasks = summariseTasks(run);
  const arms = summariseArms(run, tasks);
  const total = (key: keyof Report["totals"]): number => sum(arms.map((arm) => arm[key]));
  const totals = {
    trials: total("trials"),
    graded: total("graded"),
    infra: total("infra"),
    ungraded: total("ungraded"),
    notRun: total("notRun"),
  };
  const accountedFor = run.plan !== null || run.problems.length === 0;
  // Nothing more can be done for a trial that the judge has read and cannot decide.
  const unclear = verdictsOwed(run).length === 0 ? sum(arms.map((arm) => arm.undecided)) : 0;
  const complete = totals.graded > 0 && totals.graded + unclear === totals.trials && accountedFor;
  return {
    run: runInfo(run),
    complete,
    totals,
    scoring: run.scoring,
    score: decidingScore(run),
    judge: run.judgements?.model ?? null,
    judgeUsage: run.judgements?.usage ?? null,
    judgeAgreement: judgeAgreement(run),
    comparisons,
    warnings: findWarnings(run, arms, comparisons),
    diagnosis: diagnose(run, tasks, arms),
    failures: listFailures(run),
    arms,
    tasks,
    splits: summariseSplits(run),
    earlierTestRuns: run.earlierTestRuns?.() ?? null,
    settings: configuratorAnswers(run),
    problems: run.problems,
  };
}

export function runInfo({ plan, outcomes }: Run): RunInfo | null {
  if (!plan) return null;
  const { name: benchmark, description, suite } = plan.benchmark;
  return {
    id: plan.runId,
    benchmark,
    description,
    suite,
    environment: plan.environment,
    createdAt: plan.createdAt,
    attempts: mostAttempts(plan.waves),
    chosen: plan.chosen,
    looks: looksOf(plan.waves),
    gated: Boolean(plan.gate?.firstWave),
    confidence: 1 - alphaOf({ plan }),
    upgraded: outcomes.some(({ programs }) => programs && programs !== plan.fingerprint?.programs),
  };
}

function configuratorAnswers({ plan }: Run): ConfiguratorAnswer[] {
  if (!plan) return [];
  return plan.arms
    .filter((arm) => arm.configurator !== null)
    .flatMap(({ name: arm }) =>
      Object.entries(plan.settings[arm] ?? {}).map(([task, answer]) => ({ arm, task, ...answer })),
    );
}
