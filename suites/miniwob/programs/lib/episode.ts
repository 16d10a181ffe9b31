/** What the server knows of a trial's one episode, and the scores that follow from it. */
import type { CheckResult } from "../../../../src/formats/checks.js";
import { outcomeChecks } from "../../../../src/tasks/outcomes.js";

export interface Episode {
  /** The page's request. Null until the episode starts. */
  goal: string | null;
  /** The page's own reward, from -1 to 1, with no discount for time. Null until it gives one. */
  reward: number | null;
  /** The page was reloaded, left or closed before it gave a reward. */
  left: boolean;
  /** Something other than the page called its scoring, or stopped its script at a breakpoint. */
  forged?: true;
}

export interface Grade {
  /** `page_score` is the page's own verdict, whatever the agent reported. */
  rewards: Record<string, number>;
  checks: CheckResult[];
}

/**
 * `outcome` is the agent's, if it called `finalize`. A reward from `enough` up scores 1. Partial
 * credit is kept; a penalty scores 0.
 */
export function grade(episode: Episode, outcome?: string, enough = 1): Grade {
  // Pages add up fractions, so a right answer may come to a hair under 1.
  const reward = episode.forged ? 0 : Number(Math.max(0, episode.reward ?? 0).toFixed(9));
  const score = reward >= enough ? 1 : reward;
  const gaveUp = outcomeChecks(outcome);
  const checks: CheckResult[] = [
    {
      check: "page",
      ok: score === 1,
      wanted: `a reward of ${enough < 1 ? `at least ${enough}` : 1} for “${episode.goal}”`,
      saw: describeEnd(episode),
    },
    ...gaveUp,
  ];
  const checked = gaveUp.length > 0 ? 0 : score;
  const claimed = Number(outcome === "success");
  return { rewards: { reward: checked, checked, claimed, page_score: score }, checks };
}

function describeEnd({ reward, left, forged }: Episode): string {
  if (forged) return "a forged result, which the page did not give";
  if (reward !== null) return `a reward of ${Number(reward.toFixed(9))}`;
  return left
    ? "no reward: the page was reloaded, left or closed first"
    : "no reward: the task was never finished on the page";
}
