/** Sums a run up as an entry of the history. */
import { ENTRY, type EntryResults, type HistoryEntry } from "../../formats/history.js";
import { InputError } from "../../util/errors.js";
import { AGENT_REF, type PlannedArm } from "../../formats/plan.js";
import type { Run } from "../../records/run.js";
import { availableScores, rescore, suiteScoreName } from "../../records/scores.js";
import { SCORES } from "../../formats/checks.js";
import type { Estimate } from "../../util/format.js";
import { compareArms } from "../compare/comparisons.js";
import type { Report } from "../compare/model.js";
import { summariseTasks } from "../compare/tasks.js";
import { hashOf, order } from "../../util/hash.js";

export function historyEntry(run: Run, report: Report, url?: string): HistoryEntry {
  const { plan } = run;
  if (!plan) throw new InputError("Job directories have no benchmark, so they have no history.");
  const { name: benchmark, suite, suiteArgs } = plan.benchmark;
  const ids = plan.tasks.map((task) => task.id).sort(order);
  return {
    ...ENTRY,
    runId: plan.runId,
    benchmark,
    createdAt: plan.createdAt,
    url: url ?? null,
    complete: report.complete,
    tasks: { count: ids.length, hash: hashOf([suite, suiteArgs, ids]) },
    arms: plan.arms.flatMap((planned) => {
      const arm = report.arms.find(({ name }) => name === planned.name);
      if (!arm) return [];
      const { name, graded, success, medianAgentSeconds, costUsd } = arm;
      // An arm that pins no version runs whichever is newest, and only its trials say which.
      const version = planned.agentVersion ?? arm.configurations[0]?.version;
      return {
        name,
        agent: version ? `${planned.agent} ${version}` : planned.agent,
        model: planned.model,
        refs: Object.fromEntries(planned.refs.map((ref) => [ref.arg, ref.commit])),
        settingsHash: settingsHash(planned),
        graded,
        success,
        medianAgentSeconds,
        costUsd,
      };
    }),
    score: report.score.name,
    suiteScore: suiteScoreName(run.scoring),
    ...resultsOf(report),
    otherScores: otherScores(run, report.score.name),
  };
}

/** A verifier may write dozens of diagnostic rewards, so only those that a report shows are kept. */
function otherScores(run: Run, deciding: string): HistoryEntry["otherScores"] {
  const shown = new Set([
    ...Object.values(SCORES),
    suiteScoreName(run.scoring),
    ...run.scoring.columns.flatMap((column) => ("reward" in column ? column.reward : [])),
  ]);
  const names = availableScores(run).filter((name) => name !== deciding && shown.has(name));
  return Object.fromEntries(
    names.map((name) => {
      const scored = rescore(run, name);
      return [name, resultsOf({ comparisons: compareArms(scored), tasks: summariseTasks(scored) })];
    }),
  );
}

function resultsOf({ comparisons, tasks }: Pick<Report, "comparisons" | "tasks">): EntryResults {
  const undecided = tasks.filter(
    ({ allFailed, arms }) => !allFailed && arms.every((arm) => (arm.meanScore ?? 0) <= 0),
  );
  return {
    comparisons: comparisons.map((pair) => ({
      baseline: pair.baseline,
      treatment: pair.treatment,
      pairedTasks: pair.pairedTasks,
      successDiff: figures(pair.successDiff),
      scoreDiff: pair.partialCredit ? figures(pair.scoreDiff) : null,
      speedup: figures(pair.speedup),
      timeToSuccess: figures(pair.timeToSuccess),
    })),
    allFailed: tasks.filter((task) => task.allFailed).map((task) => task.id),
    undecided: undecided.map((task) => task.id),
  };
}

function figures({ estimate, low, high }: Estimate): Estimate {
  return { estimate, low, high };
}

/** Not the config hash: that covers instructions, whose relative dates change with every run. */
function settingsHash(arm: PlannedArm): string {
  const isRef = (key: string): boolean => arm.refs.some((ref) => ref.arg === key);
  const toolsetArgs = Object.entries(arm.toolsetArgs).filter(([key]) => !isRef(key));
  const agentKwargs = isRef(AGENT_REF) ? { ...arm.agentKwargs, ref: null } : arm.agentKwargs;
  return hashOf([
    [agentKwargs, arm.disableWebSearch, ...(arm.maxSteps ? [arm.maxSteps] : [])],
    [arm.toolset, Object.fromEntries(toolsetArgs)],
    [arm.browser, arm.configurator, arm.configuratorArgs].concat(arm.browserCommand ?? []),
  ]);
}
