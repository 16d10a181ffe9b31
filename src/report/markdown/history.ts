import { findingsPart, fit, foldedTablePart, fullLists, type Part } from "./parts.js";
import { escapeMarkdown, link } from "./text.js";
import { plural } from "../../util/format.js";
import { hashOf } from "../../util/hash.js";
import type { Trend } from "../../analysis/history/trend.js";
import { armsTable, seriesTable, trendFindings, trendIntro, trendSeries } from "../history.js";

export function trendParts(trend: Trend): Part[] {
  return [
    findingsPart(trendFindings(trend)),
    escapeMarkdown(trendIntro(trend)),
    foldedTablePart("Each arm's success", armsTable(trend)),
    ...trendSeries(trend).flatMap((series) => [
      `### ${escapeMarkdown(series.name)}`,
      foldedTablePart(plural(series.points.length, "run"), seriesTable(series)),
    ]),
  ];
}

/** The trend as a page of its own. */
export function renderTrend(trend: Trend): string {
  const heading = `# History: ${escapeMarkdown(trend.benchmark)}`;
  return fit([heading, ...trendParts(trend), ...fullLists(trendFindings(trend))]);
}

export interface TrackingIssue {
  title: string;
  /** Hidden in the body, to find the issue by. One for each benchmark. */
  marker: string;
  body: string;
  /** Whether there is anything to track. */
  flagged: boolean;
}

/** GitHub refuses an issue of more than 65,536 characters. */
const MAX_ISSUE_BYTES = 65_000;

export function trackingIssue(trend: Trend): TrackingIssue {
  const marker = `<!-- kernel-benchmarks:history:${hashOf(trend.benchmark, 16)} -->`;
  const flagged = trend.flags.length > 0;
  const last = trend.runs.at(-1);
  const name = `run ${last?.runId}`;
  const parts = [
    marker,
    flagged ? "" : "Nothing stands out.",
    last
      ? `Rewritten after each run; last after ${last.url ? link(name, last.url) : escapeMarkdown(name)}.`
      : "",
    ...trendParts(trend),
    ...fullLists(trendFindings(trend)),
  ];
  const title = `Benchmark ${trend.benchmark}: unusual results and stale tasks`;
  return { title, marker, body: fit(parts, MAX_ISSUE_BYTES), flagged };
}
