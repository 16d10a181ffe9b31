/** Each difference between arms, with its interval. */
import { dot, ruleX, ruleY, text } from "@observablehq/plot";
import type { Comparison } from "../../../analysis/compare/comparison.js";
import type { Effect } from "../../../analysis/compare/effect.js";
import { pairName, points, times, withInterval } from "../../../util/format.js";
import { element, note } from "./dom.js";
import { chart, figure, pointsAxis, ratioAxis } from "./figure.js";

const MEASURES = [
  {
    key: "successDiff",
    title: "Success",
    caption: "Percentage points, over tasks graded in both arms.",
  },
  { key: "speedup", title: "Median speedup", caption: "Over tasks that both arms solved." },
  {
    key: "timeToSuccess",
    title: "Mean speedup",
    caption: "Over all tasks; a failure costs the time limit.",
  },
] as const;

const CLARITY = { clear: "clear", unclear: "not clear", not_enough_data: "not enough data" };

export function differences(comparisons: Comparison[]): HTMLElement {
  const figures = MEASURES.map(({ key, title, caption }) => {
    const rows = comparisons.map((pair) => ({ pair: pairName(pair), ...pair[key] }));
    const known = rows.filter((row) => row.estimate !== null);
    const content =
      known.length > 0 ? intervals(title, known, key !== "successDiff") : note("Not enough data.");
    return figure(title, content, caption);
  });
  return element("div", { class: "figures" }, ...figures);
}

function intervals(
  title: string,
  rows: ({ pair: string } & Effect)[],
  ratio: boolean,
): HTMLElement {
  const values = rows.flatMap((row) => [row.estimate, row.low, row.high]);
  const said = (row: Effect): string =>
    `${withInterval(row, ratio ? times : points)}, ${CLARITY[row.clarity]}`;
  const colour = (row: Effect): string =>
    row.clarity === "clear" ? "var(--accent)" : "var(--muted)";
  const label = { y: "pair", frameAnchor: "left", stroke: "var(--card)", strokeWidth: 6 } as const;
  return chart(`${title}: ${rows.map((row) => `${row.pair} ${said(row)}`).join("; ")}`, {
    height: 36 + 64 * rows.length,
    marginTop: 12,
    marginLeft: 12,
    marginRight: 12,
    marginBottom: 24,
    x: ratio ? ratioAxis(values) : pointsAxis(values),
    y: { type: "point", domain: rows.map((row) => row.pair), axis: null },
    marks: [
      ruleX([ratio ? 1 : 0], { strokeDasharray: "3 3", strokeOpacity: 0.5 }),
      text(rows, { ...label, text: "pair", dy: -28, fill: "var(--muted)" }),
      text(rows, { ...label, text: said, dy: -12, fill: "currentColor", fontWeight: 600 }),
      ruleY(
        rows.filter((row) => row.low !== null),
        { y: "pair", x1: "low", x2: "high", dy: 10, stroke: colour, strokeWidth: 3 },
      ),
      dot(rows, {
        x: "estimate",
        y: "pair",
        dy: 10,
        r: 5.5,
        stroke: colour,
        strokeWidth: 2,
        fill: (row: Effect) => (row.clarity === "clear" ? colour(row) : "var(--card)"),
      }),
    ],
  });
}
