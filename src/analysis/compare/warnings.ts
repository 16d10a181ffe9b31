/** What limits how far a run's figures can be trusted. */
import { idleRules } from "../../formats/tool-rules.js";
import { lostTrials, triesOf, type Run, type Trial } from "../../records/run.js";
import { mayBeBilled } from "../../records/unpriced.js";
import { verdictsOwed } from "../../records/verdicts.js";
import { sum } from "../../stats/summary.js";
import { groupBy } from "../../util/group.js";
import type { ArmSummary } from "./arms.js";
import type { Comparison } from "./comparison.js";
import { idOf, withCases, type TrialId, type Warning } from "./facts.js";
import { fairnessWarnings } from "./fairness.js";
import { failureReason } from "./reason.js";

export function findWarnings(run: Run, arms: ArmSummary[], pairs: Comparison[]): Warning[] {
  const skipped = (run.plan?.skipped ?? []).map(({ id, reason }) => ({ task: id, reason }));
  const mixed = arms.filter((arm) => arm.configurations.length > 1);
  const ungraded = (isUndecided: boolean): ReturnType<typeof explained>[] =>
    withStatus(run, "ungraded")
      .filter(({ undecided = false }) => undecided === isUndecided)
      .map((one) => explained(run, one));
  return [
    ...stops(run),
    ...notRun(run),
    ...lostFromJobs(run, arms),
    ...unevenTasks(run),
    ...infraErrors(run),
    ...infraImbalance(run, arms),
    ...silentCrashes(run),
    ...withCases<Warning>(
      { kind: "ungraded", cases: ungraded(false) },
      { kind: "undecided", cases: ungraded(true), owed: verdictsOwed(run).length },
      { kind: "unusable_files", cases: run.problems },
      { kind: "skipped", cases: skipped },
      { kind: "mixed_arm", cases: mixed.map(({ name }) => ({ arm: name })) },
    ),
    ...lateRetries(arms),
    ...fairnessWarnings(run, pairs),
    ...offeredTools(run),
    ...idleToolRules(run),
    ...unloggedCalls(run),
    ...withheld(run),
    ...unknownCosts(run, arms),
    ...overshoot(run),
  ];
}

function withStatus(run: Run, status: Trial["status"]): Trial[] {
  return run.trials.filter((trial) => trial.status === status);
}

function explained(run: Run, trial: Trial): TrialId & { reason: string } {
  return { ...idOf(trial), reason: failureReason(run, trial.record)! };
}

/** A stop is reported only if no later wave or resume finished its trials. */
function stops(run: Run): Warning[] {
  if (run.trials.every((trial) => trial.status === "graded" || trial.status === "ungraded")) {
    return [];
  }
  const all = run.outcomes.flatMap(({ shard, stopped }) => (stopped ? { shard, stopped } : []));
  const alike = groupBy(all, ({ stopped }) => `${stopped.reason} ${stopped.message}`);
  const cases = [...alike.values()].map((same) => ({
    ...same[0]!.stopped,
    shards: same.map(({ shard }) => shard),
  }));
  return withCases({ kind: "stopped", cases });
}

function notRun(run: Run): Warning[] {
  const severalAttempts = run.trials.some((trial) => trial.attempt > 1);
  const cases = withStatus(run, "not_run").map(idOf);
  return withCases({ kind: "not_run", cases, severalAttempts });
}

function lostFromJobs(run: Run, arms: ArmSummary[]): Warning[] {
  const count = lostTrials(run.problems);
  const cases = arms.flatMap(({ name, trials }) => {
    const own = lostTrials(run.problems.filter((problem) => problem.arm === name));
    return own > 0 ? { arm: name, count: own, of: trials } : [];
  });
  return count > 0 ? [{ kind: "lost", count, cases }] : [];
}

/** Only job directories can differ in their tasks. */
function unevenTasks(run: Run): Warning[] {
  if (run.plan) return [];
  const cases = [...groupBy(run.trials, (trial) => trial.task)].flatMap(([task, trials]) => {
    const lacking = run.arms.filter((arm) => !trials.some((trial) => trial.arm === arm));
    return lacking.length > 0 ? { task, lacking } : [];
  });
  return withCases({ kind: "uneven_tasks", cases });
}

