/** What the server knows of a trial's one episode, and the scores that follow from it. */
import type { CheckResult } from "../../../../src/formats/checks.js";

export interface Episode {
  /** The page's request. Null until the episode starts. */
  goal: string | null;
  /** The page's own reward, from -1 to 1, with no discount for time. Null until it gives one. */
  reward: number | null;
  /** The page was reloaded, left or closed before it gave a reward. */
  left: boolean;
}

export interface Grade {
  /** `page_score` is the page's own verdict, whatever the agent reported. */
  rewards: Record<string, number>;
  checks: CheckResult[];
}

/** `outcome` is the agent's, if it called `finalize`. Partial credit is kept; a penalty scores 0. */
export function grade(episode: Episode, outcome?: string): Grade {
  // Pages add up fractions, so a right answer may come to a hair under 1.
  const score = Number(Math.min(1, Math.max(0, episode.reward ?? 0)).toFixed(9));
  const checks: CheckResult[] = [
    {
      check: "page",
      ok: score === 1,
      wanted: `a reward of 1 for “${episode.goal}”`,
      saw: describeEnd(episode),
    },
  ];
  const gaveUp = outcome !== undefined && outcome !== "success";
  if (gaveUp) {
    const saw = `the agent report ${outcome}`;
    checks.push({ check: "outcome", ok: false, wanted: "no report of failure", saw });
  }
  const checked = gaveUp ? 0 : score;
  const claimed = Number(outcome === "success");
  return { rewards: { reward: checked, checked, claimed, page_score: score }, checks };
}

function describeEnd({ reward, left }: Episode): string {
  if (reward !== null) return `a reward of ${Number(reward.toFixed(9))}`;
  return left
    ? "no reward: the page was reloaded, left or closed first"
    : "no reward: the task was never finished on the page";
}
