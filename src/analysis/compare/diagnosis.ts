/** The tasks and trials that a person should open first. */
import { pageToolsOf } from "../../formats/calls.js";
import { succeeded, type Run, type Trial } from "../../records/run.js";
import type { CheckResult } from "../../formats/checks.js";
import type { TrialSummary } from "../../formats/record.js";
import { groupBy } from "../../util/group.js";
import type { ArmSummary } from "./arms.js";
import { findingIfAny, type Finding } from "./finding.js";
import { outOf, plural, seconds, trialName } from "../../util/format.js";
import { secondsBetween } from "./tally.js";
import type { TaskSummary } from "./tasks.js";

/** A silence this long before a timeout is more than one slow model turn. */
const STALL_SECONDS = 120;

type RanTrial = Trial & { record: TrialSummary };

export function diagnose(run: Run, tasks: TaskSummary[], arms: ArmSummary[]): Finding[] {
  const ran = run.trials.filter(
    (trial): trial is RanTrial => trial.record !== null && trial.status !== "infra",
  );
  const broken = throwingChecks(ran);
  return [
    ...findingIfAny(
      "check_throws",
      `In ${plural(broken.size, "task")} a check threw in every trial, so the fault may be the task's and not the agent's. "bench check" tests tasks with no model.`,
      [...broken].map(([task, { check, saw }]) => `${task}: ${check}: ${saw}`),
    ),
    ...disagreements(tasks),
    ...allFailed(tasks.filter(({ id }) => !broken.has(id))),
    ...failingTools(arms),
    ...timeouts(ran),
    ...unusedTools(run, ran),
    ...judgeFindings(run, ran),
  ];
}

/** By task, a check that threw in all its graded trials. One that throws in some has met a wrong page. */
function throwingChecks(ran: RanTrial[]): Map<string, CheckResult> {
  const graded = ran.filter(({ status }) => status === "graded").map(({ record }) => record);
  const found = [...groupBy(graded, ({ task }) => task)].flatMap(([task, records]) => {
    const threwIn = ({ checks }: TrialSummary, wanted: string): boolean =>
      checks.some((one) => one.threw && one.wanted === wanted);
    const always = records[0]?.checks.find(({ wanted }) =>
      records.every((record) => threwIn(record, wanted)),
    );
    return always ? [[task, always] as const] : [];
  });
  return new Map(found);
}

function disagreements(tasks: TaskSummary[]): Finding[] {
  const items = tasks
    .filter((task) => task.disagreement)
    .map(({ id, arms }) => {
      return `${id}: ${arms.map((arm) => `${arm.name} ${outOf(arm.success, arm.graded)}`).join(", ")}`;
    });
  return findingIfAny(
    "disagreement",
    `The arms disagree on ${plural(items.length, "task")}.`,
    items,
  );
}

function allFailed(tasks: TaskSummary[]): Finding[] {
  const items = tasks.filter((task) => task.allFailed).map((task) => task.id);
  const text = `Every arm failed ${plural(items.length, "task")}, which may be stale or faulty: "bench check" tests tasks with no model.`;
  return findingIfAny("all_failed", text, items);
}

/** One failed call may be the agent's own slip. */
const MIN_FAILED_CALLS = 2;

function failingTools(arms: ArmSummary[]): Finding[] {
  const items = arms.flatMap((arm) =>
    arm.tools
      .filter(({ calls, failed }) => failed === calls && calls >= MIN_FAILED_CALLS)
      .map(({ name, calls }) => `${name} (${arm.name}): ${plural(calls, "call")}`),
  );
  return findingIfAny(
    "tool_always_failed",
    `${plural(items.length, "tool")} failed on every call.`,
    items,
  );
}

const TIMEOUTS = {
  stall: "timed out in a stall: the last tool call returned, then the agent did nothing.",
  slow_call: "timed out waiting for a tool call: a slow browser or site.",
  timeout: "ran out of time.",
};

function timeouts(ran: RanTrial[]): Finding[] {
  const cases = ran
    .filter(({ record }) => record.timedOut)
    .map((trial) => ({ trial, ...explainTimeout(trial.record) }));
  const byKind = groupBy(cases, ({ kind }) => kind as string);
  return Object.entries(TIMEOUTS).flatMap(([kind, text]) => {
    const items = (byKind.get(kind) ?? []).map(({ trial, why }) => `${trialName(trial)}: ${why}`);
    return findingIfAny(kind, `${plural(items.length, "trial")} ${text}`, items);
  });
}

function explainTimeout(record: TrialSummary): { kind: keyof typeof TIMEOUTS; why: string } {
  const { calls, agentStartedAt, agentSeconds } = record;
  if (!calls) return { kind: "timeout", why: "no call log, so the cause is unknown" };
  const lastReturn = secondsBetween(agentStartedAt, calls.lastReturnedAt ?? agentStartedAt);
  const quiet = agentSeconds === null || lastReturn === null ? null : agentSeconds - lastReturn;
  if (quiet === null || quiet < STALL_SECONDS || calls.total === 0) {
    return { kind: "timeout", why: `${plural(calls.total, "call")} in ${seconds(agentSeconds)}` };
  }
  return calls.pending > 0
    ? { kind: "slow_call", why: `no call returned in the last ${seconds(quiet)}` }
    : { kind: "stall", why: `idle for the last ${seconds(quiet)}` };
}

function unusedTools({ scoring }: Run, ran: RanTrial[]): Finding[] {
  const unused = ran.flatMap((trial) => {
    const { calls, rewards } = trial.record;
    if (calls?.total === 0) return `${trialName(trial)}: no tool call`;
    // One check may be about an optional feature, so a trial counts only when it passes none.
    const checks = scoring.checks.filter((check) => check.reward in rewards);
    if (checks.length === 0 || checks.some((check) => rewards[check.reward] === 1)) return [];
    return `${trialName(trial)}: did not pass ${checks.map((check) => check.title).join(" or ")}`;
  });
  const ignored = ran.filter(({ record }) => pageToolsOf(record)?.ignored);
  return [
    ...findingIfAny(
      "toolset_unused",
      `${plural(unused.length, "trial")} never used the toolset, or not as meant.`,
      unused,
    ),
    ...findingIfAny(
      "site_tools_unused",
      `${plural(ignored.length, "trial")} had tools registered and called none.`,
      ignored.map(trialName),
    ),
  ];
}

function judgeFindings({ judgements }: Run, ran: RanTrial[]): Finding[] {
  if (!judgements) return [];
  const overruled = ran.flatMap((trial) => {
    const judged = trial.status === "graded" && judgements.verdicts[trial.record.id];
    if (!judged || judged.verdict !== (succeeded(trial) ? "failure" : "success")) return [];
    return `${trialName(trial)}: judged a ${judged.verdict}. ${judged.reason}`;
  });
  const contradictions = Object.entries(judgements.contradictions).flatMap(([task, { reason }]) =>
    reason === null ? [] : `${task}: ${reason}`,
  );
  return [
    ...findingIfAny(
      "judge_differs",
      `The judge differs from the score in ${plural(overruled.length, "trial")}.`,
      overruled,
    ),
    ...findingIfAny(
      "contradiction",
      `The arms' answers contradict each other on ${plural(contradictions.length, "task")}.`,
      contradictions,
    ),
  ];
}
