/** Each task's figures under each arm. */
import type { Run } from "../../records/run.js";
import { groupBy } from "../../util/group.js";
import { tally, type Tally } from "./tally.js";

export interface TaskSummary {
  id: string;
  site: string | null;
  /** In the order of the run's arms. */
  arms: ({ name: string } & Tally)[];
  /** Two arms' success rates lie half or more apart; less is the usual noise between attempts. */
  disagreement: boolean;
  /** Every arm has a graded trial, and none earned any credit. */
  allFailed: boolean;
}

export function summariseTasks(run: Run): TaskSummary[] {
  return [...groupBy(run.trials, (trial) => trial.task)].map(([id, trials]) => {
    const tallies = run.arms.map((name) => ({
      name,
      ...tally(trials.filter((trial) => trial.arm === name)),
    }));
    // Only a job directory can lack a task: it has not run what the others did.
    const most = Math.max(...tallies.map((arm) => arm.trials));
    const arms = tallies.map((arm) =>
      arm.trials > 0 ? arm : { ...arm, trials: most, notRun: most },
    );
    const graded = arms.filter((arm) => arm.graded > 0);
    return {
      id,
      site: trials[0]?.site ?? null,
      arms,
      disagreement: graded.some((a) => graded.some((b) => leadsByHalf(a, b))),
      allFailed:
        graded.length === arms.length &&
        arms.every((arm) => arm.success + arm.undecided === 0 && arm.meanScore! <= 0),
    };
  });
}

/** In whole numbers, so that 5/6 against 1/3 does not hang on rounding. Undecided trials go against the lead. */
function leadsByHalf(a: Tally, b: Tally): boolean {
  const [ofA, ofB] = [a.graded + a.undecided, b.graded + b.undecided];
  return 2 * (a.success * ofB - (b.success + b.undecided) * ofA) >= ofA * ofB;
}
