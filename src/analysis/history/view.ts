/** A trend's sentences and tables, as plain text that Markdown and HTML share. */
import { findingIfAny, type Finding } from "../compare/finding.js";
import { pairName, plural, points, times, withInterval, type Table } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import type { Trend, TrendFigure, TrendRun } from "./trend.js";
import { MIN_EARLIER_RUNS } from "./usual-range.js";

export interface TrendSeries {
  name: string;
  /** Oldest first. */
  points: ({ run: TrendRun } & TrendRun["pairs"][number])[];
}

/** A chart or a table stays readable up to this many runs: half a year of weekly ones. */
const SHOWN_RUNS = 26;

/** The latest runs, regrouped by pair of arms. */
export function trendSeries({ runs }: Trend): TrendSeries[] {
  const all = runs.slice(-SHOWN_RUNS).flatMap((run) => run.pairs.map((pair) => ({ run, ...pair })));
  return [...groupBy(all, pairName)].map(([name, found]) => ({ name, points: found }));
}

export function trendIntro(trend: Trend): string {
  const { runs } = trend;
  const shown = Math.min(runs.length, SHOWN_RUNS);
  const which =
    shown < runs.length ? `the last ${shown} of ${runs.length} runs` : plural(shown, "run");
  const pairs = runs.at(-1)?.pairs ?? [];
  if (trendSeries(trend).length === 0) {
    return [`${plural(runs.length, "run")}, with no arms compared.`, ...scoreNotes(trend)].join(
      " ",
    );
  }
  const figures = pairs.flatMap((pair) => [
    { ...pair.successDiff, name: `the success difference of ${pairName(pair)}` },
    ...(pair.scoreDiff
      ? [{ ...pair.scoreDiff, name: `the mean score difference of ${pairName(pair)}` }]
      : []),
    { ...pair.speedup, name: `the median speedup of ${pairName(pair)}` },
  ]);
  const intro = `Differences between arms within ${which}, with 95% intervals.`;
  return [intro, ...scoreNotes(trend), ...latestChecks(figures)].join(" ");
}

function scoreNotes({ score, otherwiseScored }: Trend): string[] {
  const named = score === null ? "the suite's primary one" : `"${score}"`;
  const lacking = plural(otherwiseScored, "run lacks it, and is", "runs lack it, and are");
  return [`The score is ${named}.`, ...(otherwiseScored > 0 ? [`${lacking} left out.`] : [])];
}

/** Says which figures were compared with a usual range. `trendFindings` lists those outside it. */
function latestChecks(figures: (TrendFigure & { name: string })[]): string[] {
  const needs = `A usual range takes ${MIN_EARLIER_RUNS + 1} runs with intervals, the latest among them, on the same tasks.`;
  const unchecked = figures.filter((figure) => !figure.usual).map((figure) => figure.name);
  const checked = figures.length - unchecked.length;
  if (checked === 0) return [needs];
  const calm = !figures.some((figure) => figure.unusual);
  if (unchecked.length === 0) return calm ? ["None left its usual range in the latest run."] : [];
  const stayed = plural(checked, "checked figure stayed in its", "checked figures stayed in their");
  return [
    `Not checked in the latest run: ${unchecked.join("; ")}.`,
    needs,
    ...(calm ? [`The ${stayed} usual range.`] : []),
  ];
}

export function trendFindings({ flags, unreadable }: Trend): Finding[] {
  const text = `${plural(unreadable.length, "history entry", "history entries")} could not be read.`;
  return [...flags, ...findingIfAny("unreadable_history", text, unreadable)];
}

/** Newest first. */
export function seriesTable(series: TrendSeries): Table {
  const cell = (figure: TrendFigure, show: typeof times): string =>
    `${withInterval(figure, show)}${figure.unusual ? ", unusual" : ""}`;
  const partial = series.points.some((point) => point.scoreDiff);
  return {
    head: [
      "Date",
      "Run",
      "Success, points",
      ...(partial ? ["Mean score, points"] : []),
      "Median speedup",
      "Notes",
    ],
    rows: series.points
      .toReversed()
      .map(({ run, successDiff, scoreDiff, speedup }) => [
        run.createdAt.slice(0, 10),
        run.runId,
        cell(successDiff, points),
        ...(partial ? [cell(scoreDiff ?? successDiff, points)] : []),
        cell(speedup, times),
        [...(run.complete ? [] : ["incomplete"]), ...run.changes].join("; "),
      ]),
  };
}

/** One run is no trend, unless there were others that could not be read. */
export function worthShowing(trend: Trend | undefined): Trend | null {
  return trend && trend.runs.length + trend.unreadable.length > 1 ? trend : null;
}
