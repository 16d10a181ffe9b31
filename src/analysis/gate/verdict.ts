/** The gate's decision, a pure function of the evidence. docs/gate.md gives its error rates. */
import { offerOf } from "../../formats/calls.js";
import type { TrialSummary } from "../../formats/record.js";
import { percent, plural, times } from "../../util/format.js";
import type { Share } from "../../stats/proportions.js";
import { pooled, type Evidence, type Sides } from "./evidence.js";
import {
  fisherFamily,
  fisherP,
  POOLED_LEVEL,
  pooledSuccessP,
  pooledTimeP,
  timeRatio,
} from "./tests.js";

export type Verdict = "pass" | "fail" | "inconclusive";

export interface Regression {
  test: "success" | "time" | "task" | "tool" | "setup";
  /** The task or tool. Null when it is about all tasks together. */
  subject: string | null;
  /** Null for set-up, which is a rule and not a test. */
  p: number | null;
  message: string;
}

export interface Decision {
  verdict: Verdict;
  regressions: Regression[];
  /** Why the trials cannot clear the change. A regression outranks them. */
  doubts: string[];
}

const LEAST_GRADED = 4;
const LEAST_BASE_SUCCESS = 0.3;
const LEAST_SETUP_FAILURES = 3;

/** At least 8 attempts at each task and 10 in all: what the error rates were measured with. */
export function gateAttempts(tasks: number): number {
  return Math.max(8, Math.ceil(10 / tasks));
}

function contrast({ base, head }: Sides<Share>, what: string): string {
  return `${head.hits} of ${head.total} ${what} under head, against ${base.hits} of ${base.total} under base`;
}

function pooledRegressions({ tasks }: Evidence): Regression[] {
  const successes = tasks.map((task) => task.success);
  const seconds = tasks.map((task) => task.seconds);
  const ratio = timeRatio(seconds);
  const candidates = [
    {
      test: "success" as const,
      p: pooledSuccessP(successes),
      message: `Success fell: ${contrast(pooled(successes), "trials")}.`,
    },
    {
      test: "time" as const,
      p: pooledTimeP(seconds),
      message: `Head is slower${ratio && ratio > 1 ? `: a success takes ${times(ratio)} the time` : " on some tasks"}.`,
    },
  ];
  return candidates
    .filter(({ p }) => p <= POOLED_LEVEL)
    .map((found) => ({ ...found, subject: null }));
}

function fisherRegressions(
  test: "task" | "tool",
  family: { subject: string; shares: Sides<Share> }[],
): Regression[] {
  const fails = fisherFamily(family.map(({ shares }) => shares));
  return family.flatMap(({ subject, shares }, index) => {
    if (!fails(index, shares)) return [];
    const message =
      test === "task"
        ? `Task ${subject} succeeded in ${contrast(shares, "trials")}.`
        : `Tool ${subject} worked in ${contrast(shares, "trials that called it")}.`;
    return [{ test, subject, p: fisherP(shares), message }];
  });
}

/** Most of head's tries fail, while base's get through. A stray failure of base is no excuse. */
function setupBroke({ base, head }: Sides<Share>): boolean {
  const repeatedly = head.hits >= LEAST_SETUP_FAILURES && head.hits * 2 >= head.total;
  const alone = base.total > 0 && (base.hits === 0 || fisherP({ base: head, head: base }) <= 0.001);
  return repeatedly && alone;
}

function setupRegressions({ tasks }: Evidence): Regression[] {
  const overall = pooled(tasks.map((task) => task.setupFailures));
  const groups = setupBroke(overall)
    ? [{ task: null, setupFailures: overall }]
    : tasks.filter((task) => setupBroke(task.setupFailures));
  return groups.map(({ task, setupFailures }) => ({
    test: "setup",
    subject: task,
    p: null,
    message: `Set-up ${task ? `of ${task} ` : ""}failed in ${contrast(setupFailures, "tries")}.`,
  }));
}

function loggedNoCall(records: TrialSummary[]): boolean {
  const logs = records.flatMap((record) => record.calls ?? []);
  return logs.length > 0 && logs.every((log) => log.total === 0);
}

/** The call log also holds calls to the suite's own server, which say nothing of the toolset. */
function passedNoCheck(records: TrialSummary[], checks: string[]): boolean {
  const results = records.flatMap(({ rewards }) => checks.flatMap((check) => rewards[check] ?? []));
  return results.length > 0 && !results.includes(1);
}

function ignoredOffer(records: TrialSummary[]): boolean {
  const offers = records.flatMap((record) => offerOf(record) ?? []);
  return offers.some((offer) => offer.ignored) && !offers.some((offer) => offer.called);
}

/** The tests see graded trials alone, so they are blind to a change that makes trials crash. */
function lostScores(tasks: Evidence["tasks"]): string[] {
  const doubt = (scored: Sides<Share>, where: string): string =>
    `Head lost more tries to crashes or errors${where}: a score came from ${contrast(scored, "started tries")}.`;
  const family = tasks.map((task) => task.scored);
  if (fisherP(pooled(family)) <= POOLED_LEVEL) return [doubt(pooled(family), "")];
  const fails = fisherFamily(family);
  return tasks.flatMap(({ task, scored }, index) =>
    fails(index, scored) ? doubt(scored, ` on task ${task}`) : [],
  );
}

function doubtsAbout({ tasks, graded, checks }: Evidence): string[] {
  if (tasks.length === 0) return ["There are no trials."];
  const doubts = tasks
    .filter(({ success }) => Math.min(success.base.total, success.head.total) < LEAST_GRADED)
    .map(
      ({ task, success: { base, head } }) =>
        `Task ${task} has ${plural(base.total, "graded trial")} under base and ${head.total} under head; each needs ${LEAST_GRADED}.`,
    );
  doubts.push(...lostScores(tasks));
  const { hits, total } = pooled(tasks.map((task) => task.success)).base;
  if (hits / total < LEAST_BASE_SUCCESS) {
    doubts.push(
      `Base succeeded in ${hits} of ${plural(total, "trial")}, under ${percent(LEAST_BASE_SUCCESS)}: a task may be stale or a site down.`,
    );
  }
  const sides = ["base", "head"] as const;
  const idle = sides.filter((side) => loggedNoCall(graded[side]));
  const unused = sides.filter((side) => passedNoCheck(graded[side], checks));
  if (idle.length > 0) doubts.push(`The call logs show no tool call under ${idle.join(" or ")}.`);
  else if (unused.length > 0)
    doubts.push(`No trial used the toolset under ${unused.join(" or ")}.`);
  else if (ignoredOffer(graded.head)) {
    doubts.push("Tools were registered under head, but no trial called any of them.");
  }
  return doubts;
}

export function decide(evidence: Evidence): Decision {
  const regressions = [
    ...setupRegressions(evidence),
    ...fisherRegressions(
      "tool",
      evidence.tools.map(({ tool, worked }) => ({ subject: tool, shares: worked })),
    ),
    ...fisherRegressions(
      "task",
      evidence.tasks.map(({ task, success }) => ({ subject: task, shares: success })),
    ),
    ...pooledRegressions(evidence),
  ];
  const doubts = doubtsAbout(evidence);
  const verdict = regressions.length > 0 ? "fail" : doubts.length > 0 ? "inconclusive" : "pass";
  return { verdict, regressions, doubts };
}
