/** The tools, tasks and trials that a person should open first. */
import { pageToolsOf, toolsOf } from "../../formats/calls.js";
import type { CheckResult } from "../../formats/checks.js";
import type { TrialSummary } from "../../formats/record.js";
import { succeeded, type Run, type Trial } from "../../records/run.js";
import { conflictsOf } from "../../records/verdicts.js";
import { clip } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import type { ArmSummary } from "./arms.js";
import { holding, idOf, type Diagnosis, type FailingTool } from "./facts.js";
import { testedClaims } from "./named-scores.js";
import { failedChecks } from "./reason.js";
import { secondsBetween, type TaskSummary } from "./tally.js";

/** A silence this long before a timeout is more than one slow model turn. */
const STALL_SECONDS = 120;

const MAX_ANSWER_CHARS = 400;

type RanTrial = Trial & { record: TrialSummary };

export function diagnose(run: Run, tasks: TaskSummary[], arms: ArmSummary[]): Diagnosis[] {
  const ran = run.trials.filter(
    (trial): trial is RanTrial => trial.record !== null && trial.status !== "infra",
  );
  const broken = throwingChecks(ran);
  const failing = failingTools(arms);
  const lost = tasks.filter(({ id, allFailed }) => allFailed && !broken.has(id));
  return holding<Diagnosis>([
    { kind: "tool_always_failed", cases: failing.filter((one) => one.failed === one.calls) },
    { kind: "tool_often_failed", cases: failing.filter((one) => one.failed < one.calls) },
    {
      kind: "check_throws",
      cases: [...broken].map(([task, { check, saw }]) => ({ task, check, saw })),
    },
    conflicts(run),
    disagreements(tasks),
    allFailed(lost, ran, failing),
    ...timeouts(ran),
    ...unusedTools(run, ran),
    overclaimed(run),
    judgeDiffers(run, ran),
  ]);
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

function disagreements(tasks: TaskSummary[]): Diagnosis {
  const cases = tasks
    .filter((task) => task.disagreement)
    .map(({ id, arms }) => ({
      task: id,
      arms: arms.map(({ name, success, graded }) => ({ arm: name, count: success, of: graded })),
    }));
  return { kind: "disagreement", cases };
}

function allFailed(tasks: TaskSummary[], ran: RanTrial[], failing: FailingTool[]): Diagnosis {
  const byTask = groupBy(ran, ({ task }) => task);
  const failedIn = ({ arm, record }: RanTrial): string[] =>
    failing.flatMap((one) =>
      one.arm === arm && toolsOf(record)[one.tool]?.failed ? one.tool : [],
    );
  const cases = tasks.map(({ id }) => {
    const met = byTask.get(id)!.map(failedIn);
    return { task: id, tools: met.every((own) => own.length > 0) ? [...new Set(met.flat())] : [] };
  });
  return { kind: "all_failed", cases };
}

/** One failed call may be the agent's own slip, and so may a few among many. */
const MIN_FAILED_CALLS = 2;
const MIN_FAILED_SHARE = 0.25;

/** The one with the most failed calls first. */
function failingTools(arms: ArmSummary[]): FailingTool[] {
  return arms
    .flatMap((arm) => arm.tools.map((own) => ({ ...own, arm: arm.name, tool: own.name })))
    .filter(({ sameAs }) => !sameAs)
    .filter(({ calls, failed }) => failed >= Math.max(MIN_FAILED_CALLS, calls * MIN_FAILED_SHARE))
    .sort((a, b) => b.failed - a.failed);
}

function timeouts(ran: RanTrial[]): Diagnosis[] {
  const late = ran.filter(({ record }) => record.timedOut).map(({ record }) => record);
  const quiet = (isWaiting: boolean) =>
    late.flatMap((record) => {
      const quietSeconds = longSilence(record);
      const isOfKind = quietSeconds !== null && record.calls!.pending > 0 === isWaiting;
      return isOfKind ? { ...idOf(record), quietSeconds } : [];
    });
  const busy = late
    .filter((record) => longSilence(record) === null)
    .map((one) => ({ ...idOf(one), calls: one.calls?.total ?? null, seconds: one.agentSeconds }));
  return [
    { kind: "stall", cases: quiet(false) },
    { kind: "slow_call", cases: quiet(true) },
    { kind: "timeout", cases: busy },
  ];
}

/** The seconds from the last call's return to the end. Null when they are few or unknown. */
function longSilence({ calls, agentStartedAt, agentSeconds }: TrialSummary): number | null {
  if (!calls?.total) return null;
  const lastReturn = secondsBetween(agentStartedAt, calls.lastReturnedAt ?? agentStartedAt);
  if (agentSeconds === null || lastReturn === null) return null;
  return agentSeconds - lastReturn < STALL_SECONDS ? null : agentSeconds - lastReturn;
}

function unusedTools({ scoring }: Run, ran: RanTrial[]): Diagnosis[] {
  const unused = ran.flatMap((trial) => {
    const { calls, rewards } = trial.record;
    if (calls?.total === 0) return { ...idOf(trial), checks: [] };
    // One check may be about an optional feature, so a trial counts only when it passes none.
    const checks = scoring.checks.filter((check) => check.reward in rewards);
    if (checks.length === 0 || checks.some((check) => rewards[check.reward] === 1)) return [];
    return { ...idOf(trial), checks: checks.map((check) => check.title) };
  });
  const ignored = ran.filter(({ record }) => pageToolsOf(record)?.ignored);
  return [
    { kind: "toolset_unused", cases: unused },
    { kind: "site_tools_unused", cases: ignored.map(idOf) },
  ];
}

function conflicts(run: Run): Diagnosis {
  const cases = conflictsOf(run).map(({ task, reason, answers }) => ({
    task,
    reason,
    answers: answers.map((one) => ({ ...one, task, answer: clip(one.answer, MAX_ANSWER_CHARS) })),
  }));
  return { kind: "contradiction", cases };
}

function overclaimed(run: Run): Diagnosis {
  const cases = testedClaims(run).flatMap(({ record, failedBy }) => {
    if (!failedBy) return [];
    const verdict = `The judge: ${run.judgements?.verdicts[record.id]?.reason}`;
    const reason = failedBy === "judge" ? verdict : (failedChecks(record) ?? "Its checks failed.");
    return { ...idOf(record), reason };
  });
  return { kind: "overclaimed", cases };
}

function judgeDiffers({ judgements }: Run, ran: RanTrial[]): Diagnosis {
  const cases = ran.flatMap((trial) => {
    const judged = trial.status === "graded" && judgements?.verdicts[trial.record.id];
    if (!judged || judged.verdict !== (succeeded(trial) ? "failure" : "success")) return [];
    return { ...idOf(trial), verdict: judged.verdict, reason: judged.reason };
  });
  return { kind: "judge_differs", cases };
}
