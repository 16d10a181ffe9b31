/** The counts that the gate judges, taken from a run's first pair of arms. */
import { isDeepStrictEqual } from "node:util";
import { toolsOf } from "../../formats/calls.js";
import type { TaskReplay } from "../../formats/gate.js";
import type { TrialSummary } from "../../formats/record.js";
import { isSuccess, lostTrials, triesOf, type Run, type Trial } from "../../records/run.js";
import { eachSide, type Sides } from "../../stats/permutation.js";
import type { Share } from "../../stats/proportions.js";
import { span } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import { mcpNameOf } from "../compare/page-tools.js";
import { agentRan, isPartial, scoresOf, timesOf } from "../compare/tally.js";
import { areTimedDifferently, timeGap, type TimeGap } from "../compare/time-gap.js";
import { replaySources, testsTools } from "./replays.js";

export interface TaskCounts {
  task: string;
  /** As planned so far. */
  attempts: number;
  /** Successes among graded trials. */
  success: Sides<Share>;
  scores: Sides<number[]>;
  /** Agent time of the successes alone: a fix must not lose to a quick failure. */
  seconds: Sides<number[]>;
  /** Tries, retries included, that failed in set-up, among those that came as far. */
  setupFailures: Sides<Share>;
  /** Tries, retries included, that got a score, among those whose agent started. */
  scored: Sides<Share>;
}

export interface ToolCounts {
  tool: string;
  /** Those whose trials called it. */
  tasks: string[];
  /** Graded trials in which it worked at least once, among those that called it. */
  worked: Sides<Share>;
}

export interface GateCounts {
  trials: Sides<Trial[]>;
  graded: Sides<TrialSummary[]>;
  tasks: TaskCounts[];
  tools: ToolCounts[];
  /** The rewards that say whether the toolset was used. */
  checks: string[];
  /** The most that are planned at any task. */
  attempts: number;
  /** Planned trials that never ran, or were cancelled. */
  unfinished: number;
  /** Some score lies between 0 and 1. */
  partial: boolean;
  /** Set when the arms did not run side by side. */
  gap: TimeGap | null;
  /** Only some of the agent times include the start of servers. */
  timedDifferently: boolean;
  replays: TaskReplay[];
  /** Tasks whose replay is still owed. */
  unreplayed: number;
  /** The change is one that only calls of the toolset can test. */
  testsTools: boolean;
}

/** Why time can neither fail nor clear head, and what more there is to say. Null when it can. */
export function timeDoubt(counts: GateCounts): { cause: string; more: string } | null {
  if (counts.timedDifferently) {
    return {
      cause:
        "some trials ran under an earlier release, whose agent time includes the start of servers",
      more: "the others leave it out. Run the gate afresh to judge it.",
    };
  }
  return (
    counts.gap && {
      cause: `the arms ran about ${span(counts.gap.seconds)} apart`,
      more: "sites and models change pace by the hour. Run them in the same blocks to judge it.",
    }
  );
}

function share<T>(items: readonly T[], isHit: (item: T) => boolean): Share {
  return { hits: items.filter(isHit).length, total: items.length };
}

export function pooled(shares: readonly Sides<Share>[]): Sides<Share> {
  const add = (side: keyof Sides<Share>): Share =>
    shares.reduce(
      (all, one) => ({ hits: all.hits + one[side].hits, total: all.total + one[side].total }),
      { hits: 0, total: 0 },
    );
  return { base: add("base"), head: add("head") };
}

function failedSetup(record: TrialSummary): boolean {
  return record.error?.kind === "setup";
}

function taskCounts(task: string, trials: Sides<Trial[]>): TaskCounts {
  const reachedSetup = (record: TrialSummary): boolean => failedSetup(record) || agentRan(record);
  const scores = eachSide(trials, scoresOf);
  return {
    task,
    attempts: Math.max(trials.base.length, trials.head.length),
    scores,
    success: eachSide(scores, (side) => share(side, isSuccess)),
    seconds: eachSide(trials, timesOf),
    setupFailures: eachSide(trials, (side) =>
      share(side.flatMap(endedTries).filter(reachedSetup), failedSetup),
    ),
    scored: eachSide(trials, (side) =>
      share(side.flatMap(endedTries).filter(agentRan), (record) => record.status === "graded"),
    ),
  };
}

function toolCounts(
  graded: Sides<TrialSummary[]>,
  changedTools: readonly string[] | null,
): ToolCounts[] {
  const uses = eachSide(graded, (records) =>
    groupBy(
      records
        .flatMap((record) =>
          Object.entries(toolsOf(record)).map(([tool, tally]) => ({ tool, tally, record })),
        )
        .filter(({ tally }) => tally.calls > 0),
      ({ tool }) => tool,
    ),
  );
  const tools = new Set(changedTools ?? [...uses.base.keys(), ...uses.head.keys()]);
  const counts = [...tools].sort().map((tool) => {
    const own = eachSide(uses, (side) => side.get(tool) ?? []);
    return {
      tool,
      tasks: [...new Set([...own.base, ...own.head].map(({ record }) => record.task))],
      worked: eachSide(own, (side) => share(side, ({ tally }) => tally.calls > tally.failed)),
    };
  });
  // An MCP tool that only passes a page's tool on would repeat its row and its regression.
  const isRepeat = ({ tool, worked }: ToolCounts): boolean =>
    counts.some((page) => mcpNameOf(page.tool) === tool && isDeepStrictEqual(page.worked, worked));
  return counts.filter((one) => !isRepeat(one));
}

export function isCancelled(record: TrialSummary | null): boolean {
  return record?.status === "infra" && record.error?.kind === "cancelled";
}

/** A try that someone cancelled says nothing of its arm. */
export function endedTries(trial: Trial): TrialSummary[] {
  return triesOf(trial).filter((record) => !isCancelled(record));
}

/** With no list of changed tools, every tool that a trial called is a candidate. */
export function gateCounts(run: Run, changedTools: readonly string[] | null): GateCounts {
  const [pair] = run.comparisons;
  if (!pair) throw new Error("The gate needs a run with two arms.");
  const trials = eachSide({ base: pair.baseline, head: pair.treatment }, (arm) =>
    run.trials.filter((trial) => trial.arm === arm),
  );
  const graded = eachSide(trials, (side) =>
    side.flatMap((trial) => (trial.status === "graded" && trial.record ? [trial.record] : [])),
  );
  const byTask = eachSide(trials, (side) => groupBy(side, (trial) => trial.task));
  const tasks = [...new Set([...byTask.base.keys(), ...byTask.head.keys()])].sort().map((task) =>
    taskCounts(
      task,
      eachSide(byTask, (side) => side.get(task) ?? []),
    ),
  );
  const both = [...trials.base, ...trials.head];
  const left = both.filter(({ status, record }) => status === "not_run" || isCancelled(record));
  return {
    trials,
    graded,
    tasks,
    tools: toolCounts(graded, changedTools),
    checks: run.scoring.checks.map(({ reward }) => reward),
    attempts: tasks.reduce((most, task) => Math.max(most, task.attempts), 0),
    unfinished: left.length + lostTrials(run.problems.filter(({ kind }) => kind === "missing")),
    gap: timeGap(run, pair.baseline, pair.treatment),
    timedDifferently: areTimedDifferently(both),
    replays: run.plan?.gate?.replays ?? [],
    unreplayed: replaySources(run).length,
    testsTools: testsTools(run),
    partial: scoresOf(both).some(isPartial),
  };
}
