import type { InfraKind, TrialSummary } from "../formats/record.js";

/** A refused key or an empty quota will not mend itself; other faults often do. */
const REFUSALS_IN_A_ROW = 3;
const FAULTS_IN_A_ROW = 6;
/** One broken task must not stop the others, so other faults must span this many. */
const TASKS_AFFECTED = 3;

const ADVICE: Partial<Record<InfraKind, string>> = {
  auth: "Check the key and the model's name",
  quota: "Add credit or raise the quota",
};

/**
 * Notices that going on is pointless. It counts per arm, since one arm's dead key would otherwise
 * hide behind another arm's successes.
 */
export class Breaker {
  private readonly streaks = new Map<string, Map<InfraKind, string[]>>();

  constructor(private readonly tasksInShard: number) {}

  /** Why no more trials should start, if this record settles it. */
  after({ arm, task, status, error }: TrialSummary, lastTry: boolean): string | undefined {
    if (status !== "infra") this.streaks.delete(arm);
    if (status !== "infra" || !error?.kind || error.kind === "cancelled") return undefined;
    const byKind = this.streaks.get(arm) ?? new Map<InfraKind, string[]>();
    const tasks = [...(byKind.get(error.kind) ?? []), task];
    this.streaks.set(arm, byKind.set(error.kind, tasks));

    const advice = ADVICE[error.kind];
    const widespread = new Set(tasks).size >= Math.min(TASKS_AFFECTED, this.tasksInShard);
    // A short outage fails many trials at once. One that outlasts a trial's retries is not short.
    const lasting = lastTry && widespread && tasks.length >= FAULTS_IN_A_ROW;
    const tripped = advice ? tasks.length >= REFUSALS_IN_A_ROW : lasting;
    if (!tripped) return undefined;
    return (
      `Stopped after ${tasks.length} ${error.kind} errors in a row under ${arm}. ` +
      `${advice ?? "Fix the cause"} before any more trials are run. The last: ${error.message}`
    );
  }
}
