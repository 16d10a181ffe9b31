import { findingsPart, fit, foldedTablePart, fullLists, type Part } from "./parts.js";
import { escapeMarkdown } from "./text.js";
import { plural } from "../../util/format.js";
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
