/** The gate's decision, a pure function of the counts. docs/statistics.md gives its error rates. */
import { plural } from "../../util/format.js";
import { doubtsAbout, suspects } from "./doubts.js";
import { timeDoubt, type GateCounts } from "./counts.js";
import { testResults, setupRegressions } from "./test-results.js";
import { replayRegressions } from "./replays.js";
import { ruleOf, type GateSettings, type Regression } from "./rule.js";
import { nextAttempts } from "./waves.js";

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
  if (drifted && unfair) doubts.push(`Time differs, but ${unfair.cause}${unfair.remedy}`);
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
