import { DEFAULT_SCORING, type Scoring } from "../formats/scoring.js";
import type { Suite, Toolset } from "../contracts/plugin.js";

/** What a suite and its arms' toolsets declare about scoring, as data. */
export function scoringOf(suite: Suite | undefined, toolsets: Toolset[]): Scoring {
  const checks = toolsets.flatMap((toolset) => toolset.checks ?? []);
  return {
    primaryScore: suite?.primaryScore ?? DEFAULT_SCORING.primaryScore,
    selfReported: suite?.selfReported ?? false,
    ...(suite?.answer && { answer: suite.answer }),
    columns: suite?.columns ?? DEFAULT_SCORING.columns,
    checks: [...new Map(checks.map((check) => [check.reward, check])).values()],
  };
}
