/** Why trials that show no regression still cannot clear a change. */
import { pageToolsOf } from "../../formats/calls.js";
import type { TrialSummary } from "../../formats/record.js";
import { family, fisherMember } from "../../stats/one-sided.js";
import type { Sides } from "../../stats/permutation.js";
import { fisherLower, type Share } from "../../stats/proportions.js";
import { mean } from "../../stats/summary.js";
import { percent, plural } from "../../util/format.js";
import { pooled, type GateCounts, type TaskCounts } from "./counts.js";
import { ONE_LOOK } from "./rule.js";
import { contrast, type TestResult } from "./test-results.js";

const LEAST_GRADED = 4;
const LEAST_BASE_SCORE = 0.3;
/** Just above 1/20, the p-value of 0 of 3 against 3 of 3, so that rounding cannot miss it. */
const SUSPECT_P = 0.0501;

export function isThin({ success }: TaskCounts): boolean {
  return Math.min(success.base.total, success.head.total) < LEAST_GRADED;
}

/** Base's mean score, when it is too low for a fall to show. */
export function weakBase({ tasks }: GateCounts): number | null {
  const score = mean(tasks.flatMap(({ scores }) => scores.base));
  return score !== null && score < LEAST_BASE_SCORE ? score : null;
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
  const offers = records.flatMap((record) => pageToolsOf(record) ?? []);
  return offers.some((offer) => offer.ignored) && !offers.some((offer) => offer.called);
}

function unusedToolset({ graded, checks, testsTools }: GateCounts): string[] {
  if (!testsTools) return [];
  const sides = ["base", "head"] as const;
  const idle = sides.filter((side) => loggedNoCall(graded[side]));
  if (idle.length > 0) return [`The call logs show no tool call under ${idle.join(" or ")}.`];
  const unused = sides.filter((side) => passedNoCheck(graded[side], checks));
  if (unused.length > 0) return [`No trial used the toolset under ${unused.join(" or ")}.`];
  return ignoredOffer(graded.head)
    ? ["Tools were registered under head, but no trial called any of them."]
    : [];
}

/** The tests see graded trials alone, so they are blind to a change that makes trials crash. */
function lostScores({ tasks }: GateCounts): string[] {
  const doubt = (scored: Sides<Share>, where: string): string =>
    `Head lost more tries to crashes or errors${where}: a score came from ${contrast(scored, "started tries")}.`;
  const shares = tasks.map((task) => task.scored);
  if (fisherLower(pooled(shares)) <= ONE_LOOK.success) return [doubt(pooled(shares), "")];
  const fails = family(shares.map(fisherMember), ONE_LOOK.each);
  return tasks.flatMap(({ task, scored }, index) =>
    fails(index) ? doubt(scored, ` on task ${task}`) : [],
  );
}

function staleBase(counts: GateCounts): string[] {
  const score = weakBase(counts);
  if (score === null) return [];
  const { hits, total } = pooled(counts.tasks.map((task) => task.success)).base;
  const how = counts.partial
    ? `Base's mean score is ${score.toFixed(2)}, under ${LEAST_BASE_SCORE.toFixed(2)}`
    : `Base succeeded in ${hits} of ${plural(total, "trial")}, under ${percent(LEAST_BASE_SCORE)}`;
  return [`${how}: a task may be stale or a site down.`];
}

export function doubtsAbout(counts: GateCounts): string[] {
  if (counts.tasks.length === 0) return ["There are no trials."];
  const thin = counts.tasks
    .filter(isThin)
    .map(
      ({ task, success: { base, head } }) =>
        `Task ${task} has ${plural(base.total, "graded trial")} under base and ${head.total} under head; each needs ${LEAST_GRADED}.`,
    );
  return [...thin, ...lostScores(counts), ...staleBase(counts), ...unusedToolset(counts)];
}

/** A task or tool that never worked under head, in too few trials for its test to fail it. */
export function suspects(results: TestResult[]): string[] {
  return results
    .filter(({ blank, fails, p }) => blank && !fails && p <= SUSPECT_P)
    .map(({ message }) => `${message} More trials would settle it.`);
}
