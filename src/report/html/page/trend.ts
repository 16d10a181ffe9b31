import { dot, line, ruleX, ruleY, text } from "@observablehq/plot";
import type { TrendSeries } from "../../history.js";
import { points, times, withInterval } from "../../../util/format.js";
import type { TrendView } from "../data.js";
import { element, fold, note, table, type Child } from "./dom.js";
import { chart, figure, pointsAxis, ratioAxis } from "./figure.js";
import { findings } from "./findings.js";

const LEGEND =
  "△ marks a change of set-up, named in the table. A hollow point is an incomplete run.";

const MEASURES = [
  ["successDiff", "Success, in points"],
  ["scoreDiff", "Mean score, in points"],
  ["speedup", "Median speedup"],
] as const;

export function trendParts(trend: TrendView, openTables: boolean): Child[] {
  const plots = trend.series.flatMap((pair) => [
    element("h3", {}, pair.name),
    element(
      "div",
      { class: "figures" },
      ...MEASURES.map(
        ([measure, title]) =>
          pair.points.some((point) => point[measure]) && figure(title, overTime(pair, measure)),
      ),
    ),
    fold(`The runs of ${pair.name}, as a table`, openTables, table(pair.table, "cards")),
  ]);
  return [
    findings(trend.findings, "warning"),
    note(plots.length > 0 ? `${trend.intro} ${LEGEND}` : trend.intro),
    ...plots,
  ];
}

function overTime(series: TrendSeries, measure: (typeof MEASURES)[number][0]): HTMLElement {
  const ratio = measure === "speedup";
  // With no partial credit, the mean score is the rate of success.
  const figures = series.points.map((point) => ({
    run: point.run,
    found: point[measure] ?? point.successDiff,
  }));
  const rows = figures.map(({ run, found }, index) => ({
    ...found,
    index,
    run,
    said: [`${run.runId}: ${withInterval(found, ratio ? times : points)}`, ...run.changes].join(
      "\n",
    ),
    colour: found.unusual ? "var(--bad)" : "var(--accent)",
  }));
  const known = rows.filter((row) => row.estimate !== null);
  if (known.length === 0) return note("Not enough data.");
  type Row = (typeof rows)[number];
  const values = rows.flatMap((row) => [row.estimate, row.low, row.high]);
  const every = Math.ceil(rows.length / 7);
  const place = { x: "index", y: "estimate" };
  return chart(`${series.name}, run by run. The table below has the figures.`, {
    height: 200,
    marginLeft: 48,
    x: {
      type: "point",
      domain: rows.map((row) => row.index),
      ticks: rows
        .map((row) => row.index)
        .filter((index) => (rows.length - 1 - index) % every === 0),
      tickFormat: (index: number) => rows[index]?.run.createdAt.slice(5, 10),
      label: null,
    },
    y: { ...(ratio ? ratioAxis(values) : pointsAxis(values)), grid: true },
    marks: [
      ruleY([ratio ? 1 : 0], { strokeDasharray: "3 3", strokeOpacity: 0.5 }),
      text(
        rows.filter((row) => row.run.changes.length > 0),
        { x: "index", frameAnchor: "top", dy: -16, text: () => "△", title: "said" },
      ),
      ruleX(
        known.filter((row) => row.low !== null),
        { x: "index", y1: "low", y2: "high", stroke: "colour", strokeWidth: 2, strokeOpacity: 0.5 },
      ),
      line(known, { ...place, stroke: "var(--accent)", strokeWidth: 1 }),
      dot(known, {
        ...place,
        r: 4,
        stroke: "colour",
        title: "said",
        fill: (row: Row) => (row.run.complete ? row.colour : "var(--card)"),
      }),
      text(
        known.filter((row) => row.unusual),
        {
          ...place,
          text: () => "unusual",
          dx: -8,
          textAnchor: "end",
          fill: "var(--bad)",
          stroke: "var(--card)",
        },
      ),
    ],
  });
}
