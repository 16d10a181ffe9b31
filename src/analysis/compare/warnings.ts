/** What limits how far a run's figures can be trusted. */
import { environmentOf } from "../../environments/index.js";
import type { Plan } from "../../formats/plan.js";
import type { TrialSummary } from "../../formats/record.js";
import { idleRules } from "../../formats/tool-rules.js";
import {
  isOutstanding,
  isSuccess,
  lostTrials,
  triesOf,
  type Run,
  type Trial,
} from "../../records/run.js";
import { mayBeBilled } from "../../records/unpriced.js";
import { verdictsOwed } from "../../records/verdicts.js";
import { sum } from "../../stats/summary.js";
import { groupBy } from "../../util/group.js";
import type { ArmSummary } from "./arms.js";
import type { Comparison } from "./comparison.js";
import { holding, idOf, type TrialId, type Warning } from "./facts.js";
import { sawNoPageTool, unfairTasks } from "./page-tools.js";
import { explained, type Failure } from "./reason.js";
import { areTimedDifferently } from "./time-gap.js";

type Cases<Kind> = Extract<Warning, { kind: Kind; cases: unknown }>["cases"];

const HOUR_MS = 3_600_000;

export function findWarnings(run: Run, arms: ArmSummary[], pairs: Comparison[]): Warning[] {
  const { plan, trials } = run;
  const withStatus = (status: Trial["status"]): Trial[] =>
    trials.filter((trial) => trial.status === status);
  const explain = (trial: Trial): Failure => explained(run, trial);
  /** The trials in whose record `find` finds something, each with that. */
  const where = <Found extends object>(
    find: (record: TrialSummary) => Found | false | 0 | "" | null | undefined,
  ): (TrialId & Found)[] =>
    trials.flatMap((trial) => {
      const found = trial.record && find(trial.record);
      return found ? { ...idOf(trial), ...found } : [];
    });
  const ungraded = withStatus("ungraded");
  const lateRetries = arms.map((arm) => ({ arm: arm.name, count: arm.retriesAfterAgentStart }));
  const overshoot = sum(run.outcomes.map((outcome) => outcome.overshootUsd));
  return holding<Warning>([
    { kind: "stopped", cases: stops(run) },
    {
      kind: "not_run",
      cases: withStatus("not_run").map(idOf),
      severalAttempts: trials.some((trial) => trial.attempt > 1),
    },
    { kind: "lost", cases: lostFromJobs(run, arms) },
    { kind: "uneven_tasks", cases: unevenTasks(run) },
    {
      kind: "infra",
      cases: withStatus("infra").map((trial) => ({
        ...explain(trial),
        cause: trial.record?.error?.kind ?? "unknown",
      })),
    },
    { kind: "infra_imbalance", cases: infraImbalance(run, arms) },
    { kind: "silent_crash", cases: withStatus("graded").filter(crashedSilently).map(explain) },
    { kind: "ungraded", cases: ungraded.filter((trial) => !trial.undecided).map(explain) },
    {
      kind: "undecided",
      cases: ungraded.filter((trial) => trial.undecided).map(explain),
      owed: verdictsOwed(run).length,
    },
    { kind: "unusable_files", cases: run.problems },
    { kind: "skipped", cases: plan?.skipped.map(({ id, reason }) => ({ task: id, reason })) ?? [] },
    {
      kind: "mixed_arm",
      cases: arms.flatMap((arm) => (arm.configurations.length > 1 ? { arm: arm.name } : [])),
    },
    lateRetries.some(({ count }) => count > 0) && { kind: "late_retries", cases: lateRetries },
    { kind: "time_gap", cases: pairs.filter((pair) => pair.timeGap) },
    areTimedDifferently(trials) && { kind: "timed_differently" },
    { kind: "spread_blocks", cases: spreadBlocks(run) },
    { kind: "ignored_settings", cases: plan ? ignoredSettings(plan) : [] },
    { kind: "score_out_of_range", cases: where(({ score }) => isOutOfRange(score) && { score }) },
    {
      kind: "page_tools_lacking",
      cases: run.comparisons.flatMap((pair) => unfairTasks(run, pair)),
    },
    { kind: "no_page_tools", cases: run.comparisons.filter((pair) => sawNoPageTool(run, pair)) },
    {
      kind: "site_tools_reregistered",
      cases: where(
        ({ pageTools }) => pageTools?.reregistrations && { count: pageTools.reregistrations },
      ),
    },
    {
      kind: "site_tools_unobserved",
      cases: where(({ pageTools }) => pageTools?.unobserved && { reason: pageTools.unobserved }),
    },
    { kind: "tool_rules_unmatched", cases: idleToolRules(run) },
    {
      kind: "unlogged_calls",
      cases: where(({ calls }) => calls?.unlogged && { count: calls.unlogged }),
    },
    { kind: "withheld", cases: withheld(run) },
    unknownCosts(run, arms),
    overshoot > 0 && { kind: "overshoot", usd: overshoot },
  ]);
}

