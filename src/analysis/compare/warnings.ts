/** What limits how far a run's figures can be trusted. */
import { idleRules } from "../../formats/tool-rules.js";
import { lostTrials, triesOf, withheldLines, type Run, type Trial } from "../../records/run.js";
import { groupBy } from "../../util/group.js";
import type { ArmSummary } from "./arms.js";
import type { Comparison } from "./comparison.js";
import { fairnessWarnings } from "./fairness.js";
import { finding, findingIfAny, type Finding } from "./finding.js";
import { dollars, plural, trialName } from "../../util/format.js";
import { failureReason } from "./reason.js";

export function findWarnings(run: Run, arms: ArmSummary[], pairs: Comparison[]): Finding[] {
  return [
    ...stops(run),
    ...notRun(run),
    ...lostFromJobs(run, arms),
    ...unevenTasks(run),
    ...infraErrors(run),
    ...infraImbalance(run, arms),
    ...silentCrashes(run),
    ...ungraded(run),
    ...problems(run),
    ...skipped(run),
    ...mixedArms(arms),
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

/** A stop is reported only if no later wave or resume finished its trials. */
function stops(run: Run): Finding[] {
  if (run.trials.every((trial) => trial.status === "graded" || trial.status === "ungraded")) {
    return [];
  }
  const reasons = run.outcomes.flatMap(({ shard, stopped }) =>
    stopped ? { shard, why: `${stopped.reason}: ${stopped.message}` } : [],
  );
  const items = [...groupBy(reasons, ({ why }) => why)].map(([why, shards]) => {
    const names = shards.map(({ shard }) => shard).join(", ");
    return `${why} (${shards.length === 1 ? "shard" : "shards"} ${names})`;
  });
  return findingIfAny("stopped", "The run stopped early.", items);
}

function notRun(run: Run): Finding[] {
  const trials = withStatus(run, "not_run");
  const several = run.trials.some((trial) => trial.attempt > 1);
  const items = [...groupBy(trials, (trial) => trial.task)].map(([task, ofTask]) => {
    const arms = [...groupBy(ofTask, (trial) => trial.arm)].map(([arm, ofArm]) => {
      const attempts = ofArm.map((trial) => trial.attempt).join(", ");
      return several ? `${arm} (${ofArm.length === 1 ? "attempt" : "attempts"} ${attempts})` : arm;
    });
    return `${task}: ${arms.join(", ")}`;
  });
  const text = `${plural(trials.length, "planned trial has", "planned trials have")} no result.`;
  return findingIfAny("not_run", text, items);
}

function lostFromJobs(run: Run, arms: ArmSummary[]): Finding[] {
  const lost = lostTrials(run.problems);
  if (lost === 0) return [];
  const items = arms.flatMap(({ name, trials }) => {
    const own = lostTrials(run.problems.filter((problem) => problem.arm === name));
    return own > 0 ? `${name}: ${own} of ${trials}` : [];
  });
  const text = `${plural(lost, "trial is", "trials are")} missing or unreadable. Rates leave these out.`;
  return [finding("not_run", text, items)];
}

/** Only job directories can differ in their tasks. */
function unevenTasks(run: Run): Finding[] {
  if (run.plan) return [];
  const items = [...groupBy(run.trials, (trial) => trial.task)].flatMap(([id, trials]) => {
    const lacking = run.arms.filter((arm) => !trials.some((trial) => trial.arm === arm));
    return lacking.length > 0 ? `${id}: not in ${lacking.join(", ")}` : [];
  });
  const text = `${plural(items.length, "task is", "tasks are")} not in every arm, so the arms' rates are not over the same tasks.`;
  return findingIfAny("uneven_tasks", text, items);
}

function infraErrors(run: Run): Finding[] {
  const trials = withStatus(run, "infra");
  const kindOf = (trial: Trial): string => trial.record?.error?.kind ?? "unknown";
  const kinds = [...groupBy(trials, kindOf)].map(([kind, { length }]) => `${kind}: ${length}`);
  return findingIfAny(
    "infra",
    `${plural(trials.length, "trial")} ended in an infra error (${kinds.join(", ")}). ` +
      "Rates and comparisons leave these out.",
    trials.map((trial) => `${trialName(trial)}: ${failureReason(run, trial.record)}`),
  );
}

function infraImbalance(run: Run, arms: ArmSummary[]): Finding[] {
  const byName = new Map(arms.map((arm) => [arm.name, arm]));
  const items = run.comparisons.flatMap(({ baseline, treatment }) => {
    const [a, b] = [byName.get(baseline), byName.get(treatment)];
    if (!a || !b || a.infra * b.trials === b.infra * a.trials) return [];
    return [a, b].map((arm) => `${arm.name} ${arm.infra}/${arm.trials}`).join(", ");
  });
  const text = "Arms differ in infra errors, so their rates are not over the same trials.";
  return findingIfAny("infra_imbalance", text, items);
}

/** A crash with no tokens, cost or calls is graded, since nothing shows whether it was an infra error. */
function silentCrashes(run: Run): Finding[] {
  const trials = withStatus(run, "graded").filter(({ record }) => {
    const { error, timedOut, score, tokens, costUsd, calls } = record!;
    return (
      error && !timedOut && !(score || tokens.input || tokens.output || costUsd || calls?.total)
    );
  });
  return findingIfAny(
    "silent_crash",
    `In ${plural(trials.length, "trial")} the agent crashed with no token or tool call on record. ` +
      "These count as failures, though it may never have reached its model.",
    trials.map((trial) => `${trialName(trial)}: ${failureReason(run, trial.record)}`),
  );
}

function ungraded(run: Run): Finding[] {
  const trials = withStatus(run, "ungraded");
  return findingIfAny(
    "ungraded",
    `${plural(trials.length, "trial")} ran but got no score. Rates leave these out.`,
    trials.map((trial) => `${trialName(trial)}: ${failureReason(run, trial.record)}`),
  );
}

function problems(run: Run): Finding[] {
  const kinds = [...groupBy(run.problems, (problem) => problem.kind)];
  const counts = kinds.map(([kind, { length }]) => `${length} ${kind}`).join(", ");
  return findingIfAny(
    "unusable_files",
    `${plural(run.problems.length, "file")} could not be used (${counts}).`,
    run.problems.map(({ source, kind, reason }) => `${source} (${kind}): ${reason}`),
  );
}

function skipped(run: Run): Finding[] {
  const items = (run.plan?.skipped ?? []).map(({ id, reason }) => `${id}: ${reason}`);
  return findingIfAny(
    "skipped",
    `${plural(items.length, "task was", "tasks were")} skipped.`,
    items,
  );
}

function mixedArms(arms: ArmSummary[]): Finding[] {
  const items = arms.filter((arm) => arm.configurations.length > 1).map((arm) => arm.name);
  return findingIfAny("mixed_arm", "An arm's trials were not all set up alike.", items);
}

function lateRetries(arms: ArmSummary[]): Finding[] {
  if (arms.every((arm) => arm.retriesAfterAgentStart === 0)) return [];
  const counts = arms.map((arm) => `${arm.name} ${arm.retriesAfterAgentStart}`).join(", ");
  const text =
    `Some trials were retried after their agent had started (${counts}). ` +
    "A second chance can flatter an arm.";
  return [finding("late_retries", text)];
}

/** A page's tools come and go, so only all of an arm's trials together show that a name is wrong. */
function idleToolRules({ plan, trials }: Run): Finding[] {
  const items = (plan?.arms ?? []).flatMap(({ name, tools }) => {
    if (!tools) return [];
    const records = trials.flatMap(({ arm, record }) => (arm === name && record) || []);
    return idleRules(tools, records).map((entry) => `${name}: ${entry}`);
  });
  const text = "Some names in [tools] matched no tool that they could change, in any trial.";
  return findingIfAny("tool_rules_unmatched", text, items);
}

function offeredTools(run: Run): Finding[] {
  const offered = run.trials.filter(({ record }) => record?.pageTools);
  const lost = offered.flatMap((trial) => {
    const count = trial.record?.pageTools?.reregistrations;
    return count ? `${trialName(trial)}: ${plural(count, "time")}` : [];
  });
  const unobserved = offered.flatMap((trial) => {
    const why = trial.record?.pageTools?.unobserved;
    return why ? `${trialName(trial)}: ${why}` : [];
  });
  return [
    ...findingIfAny(
      "site_tools_reregistered",
      `Tools were lost and registered again in ${plural(lost.length, "trial")}.`,
      lost,
    ),
    ...findingIfAny(
      "site_tools_unobserved",
      `Some calls to registered tools could not be observed in ${plural(unobserved.length, "trial")}.`,
      unobserved,
    ),
  ];
}

function unloggedCalls(run: Run): Finding[] {
  const items = run.trials.flatMap((trial) => {
    const count = trial.record?.calls?.unlogged;
    return count ? `${trialName(trial)}: ${plural(count, "call")}` : [];
  });
  const text =
    `The agent's own log shows calls that the call log lacks in ${plural(items.length, "trial")}. ` +
    "They never reached their server, or the agent altered the log.";
  return findingIfAny("unlogged_calls", text, items);
}

function withheld(run: Run): Finding[] {
  const items = run.trials
    .filter(({ record, retried }) => retried.length > 0 || record?.withheldFields.length)
    .flatMap(triesOf)
    .filter((record) => record.withheldFields.length > 0)
    .map((record) => `${trialName(record)}: ${withheldLines(record).join("; ")}`);
  const text = `Text was withheld from ${plural(items.length, "record")}. Their scores stand.`;
  return findingIfAny("withheld", text, items);
}

function unknownCosts(run: Run, arms: ArmSummary[]): Finding[] {
  const unknown = arms.filter((arm) => arm.unknownCostTries > 0);
  if (unknown.length === 0) return [];
  const total = unknown.reduce((sum, arm) => sum + arm.unknownCostTries, 0);
  const counts = unknown.map((arm) => `${arm.name} ${arm.unknownCostTries}`).join(", ");
  const capped = (run.plan?.limits.maxCostUsd ?? null) !== null;
  const text =
    `The agent's cost is unknown for ${plural(total, "try", "tries")} (${counts}), ` +
    `so the true cost may be higher${capped ? " and the cost cap may not have held" : ""}.`;
  return [finding("unknown_cost", text)];
}

function overshoot(run: Run): Finding[] {
  const over = run.outcomes.reduce((sum, outcome) => sum + outcome.overshootUsd, 0);
  if (over <= 0) return [];
  const text = `Trials in flight took shards ${dollars(over)} past their shares of the cost cap.`;
  return [finding("overshoot", text)];
}