function infraErrors(run: Run): Warning[] {
  const cases = withStatus(run, "infra").map((trial) => ({
    ...explained(run, trial),
    cause: trial.record?.error?.kind ?? "unknown",
  }));
  return withCases({ kind: "infra", cases });
}

function infraImbalance(run: Run, arms: ArmSummary[]): Warning[] {
  const shares = new Map(
    arms.map(({ name, infra, trials }) => [name, { arm: name, count: infra, of: trials }]),
  );
  const cases = run.comparisons.flatMap((pair) => {
    const [a, b] = [shares.get(pair.baseline), shares.get(pair.treatment)];
    return a && b && a.count * b.of !== b.count * a.of ? { baseline: a, treatment: b } : [];
  });
  return withCases({ kind: "infra_imbalance", cases });
}

/** A crash with no tokens, cost or calls is graded, since nothing shows whether it was an infra error. */
function silentCrashes(run: Run): Warning[] {
  const trials = withStatus(run, "graded").filter(({ record }) => {
    const { error, timedOut, score, tokens, costUsd, calls } = record!;
    return (
      error && !timedOut && !(score || tokens.input || tokens.output || costUsd || calls?.total)
    );
  });
  return withCases({ kind: "silent_crash", cases: trials.map((one) => explained(run, one)) });
}

function lateRetries(arms: ArmSummary[]): Warning[] {
  const cases = arms.map((arm) => ({ arm: arm.name, count: arm.retriesAfterAgentStart }));
  return cases.some(({ count }) => count > 0) ? [{ kind: "late_retries", cases }] : [];
}

/** A page's tools come and go, so only all of an arm's trials together show that a name is wrong. */
function idleToolRules({ plan, trials }: Run): Warning[] {
  const cases = (plan?.arms ?? []).flatMap(({ name, tools }) => {
    if (!tools) return [];
    const records = trials.flatMap(({ arm, record }) => (arm === name && record) || []);
    return idleRules(tools, records).map((rule) => ({ arm: name, rule }));
  });
  return withCases({ kind: "tool_rules_unmatched", cases });
}

function offeredTools(run: Run): Warning[] {
  const lost = run.trials.flatMap((trial) => {
    const count = trial.record?.pageTools?.reregistrations;
    return count ? { ...idOf(trial), count } : [];
  });
  const unobserved = run.trials.flatMap((trial) => {
    const reason = trial.record?.pageTools?.unobserved;
    return reason ? { ...idOf(trial), reason } : [];
  });
  return withCases<Warning>(
    { kind: "site_tools_reregistered", cases: lost },
    { kind: "site_tools_unobserved", cases: unobserved },
  );
}

function unloggedCalls(run: Run): Warning[] {
  const cases = run.trials.flatMap((trial) => {
    const count = trial.record?.calls?.unlogged;
    return count ? { ...idOf(trial), count } : [];
  });
  return withCases({ kind: "unlogged_calls", cases });
}

function withheld(run: Run): Warning[] {
  const cases = run.trials
    .filter(({ record, retried }) => retried.length > 0 || record?.withheldFields.length)
    .flatMap(triesOf)
    .filter((record) => record.withheldFields.length > 0)
    .map((record) => ({ ...idOf(record), fields: record.withheldFields }));
  return withCases({ kind: "withheld", cases });
}

function unknownCosts(run: Run, arms: ArmSummary[]): Warning[] {
  const cases = arms.flatMap(({ name: arm, unknownCostTries: count }) =>
    count > 0 ? { arm, count } : [],
  );
  const capped = (run.plan?.limits.maxCostUsd ?? null) !== null && run.plan!.arms.some(mayBeBilled);
  return withCases({ kind: "unknown_cost", cases, capped });
}

function overshoot(run: Run): Warning[] {
  const usd = sum(run.outcomes.map((outcome) => outcome.overshootUsd));
  return usd > 0 ? [{ kind: "overshoot", cases: [], usd }] : [];
}
