/** The data of a run's page, for a file and for `bench view` alike. */
import type { TwoRuns } from "../../analysis/across/join.js";
import type { Report } from "../../analysis/compare/model.js";
import type { TaskSummary } from "../../analysis/compare/tally.js";
import { gateResult } from "../../analysis/gate/result.js";
import type { Trend } from "../../analysis/history/trend.js";
import type { Run } from "../../records/run.js";
import { conflictsOf } from "../../records/verdicts.js";
import { sum } from "../../stats/summary.js";
import { verdictWords } from "../gate.js";
import { groupBy } from "../../util/group.js";
import { isAcrossRuns, setUpChanges } from "../across.js";
import { armTable } from "../arm-table.js";
import { worthShowing } from "../history.js";
import * as prose from "../prose.js";
import { describeAdvice, describeComparisons } from "../words/comparison.js";
import { describeFact } from "../words/findings.js";
import { headlineOf } from "../words/headline.js";
import type { RunPage, TaskRow } from "./data.js";
import { factView, MAX_CASES } from "./facts.js";
import { trendView } from "./history.js";

/** Beyond this many trials, each one's share of a file would hold nothing worth reading. */
export const MAX_TRIALS = 3000;

export interface Viewed {
  run: Run;
  report: Report;
  trend?: Trend;
  /** The runs that `run` joins, when two are compared. */
  runs?: TwoRuns;
}

export function runPage({ run, report, trend }: Viewed): RunPage {
  const tasks = taskRows(run, tasksShown(report.tasks));
  const ids = new Set(tasks.map(({ id }) => id));
  const omitted =
    `The plot of times and this grid show ${tasks.length} of ${report.tasks.length} tasks, with ` +
    "disagreements and failures chosen first. The other figures cover all, as does the CSV output.";
  const words = report.totals.graded > 0 ? describeComparisons(report) : [];
  const result = run.plan?.gate ? gateResult(run) : null;
  const shownTrend = worthShowing(trend);
  return {
    kind: "run",
    title: prose.title(report),
    description: report.run?.description ?? "",
    byline: prose.byline(report),
    headline: headlineOf(report),
    shortfall: prose.shortfall(report),
    caveats: prose.caveats(report),
    warnings: report.warnings.map((fact) => factView(describeFact(fact), ids)),
    diagnosis: report.diagnosis.map((fact) => factView(describeFact(fact), ids)),
    failures: report.failures,
    unlistedFailures: prose.unlistedFailures(report),
    conflicts: conflictsOf(run).slice(0, MAX_CASES),
    arms: report.arms,
    armTable: armTable(report),
    armNotes: prose.armNotes(report),
    pairs: words.map((one, index) => {
      const figures = report.comparisons[index]!;
      return { figures, words: one, advice: figures.advice && describeAdvice(figures.advice) };
    }),
    splits: report.splits,
    tasks,
    sizeNotes: tasks.length < report.tasks.length ? [omitted] : [],
    trend: shownTrend && trendView(shownTrend, ids),
    gate: result && { result, ...verdictWords(result) },
    changes: isAcrossRuns(report)
      ? { settings: setUpChanges(report), tasks: report.changedTasks }
      : null,
  };
}

function taskRows({ plan, trials }: Run, tasks: TaskSummary[]): TaskRow[] {
  const splits = new Map(plan?.tasks.map(({ id, split }) => [id, split?.toLowerCase()]));
  const late = groupBy(
    trials.filter(({ record }) => record?.timedOut),
    ({ task }) => task,
  );
  return tasks.map((task) => ({
    ...task,
    split: splits.get(task.id) ?? null,
    arms: task.arms.map((arm) => ({
      ...arm,
      timedOut: late.get(task.id)?.filter((trial) => trial.arm === arm.name).length ?? 0,
    })),
  }));
}

function tasksShown(tasks: TaskSummary[]): TaskSummary[] {
  const interest = ({ disagreement, arms }: TaskSummary): number =>
    disagreement ? 2 : Number(arms.some((arm) => arm.success < arm.trials));
  const chosen = new Set<TaskSummary>();
  let trials = 0;
  for (const task of tasks.toSorted((a, b) => interest(b) - interest(a))) {
    trials += sum(task.arms.map((arm) => arm.trials));
    if (trials > MAX_TRIALS && chosen.size > 0) break;
    chosen.add(task);
  }
  return tasks.filter((task) => chosen.has(task));
}
