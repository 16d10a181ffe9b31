/** Accounts for each trial once, whatever the order of its records and however often they came. */
import type { Plan } from "../formats/plan.js";
import { groupBy } from "../util/group.js";
import { canonicalJson, order } from "../util/hash.js";
import { trialKey, type Trial, type TrialId } from "./run.js";
import type { TrialSummary } from "../formats/record.js";
import { attemptsByTask } from "../formats/waves.js";
import { failClosedBrowsers } from "./closed-browser.js";

/** Gives the reason why a record is not one of the plan's, or null when it is. */
export function staleness(plan: Plan): (record: TrialSummary) => string | null {
  const arms = new Set(plan.arms.map((arm) => arm.name));
  const attempts = attemptsByTask(plan.waves);
  return ({ runId, planId, arm, task, attempt }) => {
    if (planId !== plan.id) return fromAnotherPlan(runId);
    if (arms.has(arm) && attempt >= 1 && attempt <= (attempts.get(task) ?? 0)) return null;
    return `is of a trial that was not planned (${arm}, ${task}, attempt ${attempt}).`;
  };
}

export function fromAnotherPlan(runId: string | null): string {
  return `belongs to another plan${runId === null ? "" : ` (run ${runId})`}.`;
}

/** Every planned trial, in the order of `Run.trials`. `records` are the plan's own. */
export function mergePlanned(plan: Plan, records: Iterable<TrialSummary>): Trial[] {
  const tries = groupBy(records, trialKey);
  const attempts = attemptsByTask(plan.waves);
  const trials: Trial[] = [];
  for (const { id: task, site } of plan.tasks.toSorted((a, b) => order(a.id, b.id))) {
    for (let attempt = 1; attempt <= (attempts.get(task) ?? 0); attempt++) {
      for (const { name: arm } of plan.arms) {
        const slot = { arm, task, attempt, site };
        trials.push(trialOf(slot, tries.get(trialKey(slot)) ?? []));
      }
    }
  }
  return failClosedBrowsers(trials);
}

/** Without a plan, the trials are those that have a record. */
export function mergeUnplanned(arms: string[], records: Iterable<TrialSummary>): Trial[] {
  const trials = [...groupBy(records, trialKey).values()].map((tries) => trialOf(tries[0]!, tries));
  return failClosedBrowsers(trials).sort(
    (a, b) =>
      order(a.task, b.task) || a.attempt - b.attempt || arms.indexOf(a.arm) - arms.indexOf(b.arm),
  );
}

/**
 * Of two copies of one try, the one to keep. They differ when a try was saved as cancelled and
 * later read again with its result.
 */
export function betterCopy(a: TrialSummary, b: TrialSummary): TrialSummary {
  const rank = (record: TrialSummary): number =>
    ["graded", "ungraded", "infra"].indexOf(record.status) * 2 + (record.finishedAt ? 0 : 1);
  return (rank(a) - rank(b) || order(canonicalJson(a), canonicalJson(b))) <= 0 ? a : b;
}

export function byStart(a: TrialSummary, b: TrialSummary): number {
  return order(a.startedAt ?? "", b.startedAt ?? "") || order(a.id, b.id);
}

function trialOf(
  { arm, task, attempt, site }: TrialId & Pick<Trial, "site">,
  tries: TrialSummary[],
): Trial {
  tries.sort(byStart);
  const record = tries.find((one) => one.status !== "infra") ?? tries.at(-1) ?? null;
  const retried = tries.filter((one) => one !== record);
  return { arm, task, attempt, site, status: record?.status ?? "not_run", record, retried };
}