/** A stop is reported only if no later wave or resume finished its trials. */
function stops({ trials, outcomes }: Run): Cases<"stopped"> {
  if (!trials.some(isOutstanding)) return [];
  const all = outcomes.flatMap(({ shard, stopped }) => (stopped ? { shard, stopped } : []));
  const alike = groupBy(all, ({ stopped }) => `${stopped.reason} ${stopped.message}`);
  return [...alike.values()].map((same) => ({
    ...same[0]!.stopped,
    shards: same.map(({ shard }) => shard),
  }));
}

function lostFromJobs(run: Run, arms: ArmSummary[]): Cases<"lost"> {
  return arms.flatMap(({ name, trials }) => {
    const own = lostTrials(run.problems.filter((problem) => problem.arm === name));
    return own > 0 ? { arm: name, count: own, of: trials } : [];
  });
}

/** Only job directories can differ in their tasks. */
function unevenTasks(run: Run): Cases<"uneven_tasks"> {
  if (run.plan) return [];
  return [...groupBy(run.trials, (trial) => trial.task)].flatMap(([task, trials]) => {
    const lacking = run.arms.filter((arm) => !trials.some((trial) => trial.arm === arm));
    return lacking.length > 0 ? { task, lacking } : [];
  });
}

function infraImbalance(run: Run, arms: ArmSummary[]): Cases<"infra_imbalance"> {
  const shares = new Map(
    arms.map(({ name, infra, trials }) => [name, { arm: name, count: infra, of: trials }]),
  );
  return run.comparisons.flatMap((pair) => {
    const [a, b] = [shares.get(pair.baseline), shares.get(pair.treatment)];
    return a && b && a.count * b.of !== b.count * a.of ? { baseline: a, treatment: b } : [];
  });
}

/** A crash with no tokens, cost or calls is graded, since nothing shows whether it was an infra error. */
function crashedSilently({ record }: Trial): boolean {
  const { error, timedOut, score, tokens, costUsd, partialCostUsd, calls } = record!;
  const didWork =
    score || tokens.input || tokens.output || costUsd || partialCostUsd || calls?.total;
  return error !== null && !timedOut && !didWork;
}

/** Job directories were not run in blocks, but the same hazard holds for their paired trials. */
function spreadBlocks(run: Run): Cases<"spread_blocks"> {
  const blocks = groupBy(run.trials, (trial) => `${trial.attempt} ${trial.task}`);
  return [...blocks.values()].flatMap((trials) => {
    const { task, attempt } = trials[0]!;
    const starts = trials
      .flatMap(({ status, record }) => (status !== "infra" && record?.startedAt) || [])
      .sort();
    const [first = "", last = ""] = [starts[0], starts.at(-1)];
    // Parsing dates is slow, and those of one clock hour cannot be an hour apart.
    if (first.slice(0, 13) === last.slice(0, 13)) return [];
    const hours = (Date.parse(last) - Date.parse(first)) / HOUR_MS;
    return hours > 1 ? { task, attempt, hours } : [];
  });
}

function ignoredSettings(plan: Plan): Cases<"ignored_settings"> {
  return plan.arms.flatMap(({ name, browser }) => {
    const perTask = Object.values(plan.settings[name] ?? {}).map((task) => task.browser);
    const keys = new Set([browser, ...perTask].flatMap(environmentOf(plan).ignoredSettings));
    return keys.size > 0 ? { arm: name, settings: [...keys] } : [];
  });
}

function isOutOfRange(score: number | null): score is number {
  return score !== null && !isSuccess(score) && (score < 0 || score > 1);
}

/** A page's tools come and go, so only all of an arm's trials together show that a name is wrong. */
function idleToolRules({ plan, trials }: Run): Cases<"tool_rules_unmatched"> {
  return (plan?.arms ?? []).flatMap(({ name, tools }) => {
    if (!tools) return [];
    const records = trials.flatMap(({ arm, record }) => (arm === name && record) || []);
    return idleRules(tools, records).map((rule) => ({ arm: name, rule }));
  });
}

function withheld({ trials }: Run): Cases<"withheld"> {
  const records = trials.flatMap(triesOf).filter((record) => record.withheldFields.length > 0);
  return records.map((record) => ({ ...idOf(record), fields: record.withheldFields }));
}

function unknownCosts({ plan }: Run, arms: ArmSummary[]): Warning {
  const cases = arms.flatMap(({ name: arm, unknownCostTries: count }) =>
    count > 0 ? { arm, count } : [],
  );
  const capped = plan !== null && plan.limits.maxCostUsd !== null && plan.arms.some(mayBeBilled);
  return { kind: "unknown_cost", cases, capped };
}
