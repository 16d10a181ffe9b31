/** What would settle a comparison that is still open. */
import type { Advice, Comparison } from "./comparison.js";

type Figures = Pick<
  Comparison,
  "successDiff" | "scoreDiff" | "onTheseTasks" | "partialCredit" | "pairedTasks"
>;

/** `trials` and `meanScore` are over both arms' graded trials of the paired tasks. */
export function adviceOn(pair: Figures, trials: number, meanScore: number | null): Advice | null {
  const { pairedTasks, onTheseTasks, partialCredit } = pair;
  if (pairedTasks === 0) return null;
  if (!partialCredit && meanScore === 1) return { kind: "harder_tasks" };
  if (!partialCredit && meanScore === 0) return { kind: "easier_tasks" };
  const hasScore = partialCredit && pair.scoreDiff.estimate !== null;
  const keys = hasScore ? (["scoreDiff", "successDiff"] as const) : (["successDiff"] as const);
  if (keys.some((key) => pair[key].clarity === "clear")) return null;
  const clear = keys.find((key) => onTheseTasks[key].clarity === "clear");
  if (clear) {
    const { needed } = pair[clear];
    return {
      kind: "more_tasks",
      tasks: needed && Math.ceil((pairedTasks * needed.trials) / trials),
    };
  }
  const { needed, low, estimate } = onTheseTasks[keys[0]];
  if (low === null && estimate !== null) return { kind: "more_trials" };
  if (!needed) return null;
  const attempts = Math.ceil(needed.trials / pairedTasks / 2);
  return { kind: "more_attempts", attempts, difference: needed.difference };
}
