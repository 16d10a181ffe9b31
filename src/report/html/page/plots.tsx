/** Success against cost and time, which tell arms apart even when all succeed, and times by task. */
import { dot, line, text, type PlotOptions } from "@observablehq/plot";
import type { VNode } from "preact";
import type { ArmSummary } from "../../../analysis/compare/arms.js";
import { clip, dollars, percent, seconds } from "../../../util/format.js";
import type { RunPage } from "../data.js";
import { Chart, Figure, intervalBars, logAxis, RATE_AXIS, type Axis } from "./chart.js";
import { armColour } from "./ui.js";

const SYMBOLS = [
  ["circle", "●"],
  ["square", "■"],
  ["triangle", "▲"],
  ["diamond", "◆"],
  ["star", "★"],
  ["cross", "✚"],
] as const;

interface Cost {
  title: string;
  axis: string;
  caption: string;
  of(arm: ArmSummary): number | null;
  tooltip(arm: ArmSummary): string;
}

const COSTS: Cost[] = [
  {
    title: "Success against cost",
    axis: "US dollars per trial",
    caption: "Known agent cost, retries included.",
    of: (arm) => arm.costPerTrialUsd,
    tooltip: (arm) =>
      `${arm.unknownCostTries > 0 ? "at least " : ""}${dollars(arm.costPerTrialUsd)} a trial`,
  },
  {
    title: "Success against time",
    axis: "Seconds per trial",
    caption: "Median agent time.",
    of: (arm) => arm.medianAgentSeconds,
    tooltip: (arm) => `${seconds(arm.medianAgentSeconds)} a trial`,
  },
];

function successAgainst(cost: Cost, arms: ArmSummary[]): VNode | null {
  const rows = arms.flatMap((arm, index) => {
    const [spent, rate] = [cost.of(arm), arm.successRate];
    if (spent === null || rate === null) return [];
    const [symbol, sign] = SYMBOLS[index % SYMBOLS.length]!;
    const tooltip = `${clip(arm.name, 60)}: ${percent(rate)} success, ${cost.tooltip(arm)}`;
    return { spent, rate, ...arm.successInterval, colour: armColour(index), symbol, sign, tooltip };
  });
  if (rows.every((row) => row.spent === 0)) return null;
  const most = Math.max(...rows.map((row) => row.spent));
  const options: PlotOptions = {
    height: 220,
    marginLeft: 44,
    marginBottom: 40,
    x: { domain: [0, most * 1.15], ticks: 5, inset: 10, label: cost.axis },
    y: { ...RATE_AXIS, grid: true, label: null },
    marks: [
      intervalBars(rows, "spent"),
      dot(rows, {
        x: "spent",
        y: "rate",
        r: 7,
        fill: "colour",
        symbol: "symbol",
        title: "tooltip",
      }),
    ],
  };
  const bars = rows.some((row) => row.low !== undefined) ? " A bar is a 95% Wilson interval." : "";
  return (
    <Figure title={cost.title} caption={`${cost.caption} Up and left is better.${bars}`}>
      <Chart label={rows.map((row) => row.tooltip).join("; ")} options={options} />
      <ul class="legend">
        {rows.map(({ sign, colour, tooltip }) => (
          <li>
            <span style={{ color: colour }}>{sign}</span> {tooltip}
          </li>
        ))}
      </ul>
    </Figure>
  );
}

/** Logarithmic where a few timeouts would otherwise squeeze the rest into a corner. */
function timeAxis(values: number[]): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (most / least < 10) return { domain: [0, most * 1.05], ticks: 6, label: "Seconds" };
  return { ...logAxis(least / 1.2, most * 1.2, ""), label: "Seconds, log scale" };
}

type PlotProps = Pick<RunPage, "arms" | "tasks">;

function PairedTimes({ arms, tasks }: PlotProps): VNode | null {
  const rows = tasks.flatMap(({ id, arms: cells }) =>
    cells.flatMap(({ name, graded, success, medianAgentSeconds: time }, index) => {
      if (!time || graded === 0) return [];
      const tooltip = `${id}: ${seconds(time)}`;
      return { id, name, time, tooltip, solved: success > 0, colour: armColour(index) };
    }),
  );
  if (rows.length === 0 || tasks.length < 2) return null;
  const place = { x: "time", y: "name", title: "tooltip" };
  const [solved, unsolved] = [rows.filter((row) => row.solved), rows.filter((row) => !row.solved)];
  const names = arms.map((arm) => arm.name);
  const options: PlotOptions = {
    height: Math.max(260, 40 + 60 * arms.length),
    marginLeft: 12,
    marginBottom: 40,
    x: { ...timeAxis(rows.map((row) => row.time)), grid: true },
    y: { type: "point", domain: names, axis: null, padding: 0.3 },
    marks: [
      line(rows, {
        ...place,
        z: "id",
        strokeWidth: 1,
        strokeOpacity: tasks.length > 30 ? 0.12 : 0.3,
      }),
      dot(solved, { ...place, r: 4.5, fill: "colour", fillOpacity: 0.75 }),
      dot(unsolved, { ...place, r: 5, symbol: "times", stroke: "currentColor" }),
      text(names, {
        y: (name: string) => name,
        ...{ frameAnchor: "left", dy: -17, fontWeight: 600 },
        ...{ fill: "currentColor", stroke: "var(--card)", strokeWidth: 4 },
      }),
    ],
  };
  const caption =
    "A line joins one task's median times. A cross is a task that the arm never solved.";
  const label = "Each task's agent time under each arm. The grid of tasks has the figures.";
  return (
    <Figure title="Agent time, task by task" caption={caption}>
      <Chart label={label} options={options} />
    </Figure>
  );
}

/** A plot with nothing to show is left out. */
export function Plots({ arms, tasks }: PlotProps): VNode {
  return (
    <div class="figures">
      {COSTS.map((cost) => successAgainst(cost, arms))}
      <PairedTimes arms={arms} tasks={tasks} />
    </div>
  );
}
