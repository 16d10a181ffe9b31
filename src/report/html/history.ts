/** Trends: within a run's page, or as a page of their own. */
import type { Trend } from "../../analysis/history/trend.js";
import { describeTrend, latestRuns, trendIntro, trendSeries } from "../history.js";
import type { HistoryPage, TrendView } from "./data.js";
import { factView } from "./facts.js";
import { renderPage } from "./file.js";

/** `tasks` are those that the page can open. */
export function trendView(trend: Trend, tasks: ReadonlySet<string> = new Set()): TrendView {
  return {
    benchmark: trend.benchmark,
    intro: trendIntro(trend),
    findings: describeTrend(trend).map((fact) => factView(fact, tasks)),
    runs: latestRuns(trend),
    series: trendSeries(trend),
  };
}

export function historyPage(trends: Trend[]): HistoryPage {
  return {
    kind: "history",
    title: trends.length === 1 ? `History: ${trends[0]!.benchmark}` : "History",
    description:
      trends.length > 0
        ? "How the results moved from run to run."
        : "No run has left an entry yet.",
    trends: trends.map((trend) => trendView(trend)),
  };
}

export function renderHistoryHtml(trends: Trend[]): string {
  return renderPage(historyPage(trends));
}
