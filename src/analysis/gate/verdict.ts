/** The gate's decision, a pure function of the evidence. docs/statistics.md gives its error rates. */
import { plural } from "../../util/format.js";
import { doubtsAbout, suspects } from "./doubts.js";
import type { Evidence } from "./evidence.js";
import { findingsOf, setupRegressions } from "./findings.js";
import { replayRegressions } from "./replays.js";
import { ruleOf, type Question, type Regression } from "./rule.js";
import { nextAttempts } from "./waves.js";

export type Verdict = "pass" | "fail" | "inconclusive";

export interface Decision {
  verdict: Verdict;
  regressions: Regression[];
  /** Why the trials cannot clear the change. A regression outranks them. */
  doubts: string[];
  /**
   * The work that the gate still wants, as the attempts that tasks are to reach. It is empty when
   * only planned trials or replays are left, and null when nothing is.
   */
  next: Record<string, number> | null;
}

export function decide(evidence: Evidence, question: Question): Decision {
  const rule = ruleOf(question, evidence.tasks.length);
  const findings = findingsOf(evidence, rule);
  const { gap } = evidence;
  const failed = findings.filter(({ fails }) => fails);
  const drifted = failed.find(({ test }) => test === "time" && gap);
  const regressions = [
    ...setupRegressions(evidence),
    ...replayRegressions(evidence.replays),
    ...failed
      .filter((finding) => finding !== drifted)
      .map(({ test, subject, p, message }) => ({ test, subject, p, message })),
  ];
  const doubts = doubtsAbout(evidence);
  if (drifted && gap) {
    doubts.push(
      `Time differs, but the arms ran about ${gap.span} apart, and sites and models change pace by the hour. Run them in the same blocks to judge it.`,
    );
  }
  if (regressions.length > 0) return { verdict: "fail", regressions, doubts, next: null };

  const undecided = (why: string, next: Decision["next"]): Decision => ({
    verdict: "inconclusive",
    regressions,
    doubts: [why, ...suspects(findings), ...doubts],
    next,
  });
  if (evidence.unfinished > 0) {
    const left = plural(evidence.unfinished, "planned trial");
    return undecided(`The gate stopped with ${left} unfinished.`, {});
  }
  const { firstWave } = question;
  const next = firstWave === null ? {} : nextAttempts(evidence, findings, rule, firstWave);
  const open = Object.keys(next).length;
  if (open > 0) {
    return undecided(`The gate needs another wave, at ${plural(open, "task")}.`, next);
  }
  if (evidence.unreplayed > 0) {
    return undecided(
      `The gate stopped before replaying ${plural(evidence.unreplayed, "task")}.`,
      {},
    );
  }
  doubts.unshift(...suspects(findings));
  return { verdict: doubts.length > 0 ? "inconclusive" : "pass", regressions, doubts, next: null };
}
