/** Sums a run up as an entry of the history. */
import { SCORES } from "../../formats/checks.js";
import { ENTRY, type Cell, type EntryResults, type HistoryEntry } from "../../formats/history.js";
import { AGENT_REF, type PlannedArm } from "../../formats/plan.js";
import type { Run } from "../../records/run.js";
import { availableScores, rescore, suiteScoreName } from "../../records/scores.js";
import { InputError } from "../../util/errors.js";
import type { Estimate } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import { hashOf, order } from "../../util/hash.js";
import { compareArms } from "../compare/comparisons.js";
import type { Report } from "../compare/model.js";
import { scoresOf, summariseTasks, timesOf } from "../compare/tally.js";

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
    accepted: false,
    timedServerStart: run.trials.some(({ record }) => record?.timedServerStart) || undefined,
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
        settings: settingsOf(planned),
        planned: arm.trials,
        graded,
        success,
        medianAgentSeconds,
        costUsd,
      };
    }),
    score: report.score.name,
    suiteScore: suiteScoreName(run.scoring),
    ...resultsOf(run, report),
    otherScores: otherScores(run, report.score.name),
  };
}

/** The entry of a run that died before it had a plan, or lost it. */
export function deadEntry(
  run: Pick<HistoryEntry, "runId" | "benchmark" | "createdAt" | "url">,
): HistoryEntry {
  return {
    ...ENTRY,
    ...run,
    complete: false,
    accepted: false,
    tasks: { count: 0, hash: "" },
    arms: [],
    score: null,
    suiteScore: null,
    comparisons: [],
    cells: [],
    allFailed: [],
    undecided: null,
    otherScores: {},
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
      return [
        name,
        resultsOf(scored, { comparisons: compareArms(scored), tasks: summariseTasks(scored) }),
      ];
    }),
  );
}

function resultsOf(
  run: Run,
  { comparisons, tasks }: Pick<Report, "comparisons" | "tasks">,
): EntryResults {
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
    cells: cellsOf(run),
    allFailed: tasks.filter((task) => task.allFailed).map((task) => task.id),
    undecided: undecided.map((task) => task.id),
  };
}

function cellsOf({ trials }: Run): Cell[] {
  const ended = trials.filter(({ status, undecided }) => status === "graded" || undecided);
  const groups = groupBy(ended, ({ arm, task }) => JSON.stringify([arm, task]));
  return [...groups.values()].map((group) => {
    const { arm, task, site } = group[0]!;
    const scores = scoresOf(group);
    const timed = group.filter(({ record }) => !record?.timedServerStart);
    const seconds = timesOf(timed).map((time) => Number(time.toPrecision(4)));
    return { arm, task, site, scores, undecided: group.length - scores.length, seconds };
  });
}

function figures({ estimate, low, high }: Estimate): Estimate {
  return { estimate, low, high };
}

/** The arm's args and kwargs without its commits, which an entry has apart. */
function withoutRefs(arm: PlannedArm): Pick<PlannedArm, "agentKwargs" | "toolsetArgs"> {
  const isRef = (key: string): boolean => arm.refs.some((ref) => ref.arg === key);
  return {
    agentKwargs: isRef(AGENT_REF) ? { ...arm.agentKwargs, ref: null } : arm.agentKwargs,
    toolsetArgs: Object.fromEntries(Object.entries(arm.toolsetArgs).filter(([key]) => !isRef(key))),
  };
}

/** Not the config hash: that covers instructions, whose relative dates change with every run. */
function settingsHash(arm: PlannedArm): string {
  const { agentKwargs, toolsetArgs } = withoutRefs(arm);
  return hashOf([
    [agentKwargs, arm.disableWebSearch, ...(arm.maxSteps ? [arm.maxSteps] : [])],
    [arm.toolset, toolsetArgs],
    [arm.browser, arm.configurator, arm.configuratorArgs].concat(arm.browserCommand ?? []),
  ]);
}

/** Hashes, as a value may be long, or not fit for a branch that everyone can read. */
function settingsOf(arm: PlannedArm): Record<string, string> {
  const { agentKwargs, toolsetArgs } = withoutRefs(arm);
  const tables = {
    agent_kwargs: agentKwargs,
    toolset_args: toolsetArgs,
    configurator_args: arm.configuratorArgs,
    browser: arm.browser,
    tools: arm.tools ?? {},
  };
  const settings = Object.entries<unknown>({
    base_url: arm.baseUrl,
    instruction: arm.instruction,
    disable_web_search: arm.disableWebSearch,
    max_steps: arm.maxSteps,
    toolset: arm.toolset,
    configurator: arm.configurator,
    "browser.command": arm.browserCommand,
    "browser.webmcp": arm.webmcp,
  });
  for (const [table, values] of Object.entries(tables))
    for (const [key, value] of Object.entries(values)) settings.push([`${table}.${key}`, value]);
  return Object.fromEntries(
    settings.flatMap(([name, value]) => (value === undefined ? [] : [[name, hashOf(value)]])),
  );
}
