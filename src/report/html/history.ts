/** Trends: within a run's report, or as a page of their own. */
import type { Trend } from "../../analysis/history/trend.js";
import { seriesTable, trendFindings, trendIntro, trendSeries } from "../history.js";
import type { TrendView } from "./data.js";
import { htmlFile } from "./file.js";
import { findingViews } from "./findings.js";

export function trendView(trend: Trend, tasks: ReadonlySet<string> = new Set()): TrendView {
  return {
    benchmark: trend.benchmark,
    intro: trendIntro(trend),
    findings: findingViews(trendFindings(trend), tasks),
    series: trendSeries(trend).map((series) => ({ ...series, table: seriesTable(series) })),
  };
}

export function renderHistoryHtml(trends: Trend[]): string {
  return htmlFile({
    kind: "history",
    title: trends.length === 1 ? `History: ${trends[0]!.benchmark}` : "History",
    description:
      trends.length > 0
        ? "How the differences between arms moved from run to run."
        : "No run has left an entry yet.",
    trends: trends.map((trend) => trendView(trend)),
  });
}
