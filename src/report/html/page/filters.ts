/** Which tasks the grid lists, and which of a task's trials it opens on. */
import type { TaskRow, TrialView } from "../data.js";
import type { View } from "./address.js";

interface Outcome {
  title: string;
  task(task: TaskRow): boolean;
  /** The trials that put a task on the list. */
  trial?(trial: TrialView): boolean;
}

const anyArm =
  (test: (arm: TaskRow["arms"][number]) => boolean): Outcome["task"] =>
  (task) =>
    task.arms.some(test);

const counted = (
  title: string,
  count: "infra" | "ungraded" | "notRun",
  outcome: TrialView["outcome"],
): Outcome => ({
  title,
  task: anyArm((arm) => arm[count] > 0),
  trial: (trial) => trial.outcome === outcome,
});

/** By their name in the address. */
export const OUTCOMES = new Map<string, Outcome>([
  [
    "succeeded",
    { title: "All succeeded", task: (task) => task.arms.every((a) => a.success === a.trials) },
  ],
  ["failed", { title: "Some failed", task: anyArm((arm) => arm.success < arm.graded) }],
  ["all-failed", { title: "Every arm failed", task: (task) => task.allFailed }],
  [
    "timeout",
    { title: "Timed out", task: anyArm((a) => a.timedOut > 0), trial: (trial) => trial.timedOut },
  ],
  ["infra", counted("Infra error", "infra", "infra")],
  ["ungraded", counted("Ungraded", "ungraded", "ungraded")],
  ["not-run", counted("Not run", "notRun", "not_run")],
]);

export function listed(
  tasks: TaskRow[],
  { q = "", site, split, outcome = "", disagree }: View,
): TaskRow[] {
  return tasks.filter(
    (task) =>
      task.id.toLowerCase().includes(q.trim().toLowerCase()) &&
      (!site || task.site === site) &&
      (!split || task.split === split) &&
      (OUTCOMES.get(outcome)?.task(task) ?? true) &&
      (!disagree || task.disagreement),
  );
}
