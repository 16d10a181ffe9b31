/** What would settle a comparison, in words. */
import type { Advice } from "../../analysis/compare/comparison.js";
import { plural, points } from "../../util/format.js";

/** Beyond this many attempts at each task, more tasks are the better buy. */
export const MOST_ATTEMPTS_ADVISED = 50;

export function describeAdvice(advice: Advice): string {
  switch (advice.kind) {
    case "harder_tasks":
      return "Every trial succeeded, so harder tasks would say more about success than more attempts.";
    case "easier_tasks":
      return "No trial succeeded, so look at why before paying for more attempts or more tasks.";
    case "more_tasks": {
      const size = advice.tasks === null ? "" : `, about ${advice.tasks} in all`;
      return `To learn whether this holds elsewhere, add more tasks on other sites${size}. More attempts would not show that.`;
    }
    case "more_attempts": {
      const gap = plural(Number(points(advice.difference)), "point");
      const size = `about ${advice.attempts} at each task would settle a gap of ${gap} on these tasks`;
      return advice.attempts > MOST_ATTEMPTS_ADVISED
        ? `A few more attempts would not help: only ${size}. More tasks would tell you more.`
        : `More attempts would help: ${size}.`;
    }
    case "more_trials":
      return "More attempts would help: one of each cannot show a difference.";
  }
}
