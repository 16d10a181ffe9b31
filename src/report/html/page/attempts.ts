/** Which trials of a task stand side by side. */
import { NO_DETAIL, type TaskRow, type TrialView } from "../data.js";
import type { View } from "./address.js";
import { OUTCOMES } from "./filters.js";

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
