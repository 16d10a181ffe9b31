/** Where a trial's time went. */
import { barX } from "@observablehq/plot";
import { seconds } from "../../../util/format.js";
import { LANES, type Span } from "../data.js";
import { chart } from "./figure.js";

const LANE_COLOURS = {
  "Set-up": "var(--muted)",
  Agent: "var(--arm-0)",
  Model: "var(--arm-0)",
  "Tool calls": "var(--arm-1)",
  Verifier: "var(--muted)",
};

/** Every arm is drawn to `longest`, so that lengths can be compared. */
export function timeline(spans: Span[], longest: number): HTMLElement {
  const lanes = LANES.filter((lane) => spans.some((span) => span.lane === lane));
  const labelled = (lane: string): string => {
    const within = spans.filter((span) => span.lane === lane);
    return `${lane} ${seconds(within.reduce((total, span) => total + span.to - span.from, 0))}`;
  };
  return chart(`Timeline: ${lanes.map(labelled).join(", ")}`, {
    height: 32 + 20 * lanes.length,
    marginTop: 4,
    marginLeft: 104,
    marginBottom: 24,
    x: {
      domain: [0, longest],
      tickSpacing: 70,
      tickFormat: (tick) => `${tick} s`,
      grid: true,
      label: null,
    },
    y: { domain: lanes, tickFormat: labelled, tickSize: 0, label: null, padding: 0.25 },
    marks: [
      barX(spans, {
        x1: "from",
        x2: "to",
        y: "lane",
        insetRight: -0.5,
        fill: (span: Span) => LANE_COLOURS[span.lane],
        title: (span: Span) => `${span.name}: ${seconds(span.to - span.from)}`,
      }),
    ],
  });
}
