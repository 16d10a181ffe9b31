/** A trend's sentences and tables, which Markdown, HTML and JSON share. */
import type { ArmStanding } from "../analysis/history/alarm.js";
import type { HistoryFact } from "../analysis/history/facts.js";
import type { Trend, TrendFigure, TrendRun } from "../analysis/history/trend.js";
import {
  DASH,
  pairName,
  percent,
  plural,
  points,
  successOutOf,
  times,
  withInterval,
  type Table,
} from "../util/format.js";
import { groupBy } from "../util/group.js";
import { heading, section, tableBlock, type Content } from "./document.js";
import { toMarkdown } from "./markdown.js";
import { findingList, fullLists, plainFinding, type Finding } from "./words/findings.js";
import { describeChanges, describeHistoryFact } from "./words/history.js";
import { say } from "./words/sentence.js";

export type ShownRun = Omit<TrendRun, "changes"> & { changes: string[] };

export interface TrendSeries {
  name: string;
  /** Oldest first. */
  points: ({ run: ShownRun } & TrendRun["pairs"][number])[];
}

/** A chart or a table stays readable up to this many runs: half a year of weekly ones. */
const SHOWN_RUNS = 26;

function worded(run: TrendRun): ShownRun {
  return { ...run, changes: describeChanges(run.changes) };
}

export function latestRuns({ runs }: Trend): ShownRun[] {
  return runs.slice(-SHOWN_RUNS).map(worded);
}

/** The latest runs, regrouped by pair of arms. */
export function trendSeries(trend: Trend): TrendSeries[] {
  const all = latestRuns(trend).flatMap((run) => run.pairs.map((pair) => ({ run, ...pair })));
  return [...groupBy(all, pairName)].map(([name, found]) => ({ name, points: found }));
}

export function trendIntro(trend: Trend): string {
  const { runs, score, otherwiseScored } = trend;
  const shown = Math.min(runs.length, SHOWN_RUNS);
  const which =
    shown < runs.length ? `the last ${shown} of ${runs.length} runs` : plural(shown, "run");
  const lacking = plural(otherwiseScored, "run lacks it, and is", "runs lack it, and are");
  return [
    trendSeries(trend).length > 0
      ? `Each arm's success, and the differences between arms within ${which}, with 95% intervals.`
      : `Each arm's success in ${which}.`,
    `The score is ${score === null ? "the suite's primary one" : `"${score}"`}.`,
    ...(otherwiseScored > 0 ? [`${lacking} left out.`] : []),
    ...latestChecks(runs.at(-1)),
  ].join(" ");
}

/** Calls steady only what was compared, and names the rest. */
function latestChecks(run: TrendRun | undefined): string[] {
  if (!run || run.tooLittleData) return [];
  if (run.accepted) return ["The latest run is now the accepted level."];
  const unchecked = run.arms.filter((arm) => !arm.compared).map((arm) => arm.name);
  if (unchecked.length === run.arms.length)
    return ["The latest run had no accepted level on its tasks to be compared with."];
  if (unchecked.length > 0) return [`No accepted level to compare with: ${unchecked.join(", ")}.`];
  return run.flagged ? [] : ["No arm is clearly worse than its accepted level in the latest run."];
}

export function describeTrend({ flags, unreadable }: Trend): Finding[] {
  const text = say`${plural(unreadable.length, "history entry", "history entries")} could not be read.`;
  const items = unreadable.map((message) => say`${message}`);
  const damage = items.length > 0 ? [{ kind: "unreadable_history", text, items }] : [];
  return [...flags.map(describeHistoryFact), ...damage];
}

export function flagFinding(flag: HistoryFact): Finding<string> {
  return plainFinding(describeHistoryFact(flag));
}

export function trendFindings(trend: Trend): Finding<string>[] {
  return describeTrend(trend).map(plainFinding);
}

/** For scripts: each flag has its words beside its facts. */
export function trendFields(trend: Trend): object {
  const flags = trend.flags.map((flag) => ({ ...flag, ...flagFinding(flag) }));
  return { ...trend, runs: trend.runs.map(worded), flags };
}

export function notesOn(run: ShownRun): string {
  const lack = run.tooLittleData ? ["too little data"] : run.complete ? [] : ["incomplete"];
  return [...lack, ...(run.accepted ? ["accepted"] : []), ...run.changes].join("; ");
}

export function armCell(arm: ArmStanding | undefined): string {
  if (!arm || arm.graded === 0) return DASH;
  const level = arm.compared ? ` (level ${percent(arm.compared.level)})` : "";
  return `${successOutOf(arm)}${level}${arm.flagged.length > 0 ? ", flagged" : ""}`;
}

/** Each arm's successes, and its accepted level at the time. Newest first. */
function armsTable(trend: Trend): Table {
  const runs = latestRuns(trend).toReversed();
  const names = [...new Set(runs.flatMap((run) => run.arms.map((arm) => arm.name)))];
  return {
    head: ["Date", "Run", ...names, "Notes"],
    rows: runs.map((run) => [
      run.createdAt.slice(0, 10),
      run.runId,
      ...names.map((name) => armCell(run.arms.find((arm) => arm.name === name))),
      notesOn(run),
    ]),
  };
}

/** Newest first. */
function seriesTable(series: TrendSeries): Table {
  const cell = (figure: TrendFigure, show: typeof times): string =>
    `${withInterval(figure, show)}${figure.unusual ? ", flagged" : ""}`;
  const partial = series.points.some((point) => point.scoreDiff);
  const rows = series.points
    .toReversed()
    .map(({ run, successDiff, scoreDiff, speedup }) => [
      run.createdAt.slice(0, 10),
      run.runId,
      cell(successDiff, points),
      ...(partial ? [cell(scoreDiff ?? successDiff, points)] : []),
      cell(speedup, times),
      notesOn(run),
    ]);
  const measures = [
    "Success, points",
    ...(partial ? ["Mean score, points"] : []),
    "Median speedup",
  ];
  return { head: ["Date", "Run", ...measures, "Notes"], rows };
}

/** One run is no trend, unless there were others that could not be read. */
export function worthShowing(trend: Trend | undefined): Trend | null {
  return trend && trend.runs.length + trend.unreadable.length > 1 ? trend : null;
}

export function trendContent(trend: Trend): Content {
  return [
    findingList(trendFindings(trend)),
    trendIntro(trend),
    tableBlock(armsTable(trend), { fold: "Each arm's success" }),
    trendSeries(trend).map((series) =>
      section(
        series.name,
        tableBlock(seriesTable(series), { fold: plural(series.points.length, "run") }),
        3,
      ),
    ),
  ];
}

/** The trend as a page of its own. */
export function renderTrend(trend: Trend): string {
  const title = heading(`History: ${trend.benchmark}`);
  return toMarkdown([title, trendContent(trend), fullLists(trendFindings(trend))]);
}
