/** Which tasks the grid lists, and which of a task's trials stand side by side. */
import { NO_DETAIL, type TaskRow, type TrialView } from "../data.js";
import type { View } from "./address.js";

interface OutcomeFilter {
  title: string;
  task(task: TaskRow): boolean;
  /** The trials that put a task on the list. */
  trial?(trial: TrialView): boolean;
}

type Count = "timedOut" | "infra" | "ungraded" | "notRun";

function counted(title: string, count: Count, trial: OutcomeFilter["trial"]): OutcomeFilter {
  return { title, task: ({ arms }) => arms.some((arm) => arm[count] > 0), trial };
}

/** By their name in the address. */
export const OUTCOMES = new Map<string, OutcomeFilter>([
  [
    "succeeded",
    { title: "All succeeded", task: (t) => t.arms.every((a) => a.success === a.trials) },
  ],
  ["failed", { title: "Some failed", task: ({ arms }) => arms.some((a) => a.success < a.graded) }],
  ["all-failed", { title: "Every arm failed", task: (task) => task.allFailed }],
  ["timeout", counted("Timed out", "timedOut", (trial) => trial.timedOut)],
  ["infra", counted("Infra error", "infra", (trial) => trial.outcome === "infra")],
  ["ungraded", counted("Ungraded", "ungraded", (trial) => trial.outcome === "ungraded")],
  ["not-run", counted("Not run", "notRun", (trial) => trial.outcome === "not_run")],
]);

export function listed(tasks: TaskRow[], view: View): TaskRow[] {
  const { q = "", site, split, outcome = "", disagree } = view;
  return tasks.filter(
    (task) =>
      task.id.toLowerCase().includes(q.trim().toLowerCase()) &&
      (!site || task.site === site) &&
      (!split || task.split === split) &&
      (OUTCOMES.get(outcome)?.task(task) ?? true) &&
      (!disagree || task.disagreement),
  );
}

/** A trial of each arm. */
export interface TrialGroup {
  /** In the address: an attempt's number, or `ACROSS`. */
  name: string;
  trials: TrialView[];
}

/** For arms that disagree on a task, though in no one attempt. */
export const ACROSS = "across";

/** A job directory has no trial at all for a task that it lacks. */
function notRun(arm: string, task: string, attempt: number): TrialView {
  return {
    ...NO_DETAIL,
    ...{ arm, task, attempt, outcome: "not_run", reason: null, timedOut: false, trimmed: false },
    ...{ score: null, agentSeconds: null, calls: null, tokens: null, costUsd: null },
  };
}

export function trialGroups(task: TaskRow, trials: TrialView[]): TrialGroup[] {
  const attempts = [...new Set(trials.map((trial) => trial.attempt))].sort((a, b) => a - b);
  const all = attempts.map((attempt) => ({
    name: String(attempt),
    trials: task.arms.map(
      ({ name: arm }) =>
        trials.find((trial) => trial.arm === arm && trial.attempt === attempt) ??
        notRun(arm, task.id, attempt),
    ),
  }));
  if (!task.disagreement || all.some((group) => showsDisagreement(task, group))) return all;
  const [best] = extremes(task);
  const across = task.arms.map(({ name }, index) => {
    const own = all.map((group) => group.trials[index]!);
    const wanted = name === best ? ["success"] : ["failure", "success"];
    return wanted.flatMap((outcome) => own.filter((one) => one.outcome === outcome))[0] ?? own[0]!;
  });
  return [...all, { name: ACROSS, trials: across }];
}

/** The one that the address names; else the one that best shows why the task is of interest. */
export function chosenGroup(task: TaskRow, all: TrialGroup[], view: View): TrialGroup | undefined {
  const having = (test: (trial: TrialView) => boolean | undefined): TrialGroup | undefined =>
    all.find(({ trials }) => trials.some(test));
  return (
    all.find(({ name }) => name === view.attempt) ??
    having((trial) => OUTCOMES.get(view.outcome ?? "")?.trial?.(trial)) ??
    all.find((group) => showsDisagreement(task, group)) ??
    having(({ outcome }) => outcome === "failure") ??
    having(({ outcome }) => outcome !== "success" && outcome !== "not_run") ??
    having(({ outcome }) => outcome === "success") ??
    all[0]
  );
}

/** The arms with the highest and the lowest rate of success. */
function extremes({ arms }: TaskRow): [best?: string, worst?: string] {
  const ranked = arms
    .filter((arm) => arm.graded > 0)
    .sort((a, b) => b.success / b.graded - a.success / a.graded);
  return [ranked[0]?.name, ranked.at(-1)?.name];
}

function showsDisagreement(task: TaskRow, { trials }: TrialGroup): boolean {
  const [best, worst] = extremes(task).map((arm) => trials.find((trial) => trial.arm === arm));
  return best?.outcome === "success" && worst?.outcome === "failure";
}
