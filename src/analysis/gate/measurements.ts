/** The figures behind a verdict: what the trials showed, could have shown, and have ruled out. */
import { callsOf, toolsOf, type Call } from "../../formats/calls.js";
import type { TrialSummary } from "../../formats/record.js";
import type { Run } from "../../records/run.js";
import {
  family,
  fisherMember,
  pooledSuccessP,
  pooledTimeP,
  quickerThanP,
  timeRatio,
} from "../../stats/one-sided.js";
import { eachSide, type Sides } from "../../stats/permutation.js";
import { wilson, type Share } from "../../stats/proportions.js";
import { mean, median, sum } from "../../stats/summary.js";
import { clip, errorText } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import { withoutStack } from "../../util/text.js";
import { mcpNameOf } from "../compare/page-tools.js";
import { failureReason } from "../compare/reason.js";
import { endedTries, pooled, timeDoubt, type GateCounts } from "./counts.js";
import { ruleOf, type GateSettings, type Regression, type Rule } from "./rule.js";
import type { Decision } from "./verdict.js";

export interface Contrast extends Sides<Share> {
  /** Head fails with this many hits or fewer. Null when the trials are too few for that. */
  failsAt: number | null;
}

export interface Measurements {
  success: Contrast;
  /** Null unless some score lies between 0 and 1. */
  meanScore: Sides<number | null> | null;
  /** Head's time over base's, the ratio at which it fails, and the slowdown that does not block. */
  time: { ratio: number | null; failsAt: number | null; margin: number };
  ruledOut: RuledOut;
  tasks: {
    task: string;
    success: Contrast;
    meanScore: Sides<number | null>;
    medianSeconds: Sides<number | null>;
  }[];
  tools: { tool: string; worked: Contrast }[];
  /** Changed tools that no graded trial called under head. */
  uncalledTools: string[];
  failures: HeadFailure[];
}

function contrasts(all: Sides<Share>[], { levels }: Rule): Contrast[] {
  const fails = family(all.map(fisherMember), levels.each);
  return all.map((shares, index) => ({
    ...shares,
    failsAt: failingHits(shares, (worse) => fails(index, fisherMember(worse))),
  }));
}

export function measure(
  run: Run,
  counts: GateCounts,
  settings: GateSettings,
  { verdict, regressions }: Decision,
): Measurements {
  const { tasks, tools, partial } = counts;
  const rule = ruleOf(settings, tasks.length);
  const successes = tasks.map((task) => task.success);
  const seconds = tasks.map((task) => task.seconds);
  const ofTask = partial
    ? successes.map((shares) => ({ ...shares, failsAt: null }))
    : contrasts(successes, rule);
  const called = tools.filter(({ worked }) => worked.base.total + worked.head.total > 0);
  const ofTool = contrasts(
    called.map((tool) => tool.worked),
    rule,
  );
  const uncalled = settings.tools ? tools.filter((tool) => !tool.worked.head.total) : [];
  return {
    success: { ...pooled(successes), failsAt: failingSuccesses(successes, rule) },
    meanScore: partial
      ? eachSide(counts.graded, (side) => mean(side.flatMap(({ score }) => score ?? [])))
      : null,
    time: {
      ratio: counts.timedDifferently ? null : timeRatio(seconds),
      failsAt: timeDoubt(counts) ? null : failingTimeRatio(seconds, rule),
      margin: rule.margin,
    },
    ruledOut: ruledOut(counts),
    tasks: tasks.map((task, index) => ({
      task: task.task,
      success: ofTask[index]!,
      meanScore: eachSide(task.scores, mean),
      medianSeconds: eachSide(task.seconds, median),
    })),
    tools: called.map(({ tool }, index) => ({ tool, worked: ofTool[index]! })),
    uncalledTools: uncalled.map(({ tool }) => tool),
    failures: verdict === "pass" ? [] : headFailures(run, counts, regressions),
  };
}

/** The least step from 0 to `last` that fails, given that every later one does. */
function firstFailing(last: number, fails: (step: number) => boolean): number | null {
  if (!fails(last)) return null;
  let [passing, failing] = [-1, last];
  while (failing - passing > 1) {
    const middle = Math.floor((passing + failing) / 2);
    if (fails(middle)) failing = middle;
    else passing = middle;
  }
  return failing;
}

/** The most hits with which head fails. Null if it would pass even with none. */
function failingHits(
  { base, head }: Sides<Share>,
  fails: (shares: Sides<Share>) => boolean,
): number | null {
  const misses = firstFailing(head.total, (step) =>
    fails({ base, head: { hits: head.total - step, total: head.total } }),
  );
  return misses === null ? null : head.total - misses;
}

/** The most successes with which head fails the pooled test, losses spread evenly over tasks. */
function failingSuccesses(tasks: readonly Sides<Share>[], { levels }: Rule): number | null {
  const successes = pooled(tasks).head.hits;
  const losingOrder = tasks
    .flatMap(({ head }, index) => Array.from({ length: head.hits }, (_, turn) => ({ index, turn })))
    .sort((a, b) => a.turn - b.turn);
  const losses = firstFailing(successes, (step) => {
    const worse = tasks.map(({ base, head }) => ({ base, head: { ...head } }));
    for (const { index } of losingOrder.slice(0, step)) worse[index]!.head.hits--;
    return pooledSuccessP(worse) <= levels.success;
  });
  return losses === null ? null : successes - losses;
}

