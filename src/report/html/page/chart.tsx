/** What the plots share. */
import { plot, ruleX, type Markish, type PlotOptions } from "@observablehq/plot";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { percent, points } from "../../../util/format.js";
import { Note, type Children } from "./ui.js";

/** Draws at the width it is given, and again when that changes, so that text keeps its size. */
export function Chart({ label, options }: { label: string; options: PlotOptions }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = holder.current!;
    let drawn = 0;
    const observer = new ResizeObserver(() => {
      const width = element.clientWidth;
      if (width === 0 || width === drawn) return;
      drawn = width;
      element.replaceChildren(plot({ width, style: { fontSize: "12px" }, ...options }));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [options]);
  // Its room is kept from the start, so that nothing moves when it is drawn.
  const style = { height: `${options.height}px` };
  return <div ref={holder} class="chart" role="img" aria-label={label} style={style} />;
}

export function Figure(props: { title: string; caption?: string } & Children): VNode {
  return (
    <figure class="card">
      <h3>{props.title}</h3>
      {props.children}
      <Note>{props.caption}</Note>
    </figure>
  );
}

export type Axis = NonNullable<PlotOptions["x"]>;

export const RATE_AXIS: Axis = { domain: [0, 1], ticks: 4, tickFormat: percent };

/** An upright bar from each row's `low` to its `high`, where it has them. */
export function intervalBars(rows: { low?: number | null; colour: string }[], x: string): Markish {
  const known = rows.filter(({ low }) => typeof low === "number");
  const style = { stroke: "colour", strokeWidth: 2, strokeOpacity: 0.5 };
  return ruleX(known, { x, y1: "low", y2: "high", ...style });
}

/** The ticks within a decade, for an axis whose ends are more than so many times apart. */
const LOG_STEPS: [span: number, steps: number[]][] = [
  [200, [1]],
  [8, [1, 2, 5]],
  [3, [1, 1.5, 2, 3, 5, 7]],
  [0, [1, 1.25, 1.5, 2, 3, 4, 6, 8]],
];

/** Plot's own log scale drops some labels of the ticks it is given, so this one is made by hand. */
export function logAxis(low: number, high: number, unit: string): Axis {
  const steps = LOG_STEPS.find(([span]) => high / low > span)?.[1] ?? [];
  const decades = [0.001, 0.01, 0.1, 1, 10, 100, 1000];
  const ticks = decades.flatMap((decade) => steps.map((step) => step * decade));
  return {
    type: "linear",
    transform: (value: number) => Math.log(value),
    domain: [Math.log(low), Math.log(high)],
    ticks: ticks.filter((tick) => tick >= low && tick <= high).map(Math.log),
    tickFormat: (tick: number) => `${Number(Math.exp(tick).toPrecision(3))}${unit}`,
  };
}

/** An axis of ratios that takes in `values` and 1. */
export function ratioAxis(values: (number | null)[]): Axis {
  const known = values.filter((value) => value !== null);
  return logAxis(Math.min(0.8, ...known) / 1.05, Math.max(1.25, ...known) * 1.05, "×");
}

/** An axis of differences in rates that takes in `values` and 0. */
export function pointsAxis(values: (number | null)[]): Axis {
  const reach = Math.max(0.1, ...values.map((value) => Math.abs(value ?? 0))) * 1.05;
  return { domain: [-reach, reach], ticks: 5, tickFormat: (tick: number) => points(tick) };
}
