/** Each difference between arms, with its interval. */
import { dot, ruleX, ruleY, text } from "@observablehq/plot";
import type { Comparison } from "../../../analysis/compare/comparison.js";
import type { Effect } from "../../../analysis/compare/effect.js";
import { pairName, points, times } from "../../../util/format.js";
import { effectText } from "../../tables.js";
import { element, note, type Child } from "./dom.js";
import { chart, figure, pointsAxis, ratioAxis } from "./figure.js";

interface Measure {
  key: "successDiff" | "scoreDiff" | "speedup" | "timeToSuccess" | "tokenRatio";
  title: string;
  caption: string;
  ratio?: true;
}

const MEASURES: Measure[] = [
  { key: "successDiff", title: "Success", caption: "Points, over tasks graded in both arms." },
  { key: "scoreDiff", title: "Mean score", caption: "Points, with partial credit counted." },
  {
    key: "speedup",
    title: "Median speedup",
    caption: "Over tasks that both arms solved.",
    ratio: true,
  },
  {
    key: "timeToSuccess",
    title: "Mean speedup",
    caption: "Over all tasks; a failure costs the time limit.",
    ratio: true,
  },
  {
    key: "tokenRatio",
    title: "Tokens",
    caption: "Median over tasks. Left of the line is fewer.",
    ratio: true,
  },
];

const CLARITY = { clear: ", clear", unclear: ", not clear", not_enough_data: "" };

/** A measure that no pair has is left out. */
export function differences(comparisons: Comparison[]): Child {
  const figures = MEASURES.flatMap(({ key, title, caption, ratio = false }) => {
    const rows = comparisons
      .filter((pair) => pair[key].estimate !== null && (key !== "scoreDiff" || pair.partialCredit))
      .map((pair) => ({ pair: pairName(pair), ...withoutNoise(pair[key]) }));
    return rows.length > 0 ? figure(title, intervals(title, rows, ratio), caption) : [];
  });
  return (
    figures.length > 0 &&
    element(
      "div",
      {},
      element("div", { class: "figures" }, ...figures),
      note(
        "Bars are 95% intervals. Right of the dashed line, the first arm named has the higher figure.",
      ),
    )
  );
}

/** What `effectText` withholds is not drawn either. */
function withoutNoise(effect: Effect): Effect {
  return effect.clarity === "not_enough_data" ? { ...effect, low: null, high: null } : effect;
}

function intervals(
  title: string,
  rows: ({ pair: string } & Effect)[],
  ratio: boolean,
): HTMLElement {
  const values = rows.flatMap((row) => [row.estimate, row.low, row.high]);
  const said = (row: Effect): string =>
    effectText(row, ratio ? times : points) + CLARITY[row.clarity];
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
