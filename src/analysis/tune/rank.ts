/** Orders candidates by success, and by time where success does not tell them apart. */
import { succeeded, type Trial } from "../../records/run.js";
import { mean, median, sum } from "../../stats/summary.js";
import { groupBy } from "../../util/group.js";

/** A lead in success of this many standard errors wins, whatever the times are. */
const CLEAR_LEAD = 2;
/** A stalled trial counts as twice the task's usual time, and no more. */
const MOST_LOG_TIME = Math.log(2);
/** Trials that all take much the same time must not make a small gap look decisive. */
const LEAST_LOG_SPREAD = 0.2;

/** How many standard errors an arm lies above another, or else above all the others together. */
type Lead = (arm: string, other?: string) => number;

/** Each value is taken against those of its own task, so that hard and slow tasks add no noise. */
function leadIn(
  trials: Trial[],
  residualsOf: (ofTask: Trial[]) => number[],
  leastSpread: number,
): Lead {
  const shared = [...groupBy(trials, ({ task }) => task).values()].filter((own) =>
    own.some(({ arm }) => arm !== own[0]!.arm),
  );
  const all = shared.flatMap((own) =>
    residualsOf(own).map((value, index) => ({ arm: own[index]!.arm, value })),
  );
  const variance = sum(all.map(({ value }) => value ** 2)) / (all.length - shared.length);
  const spread = Math.max(Math.sqrt(variance), leastSpread);
  const valuesOf = (isWanted: (arm: string) => boolean): number[] =>
    all.filter(({ arm }) => isWanted(arm)).map(({ value }) => value);
  return (arm, other) => {
    const a = valuesOf((one) => one === arm);
    const b = valuesOf((one) => (other === undefined ? one !== arm : one === other));
    if (a.length === 0 || b.length === 0 || spread === 0) return 0;
    const lead = (mean(a)! - mean(b)!) / (spread * Math.sqrt(1 / a.length + 1 / b.length));
    // Equal counts must tie, whatever the order in which they were added up.
    return Number(lead.toFixed(9));
  };
}

function successResiduals(ofTask: Trial[]): number[] {
  const values = ofTask.map((trial) => Number(succeeded(trial)));
  const usual = mean(values)!;
  return values.map((value) => value - usual);
}

function speedResiduals(ofTask: Trial[]): number[] {
  const logs = ofTask.map(({ record }) => Math.log(record!.agentSeconds!));
  const usual = median(logs)!;
  return logs.map((log) => Math.max(-MOST_LOG_TIME, Math.min(MOST_LOG_TIME, usual - log)));
}

/**
 * The best first. No arm comes before one that clearly succeeds more often. Apart from that, the
 * surest lead comes first, in success or in speed. Arms that tie keep their order.
 */
export function rank(arms: string[], trials: Trial[]): string[] {
  const finished = trials.filter(({ status }) => status === "graded" || status === "ungraded");
  const success = leadIn(finished, successResiduals, 0);
  // Only successes are timed, as giving up is quick.
  const timed = finished.filter((trial) => succeeded(trial) && trial.record!.agentSeconds);
  const speed = leadIn(timed, speedResiduals, LEAST_LOG_SPREAD);

  // This is close to the larger of the two leads, and still rises with the smaller.
  const merits = new Map(
    arms.map((arm) => [arm, Math.exp(2 * success(arm)) + Math.exp(2 * speed(arm))]),
  );
  const left = arms.toSorted((a, b) => merits.get(b)! - merits.get(a)!);
  return arms.flatMap(() => {
    const next = left.findIndex((arm) => left.every((other) => success(other, arm) < CLEAR_LEAD));
    return left.splice(next, 1);
  });
}
