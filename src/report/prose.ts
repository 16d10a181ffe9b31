/** The report's own sentences, as plain text that Markdown and HTML share. */
import { lostTrials } from "../records/run.js";
import { dollars, outOf, percent, plural } from "../util/format.js";
import type { Report } from "../analysis/compare/model.js";

export function title({ run }: Report): string {
  return run ? `Benchmark: ${run.benchmark}` : "Harbor jobs";
}

export function byline({ run, arms, tasks, totals }: Report): string {
  const size = [plural(tasks.length, "task"), plural(arms.length, "arm")];
  if (!run) return `${plural(totals.trials, "trial")}: ${size.join(", ")}.`;
  return (
    `Run ${run.id}, ${run.createdAt.slice(0, 10)}, ${run.environment} environment: ` +
    `${[...size, plural(run.attempts, "attempt")].join(" × ")}.`
  );
}

/** What an incomplete run lacks; null for a complete one. */
export function shortfall({ complete, totals, problems }: Report): string | null {
  if (complete) return null;
  const files = problems.filter((problem) => !problem.trials).length;
  const lacking = [
    totals.notRun > 0 &&
      `${totals.notRun} ${lostTrials(problems) > 0 ? "missing or unreadable" : "not run"}`,
    totals.infra > 0 && plural(totals.infra, "infra error"),
    totals.ungraded > 0 && `${totals.ungraded} ungraded`,
    files > 0 && plural(files, "unusable file"),
  ].filter((part) => part !== false);
  const graded =
    totals.trials === 0
      ? "No trial was found"
      : `${totals.graded} of ${plural(totals.trials, "trial")} graded`;
  return lacking.length > 0 ? `${graded}; ${lacking.join(", ")}.` : `${graded}.`;
}

/** A sentence per pair of arms or, where nothing is compared, per arm. */
export function verdicts({ comparisons, arms, totals, scoring }: Report): string[] {
  if (totals.graded === 0) return ["No trial has a score, so there is no verdict."];
  if (comparisons.length > 0) return comparisons.map((comparison) => comparison.sentence);
  const verb = scoring.selfReported ? "reported success" : "succeeded";
  return arms.map(
    (arm) => `${arm.name} ${verb} in ${arm.success} of ${plural(arm.graded, "graded trial")}.`,
  );
}

/** A pair's verdict first names the arms, then gives a result in each sentence. */
export function splitVerdict(verdict: string): { lead: string; results: string[] } {
  const [lead = "", ...results] = verdict.split(/(?<=\.) (?=[A-Z])/);
  return { lead, results };
}

/** How the verdict is to be read. */
export function caveats({ arms, scoring, judge }: Report): string[] {
  const scripted = arms
    .filter((arm) => arm.configurations.some(({ agent }) => agent === "scripted"))
    .map((arm) => arm.name);
  const where = scripted.length < arms.length ? ` in ${scripted.join(", ")}` : "";
  const check = judge
    ? `Judged success, beside it, is the view of ${judge}.`
    : "No judge has checked it.";
  return [
    scripted.length > 0 &&
      `The agent${where} is scripted: no model ran, so its figures say nothing about one.`,
    scoring.selfReported && `Success is self-reported by the agent. ${check}`,
  ].filter((sentence) => sentence !== false);
}

/** What the table of arms has no column for. */
export function armNotes(report: Report): string[] {
  return [intervals(report), unjudged(report), browserCost(report)].filter((note) => note !== null);
}

function intervals({ arms }: Report): string | null {
  const rates = arms.flatMap(({ name, successRate: rate, successInterval: range }) =>
    rate !== null && range
      ? `${name} ${percent(rate)} (${percent(range.low)} to ${percent(range.high)})`
      : [],
  );
  return rates.length > 0 ? `Success, with 95% Wilson intervals: ${rates.join(", ")}.` : null;
}

function unjudged({ arms }: Report): string | null {
  const counts = arms.flatMap(({ name, judged, graded }) =>
    judged?.unjudged ? `${name} ${outOf(judged.unjudged, graded)}` : [],
  );
  return counts.length > 0
    ? `Unjudged, and left out of judged success: ${counts.join(", ")}.`
    : null;
}

function browserCost({ arms }: Report): string | null {
  if (!arms.some((arm) => arm.browserCostUsd)) return null;
  const costs = arms.map(({ name, browserCostUsd: cost, unknownBrowserCostTries: unknown }) => {
    if (cost === null) return `${name} unknown`;
    return `${name} ${unknown > 0 ? "at least " : ""}${dollars(cost)}`;
  });
  return `The table's cost is the agent's alone. Browser time cost: ${costs.join(", ")}.`;
}

export const PAIR_LEGEND =
  "Ranges are 95% intervals; a figure without one rests on too little data. " +
  "Above 1×, the first arm named is faster. Median speedup counts only " +
  "tasks both arms solved; mean speedup compares mean time to success on all tasks, with a " +
  "failure charged the time limit.";

export const TASK_LEGEND =
  "Successes out of graded trials, median agent time and median tool calls.";