const TIME_STEP = 1.02;
/** Up to about 150 times slower. */
const TIME_STEPS = 255;

/** The least ratio of head's time to base's that fails, with every task slowed alike. */
function failingTimeRatio(tasks: readonly Sides<number[]>[], rule: Rule): number | null {
  const slowed = (step: number): Sides<number[]>[] =>
    tasks.map(({ base, head }) => ({ base, head: head.map((time) => time * TIME_STEP ** step) }));
  const fails = (at: number): boolean =>
    pooledTimeP(slowed(at), 1 + rule.margin) <= rule.levels.time;
  const step = firstFailing(TIME_STEPS, fails);
  return step === null ? null : timeRatio(slowed(step));
}

/** The far ends of 95% intervals. Each is null when the trials give none. */
export interface RuledOut {
  /** A fall in the mean score of more than this. */
  scoreDrop: number | null;
  /** Head taking this many times base's time, or more, on every task. */
  timeRatio: number | null;
}

const ONE_TAIL = 0.025;

/** Newcombe's (1998) interval. Scores between 0 and 1 vary less than it allows for. */
function mostScoreDrop({ tasks }: GateCounts): number | null {
  const shares = pooled(
    tasks.map(({ scores }) =>
      eachSide(scores, (side) => ({ hits: sum(side), total: side.length })),
    ),
  );
  const { base, head } = eachSide(shares, ({ hits, total }) => {
    const interval = hits >= 0 && hits <= total ? wilson(hits, total) : null;
    return interval && { ...interval, rate: hits / total };
  });
  if (!base || !head) return null;
  const reach = Math.hypot(base.high - base.rate, head.rate - head.low);
  return Math.max(0, base.rate - head.rate + reach);
}

export function ruledOut(counts: GateCounts): RuledOut {
  const seconds = timeDoubt(counts) ? [] : counts.tasks.map((task) => task.seconds);
  const step = firstFailing(TIME_STEPS, (at) => quickerThanP(seconds, TIME_STEP ** at) <= ONE_TAIL);
  return {
    scoreDrop: mostScoreDrop(counts),
    timeRatio: step === null ? null : TIME_STEP ** step,
  };
}

/** What went wrong under head, quoted from redacted records. */
interface HeadFailure {
  task: string;
  /** Null when the trial itself failed, as in set-up or a check. */
  tool: string | null;
  /** Those of the first such call. */
  arguments: string | null;
  error: string;
  count: number;
}

const TRIALS_READ = 40;
const FAILURES_SHOWN = 15;

function failedTools(record: TrialSummary): string[] {
  return Object.entries(toolsOf(record))
    .filter(([, tally]) => tally.failed > 0)
    .map(([tool]) => tool);
}

function failuresIn(run: Run, record: TrialSummary): Omit<HeadFailure, "count">[] {
  const detail = failedTools(record).length > 0 ? run.detail(record.id) : null;
  const failed = (detail ? callsOf(detail) : []).filter((call) => call.ok === false);
  const isPassedOn = ({ name, step }: Call): boolean =>
    failed.some((page) => page.step === step + 1 && mcpNameOf(page.name) === name);
  const calls = failed
    .filter((call) => !isPassedOn(call))
    .map((call) => ({
      task: record.task,
      tool: call.name,
      arguments: /^(null|\{\})?$/.test(call.arguments) ? null : clip(call.arguments, 200),
      error: clip(withoutStack(call.result ?? ""), 300),
    }));
  const reason = errorText(record) ?? failureReason(run, record);
  if (!reason) return calls;
  return [
    ...calls,
    { task: record.task, tool: null, arguments: null, error: clip(withoutStack(reason), 600) },
  ];
}

/** The commonest failed calls and trial errors, those that a regression names first. */
function headFailures(run: Run, counts: GateCounts, regressions: Regression[]): HeadFailure[] {
  const subjects = new Set(regressions.flatMap((regression) => regression.subject ?? []));
  const named = (...names: (string | null)[]): number =>
    Number(names.some((name) => name !== null && subjects.has(name)));
  const failures = counts.trials.head
    .flatMap(endedTries)
    .filter((record) => record.error || record.score !== 1 || failedTools(record).length > 0)
    .map((record) => ({ record, named: named(record.task, ...failedTools(record)) }))
    .sort((a, b) => b.named - a.named)
    .slice(0, TRIALS_READ)
    .flatMap(({ record }) => failuresIn(run, record));
  const alike = groupBy(failures, ({ task, tool, error }) => JSON.stringify([task, tool, error]));
  return [...alike.values()]
    .map((group) => ({ ...group[0]!, count: group.length }))
    .sort((a, b) => named(b.task, b.tool) - named(a.task, a.tool) || b.count - a.count)
    .slice(0, FAILURES_SHOWN);
}
