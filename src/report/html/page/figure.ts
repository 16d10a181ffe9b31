/** What the plots share. */
import { plot, type PlotOptions } from "@observablehq/plot";
import { points } from "../../format.js";
import { element, note, type Child } from "./dom.js";

/** Draws at the width it is given, and again when that changes, so that text keeps its size. */
export function chart(label: string, options: PlotOptions): HTMLElement {
  const holder = element("div", { class: "chart", role: "img", "aria-label": label });
  let drawn = 0;
  new ResizeObserver(() => {
    const width = holder.clientWidth;
    if (width === 0 || width === drawn) return;
    drawn = width;
    // Drawing changes the height, which an observer may not do within its own callback.
    setTimeout(() =>
      holder.replaceChildren(plot({ width, style: { fontSize: "12px" }, ...options })),
    );
  }).observe(holder);
  return holder;
}

export function figure(title: string, content: Child, caption: string): HTMLElement {
  return element("figure", {}, element("h3", {}, title), content, note(caption));
}

export function armColour(index: number): string {
  return `var(--arm-${index % 6})`;
}

/** A log axis of ratios that takes in `values` and 1. */
export function ratioAxis(values: (number | null)[]): NonNullable<PlotOptions["x"]> {
  const known = values.filter((value) => value !== null);
  const [low, high] = [Math.min(0.8, ...known) / 1.05, Math.max(1.25, ...known) * 1.05];
  const steps =
    high / low > 30
      ? [0.001, 0.01, 0.1, 1, 10, 100, 1000]
      : high / low > 4
        ? [0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20]
        : [0.4, 0.5, 0.6, 0.8, 1, 1.25, 1.5, 2, 2.5, 3];
  const ticks = steps.filter((tick) => tick >= low && tick <= high);
  return { type: "log", domain: [low, high], ticks, tickFormat: (tick) => `${tick}×`, label: null };
}

/** An axis of differences in rates that takes in `values` and 0. */
export function pointsAxis(values: (number | null)[]): NonNullable<PlotOptions["x"]> {
  const reach = Math.max(0.1, ...values.map((value) => Math.abs(value ?? 0))) * 1.05;
  return {
    domain: [-reach, reach],
    ticks: 5,
    tickFormat: (tick: number) => points(tick),
    label: null,
  };
}
