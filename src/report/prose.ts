/** The report's own sentences, as plain text that Markdown and HTML share. */
import type { Report, RunInfo } from "../analysis/compare/model.js";
import { CHECKED_AND_JUDGED, SCORES } from "../formats/checks.js";
import { lostTrials } from "../records/run.js";
import { sum } from "../stats/summary.js";
import { compact, dollars, outOf, percent, plural } from "../util/format.js";
import { zeroColumns } from "./arm-table.js";
import { comparisonText, describeComparisons } from "./words/comparison.js";
import { NO_VERDICT, successesOf } from "./words/headline.js";

export function title({ run, runs }: Report): string {
  if (runs) return `Two runs of ${[...new Set(runs.map((one) => one.benchmark))].join(" and ")}`;
  return run ? `Benchmark: ${run.benchmark}` : "Harbor jobs";
}

export function byline({ run, runs, arms, tasks, totals }: Report): string {
  if (runs) {
    const name = ({ id, createdAt }: RunInfo, side: number): string =>
      `Run ${side + 1} is ${id}, of ${createdAt.slice(0, 10)}.`;
    return runs.map(name).join(" ");
  }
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
export function resultSentences(report: Report): string[] {
  const { comparisons, arms, totals, score } = report;
  if (totals.graded === 0) return [NO_VERDICT];
  if (comparisons.length > 0) return describeComparisons(report).map(comparisonText);
  const verb = score.selfReported ? "claimed success" : "succeeded";
  return arms.map((arm) => `${arm.name} ${verb} in ${successesOf(arm, true)}.`);
}

/** How the verdict is to be read. */
export function caveats(report: Report): string[] {
  const { arms } = report;
  const scripted = arms
    .filter((arm) => arm.configurations.some(({ agent }) => agent === "scripted"))
    .map((arm) => arm.name);
  const where = scripted.length < arms.length ? ` in ${scripted.join(", ")}` : "";
  return [
    scripted.length > 0 &&
      `The agent${where} is scripted: no model ran, so its figures say nothing about one.`,
    ...originNotes(report),
    testSplitNote(report),
    scoreMeaning(report),
  ].filter((sentence) => sentence !== false);
}

function testSplitNote({ earlierTestRuns: count }: Report): string | false {
  if (count === null) return false;
  return count === 0
    ? "No earlier run here has looked at the test split."
    : `${plural(count, "earlier run here has", "earlier runs here have")} looked at the test split. Whatever was chosen by those results fits it better than it would new tasks.`;
}

function scoreMeaning({ score, judge }: Report): string {
  if (score.selfReported) {
    const check = judge
      ? `Judged success, beside it, is the view of ${judge}.`
      : "No judge has checked it.";
    return `Success is what the agent claimed. ${check} The score is "${score.name}".`;
  }
  const verdict = judge ? `the verdict of ${judge}` : "a model's verdict";
  const meanings = new Map<string, string>([
    [SCORES.checked, "every check of the task held"],
    [SCORES.claimed, "the agent's own word"],
    [SCORES.judge, verdict],
    [CHECKED_AND_JUDGED, `every check held, and ${verdict} agrees`],
  ]);
  const named = (name: string): string =>
    `"${name}"${meanings.has(name) ? ` (${meanings.get(name)})` : ""}`;
  const parts = Object.entries(score.tasks).map(
    ([name, n]) => `${named(name)} on ${plural(n, "task")}`,
  );
  const unjudged = score.onClaims - (score.tasks[SCORES.claimed] ?? 0);
  const rest = ` No judge has checked the facts of ${plural(unjudged, "task")}, so there the agent's own claim stands for them.`;
  return `Success is a score of 1 on ${parts.length > 1 ? parts.join(", and ") : named(score.name)}.${unjudged > 0 ? rest : ""}`;
}

/** What the table of arms has no column for. */
export function armNotes(report: Report): string[] {
  const zeros = zeroColumns(report);
  return [
    zeros.length > 0 && report.tasks.length > 1
      ? `Left out, as 0 in every arm: ${zeros.join(", ")}.`
      : null,
    intervals(report),
    unjudged(report),
    ...judgeNotes(report),
    browserCost(report),
  ].filter((note) => note !== null);
}

/** How the judge did against the checks, and what it cost. */
export function judgeNotes({
  judgeAgreement: agreement,
  judgeUsage: usage,
}: Pick<Report, "judgeAgreement" | "judgeUsage">): string[] {
  const notes: string[] = [];
  if (agreement) {
    const { agreed, of, interval, tooLenient, tooStrict } = agreement;
    const misses = ` It passed ${tooLenient} that the checks failed, and failed ${tooStrict} that they passed.`;
    notes.push(
      `The judge agreed with the checked score in ${agreed} of ${plural(of, "trial")} ` +
        `(${percent(agreed / of)}; 95% interval ${percent(interval.low)} to ${percent(interval.high)}).${agreed < of ? misses : ""}`,
    );
  }
  if (usage) {
    const tokens = `${compact(usage.inputTokens)} input and ${compact(usage.outputTokens)} output tokens`;
    notes.push(
      usage.costUsd === null
        ? `The judge's cost is unknown; ${tokens} were counted.`
        : `The judge cost ${dollars(usage.costUsd)} at list prices, for ${tokens}.`,
    );
  }
  return notes;
}

/** Null when every failure is listed. */
export function unlistedFailures({ arms, failures }: Report): string | null {
  const all = sum(arms.map((arm) => arm.graded - arm.success));
  if (all === failures.length) return null;
  return `These are the first ${failures.length} of ${all}. "bench show" explains any other.`;
}

function intervals({ arms, tasks }: Report): string | null {
  if (tasks.length === 1) return null;
  const rates = arms.flatMap(({ name, successRate: rate, successRange, successInterval: range }) =>
    rate !== null && range
      ? `${name} ${percent(rate)}${successRange ? `–${percent(successRange.high)}` : ""} (${percent(range.low)} to ${percent(range.high)})`
      : [],
  );
  return rates.length > 0 ? `Success, with 95% Wilson intervals: ${rates.join(", ")}.` : null;
}

function unjudged({ arms }: Report): string | null {
  // Those that it decides have a warning of their own.
  if (arms.some(({ undecided }) => undecided > 0)) return null;
  const counts = arms.flatMap(({ name, judged }) =>
    judged?.unjudged ? `${name} ${outOf(judged.unjudged, sum(Object.values(judged)))}` : [],
  );
  return counts.length > 0
    ? `Unjudged, which makes judged success a range: ${counts.join(", ")}.`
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
  "On these tasks: would a rerun show it again? On tasks like these: would other tasks and " +
  "sites? Ranges are 95% intervals. " +
  "With a speedup above 1×, the first arm named is faster. Speedup counts only " +
  "tasks both arms solved; mean speedup compares mean time to success on all tasks, with a " +
  "failure charged the time limit. Tokens are the first arm's over the second's.";

export const TASK_LEGEND =
  "Successes out of graded trials, median agent time and median tool calls.";

function levelOf(confidence: number): string {
  return `${Number((confidence * 100).toFixed(2))}%`;
}

/** How the run's tasks were chosen, and how it grew. */
function originNotes({ run, runs, tasks, comparisons }: Report): string[] {
  const confidences = runs?.flatMap((one) => (one.looks.length > 1 ? one.confidence : [])) ?? [];
  if (confidences.length > 0) {
    return [
      `A run was extended, so the 95% intervals are widened to ${levelOf(Math.max(...confidences))}.`,
    ];
  }
  if (!run) return [];
  const { chosen, looks, gated, confidence, upgraded } = run;
  const widened =
    comparisons.length > 0
      ? ` Each look is another chance of a false finding, so the 95% intervals between arms are widened to ${levelOf(confidence)}.`
      : "";
  const attempts = `from ${looks[0]} to ${plural(looks.at(-1) ?? 0, "attempt")}`;
  const growth = gated
    ? `This is a gate's run, in ${looks.length} waves: tasks that were still in doubt went ${attempts}, ` +
      "until the gate could decide. A run that stops on its own results tends to overstate a difference."
    : `The run was extended ${looks.length === 2 ? "once" : `${looks.length - 1} times`}, ${attempts}.`;
  return [
    chosen.failedIn !== null &&
      `These tasks were chosen because an arm failed them in run ${chosen.failedIn}. Their ` +
        "figures do not stand for the benchmark, and some will pass this time by chance alone.",
    chosen.sampleOf !== null &&
      `The run is a seeded sample of ${tasks.length} from ${plural(chosen.sampleOf, "task")}, spread over sites.`,
    looks.length > 1 && `${growth}${widened}`,
    upgraded &&
      "The run began under one release of Kernel Benchmarks and went on under another, so its " +
        "trials did not all run the same bundled programs.",
  ].filter((sentence) => sentence !== false);
}
