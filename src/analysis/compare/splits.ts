/** Each arm's figures within each split of the tasks. */
import type { Run } from "../../records/run.js";
import { groupBy } from "../../util/group.js";
import { tally, type Tally } from "./tally.js";

export interface SplitSummary {
  /** Null for the tasks that are in no split. */
  name: string | null;
  tasks: number;
  /** In the order of the run's arms. */
  arms: ({ name: string } & Tally)[];
}

/** Empty when no task has a split. */
export function summariseSplits({ plan, arms, trials }: Run): SplitSummary[] {
  if (!plan?.tasks.some(({ split }) => split)) return [];
  const splits = new Map(plan.tasks.map(({ id, split }) => [id, split?.toLowerCase()]));
  return [...groupBy(trials, ({ task }) => splits.get(task) ?? "")].map(([name, own]) => ({
    name: name || null,
    tasks: new Set(own.map(({ task }) => task)).size,
    arms: arms.map((arm) => ({ name: arm, ...tally(own.filter((one) => one.arm === arm)) })),
  }));
}
