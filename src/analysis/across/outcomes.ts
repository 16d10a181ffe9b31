/** The tasks whose outcome changed from one run to the other. */
import { succeeded, type Run } from "../../records/run.js";
import { groupBy } from "../../util/group.js";
import { failureReason, MAX_FAILURES } from "../compare/reason.js";
import { tally, type Tally } from "../compare/tally.js";
import { labelOf } from "./join.js";

export type TaskOutcome = Pick<Tally, "graded" | "success" | "partial" | "meanScore"> & {
  undecided?: number;
};

export interface ChangedTask {
  arm: string;
  task: string;
  /** By the share of successes or, where that is the same, by the mean score. */
  change: "better" | "worse";
  before: TaskOutcome;
  after: TaskOutcome;
  /** Why a trial failed in the run that did worse. Null after the first `MAX_FAILURES`. */
  reason: string | null;
}

const ROUNDING = 1e-9;

/** Those that got worse come first. A task that either run did not grade has no change. */
export function changedTasks(joined: Run, arms: string[]): ChangedTask[] {
  const changes = [...groupBy(joined.trials, (trial) => trial.task)].flatMap(([task, trials]) =>
    arms.flatMap((arm) => {
      const sides = [0, 1].map((side) => trials.filter((one) => one.arm === labelOf(arm, side)));
      const [before, after] = sides.map((own): TaskOutcome => {
        const { graded, undecided, success, partial, meanScore } = tally(own);
        return { graded, success, partial, meanScore, ...(undecided > 0 && { undecided }) };
      }) as [TaskOutcome, TaskOutcome];
      if (before.graded === 0 || after.graded === 0) return [];
      const gain =
        after.success * before.graded - before.success * after.graded ||
        after.meanScore! - before.meanScore!;
      if (Math.abs(gain) < ROUNDING) return [];
      const [ahead, behind] = (gain > 0 ? sides.toReversed() : sides).map(tally);
      if (couldCatchUp(behind!, ahead!)) return [];
      const failed = sides[gain > 0 ? 0 : 1]!.find((t) => t.status === "graded" && !succeeded(t));
      const change = gain > 0 ? ("better" as const) : ("worse" as const);
      return { arm, task, change, before, after, failed };
    }),
  );
  return changes
    .sort((a, b) => Number(a.change === "better") - Number(b.change === "better"))
    .map(({ failed, ...changed }, index) => ({
      ...changed,
      reason: failed && index < MAX_FAILURES ? failureReason(joined, failed.record) : null,
    }));
}

/** Whether undecided trials could close the gap between two outcomes. */
function couldCatchUp(behind: Tally, ahead: Tally): boolean {
  const [ofBehind, ofAhead] = [behind, ahead].map(({ graded, undecided }) => graded + undecided);
  const atBest = (behind.success + behind.undecided) * ofAhead!;
  return behind.undecided + ahead.undecided > 0 && atBest >= ahead.success * ofBehind!;
}
