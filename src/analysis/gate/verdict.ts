/** The gate's decision, and which tasks need another wave. docs/statistics.md gives its error rates. */
import { quickerThanP } from "../../stats/one-sided.js";
import { fisherLower } from "../../stats/proportions.js";
import { plural } from "../../util/format.js";
import { timeDoubt, type GateCounts, type TaskCounts } from "./counts.js";
import { doubtsAbout, isThin, suspects, weakBase } from "./doubts.js";
import { replayRegressions } from "./replays.js";
import {
  attemptLimit,
  ruleOf,
  WAVE_ATTEMPTS,
  type GateSettings,
  type Regression,
  type Rule,
} from "./rule.js";
import { setupRegressions, testResults, type TestResult } from "./test-results.js";

export interface Decision {
  verdict: "pass" | "fail" | "inconclusive";
  regressions: Regression[];
  /** Why the trials cannot clear the change. A regression outranks them. */
  doubts: string[];
  /**
   * The work that the gate still wants, as the attempts that tasks are to reach. It is empty when
   * only planned trials or replays are left, and null when nothing is.
   */
  next: Record<string, number> | null;
}

export function decide(counts: GateCounts, settings: GateSettings): Decision {
  const rule = ruleOf(settings, counts.tasks.length);
  const results = testResults(counts, rule);
  const unfair = timeDoubt(counts);
  const failed = results.filter(({ fails }) => fails);
  const drifted = failed.find(({ test }) => test === "time" && unfair);
  const regressions = [
    ...setupRegressions(counts),
    ...replayRegressions(counts.replays),
    ...failed
      .filter((result) => result !== drifted)
      .map(({ test, subject, p, message }) => ({ test, subject, p, message })),
  ];
  const doubts = doubtsAbout(counts);
  if (drifted && unfair) doubts.push(`Time differs, but ${unfair.cause}, and ${unfair.more}`);
  if (regressions.length > 0) return { verdict: "fail", regressions, doubts, next: null };

  const undecided = (why: string, next: Decision["next"]): Decision => ({
    verdict: "inconclusive",
    regressions,
    doubts: [why, ...suspects(results), ...doubts],
    next,
  });
  if (counts.unfinished > 0) {
    const left = plural(counts.unfinished, "planned trial");
    return undecided(`The gate stopped with ${left} unfinished.`, {});
  }
  const { firstWave } = settings;
  const next = firstWave === null ? {} : nextAttempts(counts, results, rule, firstWave);
  const open = Object.keys(next).length;
  if (open > 0) {
    return undecided(`The gate needs another wave, at ${plural(open, "task")}.`, next);
  }
  if (counts.unreplayed > 0) {
    return undecided(
      `The replays of ${plural(counts.unreplayed, "task")} are still owed. A resume plays them, and runs no agent again.`,
      {},
    );
  }
  doubts.unshift(...suspects(results));
  return { verdict: doubts.length > 0 ? "inconclusive" : "pass", regressions, doubts, next: null };
}

/**
 * A test that has not failed, but whose p-value is low, is "open": its tasks get another wave.
 * These are the limits for a test over all tasks, after waves 1, 2 and 3. Each is divided by the
 * square root of the number of tasks, as a wave over more tasks costs more and has shown more.
 */
const POOLED_OPEN_P = [0.45, 0.25, 0.1];
/** The limit for the test of a single task or tool, after any wave. It is divided among the tasks that it would run again. */
const OWN_OPEN_P = 0.25;
/**
 * The time test closes early once the trials show, at `SETTLED_P`, that head is slower by less than
 * the margin plus this fraction. What is left in doubt is then too small to pay for another wave.
 */
const SETTLED_SLOWDOWN = 0.15;
const SETTLED_P = 0.05;

function isOpen(result: TestResult, counts: GateCounts, { margin }: Rule): boolean {
  const { test, subject, p, blank } = result;
  if (subject !== null) return blank || p <= OWN_OPEN_P / Math.max(1, result.tasks.length);
  const wave = Math.ceil(counts.attempts / WAVE_ATTEMPTS);
  if (p > (POOLED_OPEN_P[wave - 1] ?? 0) / Math.sqrt(counts.tasks.length)) return false;
  const seconds = counts.tasks.map((task) => task.seconds);
  return test !== "time" || quickerThanP(seconds, 1 + margin + SETTLED_SLOWDOWN) > SETTLED_P;
}

/** Doubts that more trials could lift or confirm. A task that nobody passes gets two waves. */
function isUnclear(task: TaskCounts): boolean {
  const { scores, attempts, scored } = task;
  const hopeless = ![...scores.base, ...scores.head].some(Boolean);
  return (
    isThin(task) || fisherLower(scored) <= OWN_OPEN_P || (hopeless && attempts < 2 * WAVE_ATTEMPTS)
  );
}

/**
 * The attempts that each unsettled task is to reach. Empty when the gate knows, or must stop. It
 * remembers nothing, so a gate that is resumed, or judged again, decides as it would have at first.
 */
function nextAttempts(
  counts: GateCounts,
  results: TestResult[],
  rule: Rule,
  firstWave: number,
): Record<string, number> {
  const most = attemptLimit(firstWave);
  if (counts.attempts >= most) return {};
  const open = new Set(
    results.filter((result) => isOpen(result, counts, rule)).flatMap(({ tasks }) => tasks),
  );
  const baseMayRecover = (weakBase(counts) ?? 0) > 0;
  return Object.fromEntries(
    counts.tasks
      .filter((task) => baseMayRecover || open.has(task.task) || isUnclear(task))
      .map(({ task, attempts }) => [task, Math.min(most, attempts + WAVE_ATTEMPTS)]),
  );
}
