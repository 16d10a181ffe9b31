/** What would settle a comparison that is still open. */
import type { Comparison } from "./comparison.js";

/** Each size would show a true `difference` four times in five. */
export type Advice =
  /** `attempts` at each task, in all. */
  | { kind: "more_attempts"; attempts: number; difference: number }
  /** It is clear on these tasks. `tasks`, in all, is null when these are too few to tell. */
  | { kind: "more_tasks"; tasks: number | null }
  /** Both arms succeeded every time, or earned nothing at all, so more of the same is no help. */
  | { kind: "harder_tasks" | "easier_tasks" };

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
  const { needed } = onTheseTasks[keys[0]];
  if (!needed) return null;
  const attempts = Math.ceil(needed.trials / pairedTasks / 2);
  return { kind: "more_attempts", attempts, difference: needed.difference };
}
