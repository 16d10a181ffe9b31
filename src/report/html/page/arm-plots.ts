/** Times task by task, and cost against success. */
import { dot, line, ruleX, text, type ChannelValue, type PlotOptions } from "@observablehq/plot";
import type { ArmSummary } from "../../../analysis/compare/arms.js";
import { clip, dollars, percent, seconds } from "../../../util/format.js";
import type { TaskSummary } from "../../../analysis/compare/tasks.js";
import { element } from "./dom.js";
import { armColour, chart, figure, logAxis } from "./figure.js";

/** A plot with nothing to show is left out. */
export function armPlots(arms: ArmSummary[], tasks: TaskSummary[]): HTMLElement {
  const [time, cost] = [pairedTimes(arms, tasks), costAndSuccess(arms)];
  return element(
    "div",
    { class: "figures" },
    time &&
      figure(
        "Agent time, task by task",
        time,
        "A line joins one task's median times. A cross is a task that the arm never solved.",
      ),
    cost &&
      figure(
        "Cost against success",
        cost,
        `Known agent cost, retries included.${arms.some((arm) => arm.successInterval) ? " A bar is a 95% Wilson interval." : ""}`,
      ),
  );
}

function pairedTimes(arms: ArmSummary[], tasks: TaskSummary[]): HTMLElement | null {
  const rows = tasks.flatMap(({ id, arms: cells }) =>
    cells.flatMap(({ name, graded, success, medianAgentSeconds: time }, index) =>
      time && graded > 0 ? { id, name, time, solved: success > 0, colour: armColour(index) } : [],
    ),
  );
  if (rows.length === 0) return null;
  const title: ChannelValue = (row: (typeof rows)[number]) => `${row.id}: ${seconds(row.time)}`;
  const place = { x: "time", y: "name", title };
  const names = arms.map((arm) => arm.name);
  return chart("Each task's agent time under each arm. The grid of tasks has the figures.", {
    height: Math.max(240, 40 + 60 * arms.length),
    marginLeft: 12,
    marginBottom: 40,
    x: { ...timeAxis(rows.map((row) => row.time)), grid: true },
    y: { type: "point", domain: names, axis: null, padding: 0.3 },
    marks: [
      line(rows, {
        ...place,
        z: "id",
        strokeWidth: 1,
        strokeOpacity: tasks.length > 30 ? 0.12 : 0.35,
      }),
      dot(
        rows.filter((row) => row.solved),
        { ...place, r: 4.5, fill: "colour", fillOpacity: 0.75 },
      ),
      dot(
        rows.filter((row) => !row.solved),
        { ...place, r: 5, symbol: "times", stroke: "currentColor" },
      ),
      text(names, {
        y: (name: string) => name,
        frameAnchor: "left",
        dy: -17,
        fontWeight: 600,
        fill: "currentColor",
        stroke: "var(--card)",
        strokeWidth: 4,
      }),
    ],
  });
}

/** Logarithmic where a few timeouts would otherwise squeeze the rest into a corner. */
function timeAxis(values: number[]): NonNullable<PlotOptions["x"]> {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (most / least < 10) return { domain: [0, most * 1.05], ticks: 6, label: "Seconds" };
  return { ...logAxis(least / 1.2, most * 1.2, ""), label: "Seconds, log scale" };
}

const SYMBOLS = [
  ["circle", "●"],
  ["square", "■"],
  ["triangle", "▲"],
  ["diamond", "◆"],
  ["star", "★"],
  ["cross", "✚"],
] as const;

function costAndSuccess(arms: ArmSummary[]): HTMLElement | null {
  const rows = arms.flatMap((arm, index) => {
    if (arm.costPerTrialUsd === null || arm.successRate === null) return [];
    const cost = arm.costPerTrialUsd;
    const [symbol, sign] = SYMBOLS[index % SYMBOLS.length] ?? SYMBOLS[0];
    const price = `${arm.unknownCostTries > 0 ? "at least " : ""}${dollars(cost)}`;
    const said = `${clip(arm.name, 60)}: ${percent(arm.successRate)} success, ${price} a trial`;
    return {
      cost,
      rate: arm.successRate,
      ...arm.successInterval,
      colour: armColour(index),
      symbol,
      sign,
      said,
    };
  });
  if (rows.every((row) => row.cost === 0)) return null;
  const plotted = chart(rows.map((row) => row.said).join("; "), {
    height: 220,
    marginLeft: 44,
    marginBottom: 40,
    x: {
      domain: [0, Math.max(...rows.map((row) => row.cost)) * 1.15],
      ticks: 5,
      inset: 10,
      label: "US dollars per trial",
    },
    y: { domain: [0, 1], ticks: 4, tickFormat: percent, grid: true, label: null },
    marks: [
      ruleX(
        rows.filter((row) => row.low !== undefined),
        { x: "cost", y1: "low", y2: "high", stroke: "colour", strokeWidth: 2, strokeOpacity: 0.5 },
      ),
      dot(rows, { x: "cost", y: "rate", r: 7, fill: "colour", symbol: "symbol", title: "said" }),
    ],
  });
  const legend = rows.map(({ sign, colour, said }) =>
    element("li", {}, element("span", { style: `color: ${colour}` }, `${sign} `), said),
  );
  return element("div", {}, plotted, element("ul", { class: "legend" }, ...legend));
}
