/** One trial within a task's window: why it failed, and its column. */
import { barX, type PlotOptions } from "@observablehq/plot";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { CheckResult } from "../../../formats/checks.js";
import { compact, dollars, plural, seconds } from "../../../util/format.js";
import { LANES, type Passage, type Span, type TrialView } from "../data.js";
import { Chart } from "./chart.js";
import { Filmstrip, Passages } from "./steps.js";
import { Badge, dotted, FirstFew, Fold, Name, Note, type STATES } from "./ui.js";

interface Named {
  trial: TrialView;
  name: string;
  isWorking?: boolean;
}

function Heading({ trial: { outcome, timedOut }, name, isWorking }: Named): VNode {
  return (
    <header class="row">
      <h3>
        <Name of={name} />
      </h3>
      <Badge kind={isWorking ? "working" : outcome} />
      {timedOut && <Badge kind="timeout" />}
    </header>
  );
}

function check({ check: name, ok, wanted, saw }: CheckResult): VNode {
  return (
    <div class="row well check">
      <b class={ok ? "success" : "failure"}>{`${ok ? "✓" : "✕"} ${name}`}</b>
      <dl>
        <dt>Wanted</dt>
        <dd>{wanted || "nothing"}</dd>
        <dt>Saw</dt>
        <dd>{saw || "nothing"}</dd>
      </dl>
    </div>
  );
}

export function Reason({ trial, name }: Named): VNode {
  const failed = trial.checks.filter(({ ok }) => !ok);
  return (
    <section class={`card reason of-${trial.outcome}`} aria-label={`Why ${name} did not succeed`}>
      <Heading trial={trial} name={name} />
      <p>{trial.reason}</p>
      <FirstFew all={failed} show={(some) => some.map(check)} more="more that failed" />
    </section>
  );
}

const LANE_COLOURS: Record<Span["lane"], string> = {
  "Set-up": "var(--muted)",
  Agent: "var(--arm-0)",
  Model: "var(--arm-0)",
  "Tool calls": "var(--arm-1)",
  Verifier: "var(--muted)",
};

function timelineOf(spans: Span[], longest: number): VNode {
  const lanes = LANES.filter((lane) => spans.some((span) => span.lane === lane));
  const labelled = (lane: string): string => {
    const within = spans.filter((span) => span.lane === lane);
    return `${lane} ${seconds(within.reduce((total, span) => total + span.to - span.from, 0))}`;
  };
  const options: PlotOptions = {
    ...{
      height: 32 + 20 * lanes.length,
      marginTop: 4,
      marginLeft: 104,
      marginBottom: 24,
      label: null,
    },
    x: { domain: [0, longest], tickSpacing: 70, tickFormat: (tick) => `${tick} s`, grid: true },
    y: { domain: lanes, tickFormat: labelled, tickSize: 0, padding: 0.25 },
    marks: [
      barX(spans, {
        ...{ x1: "from", x2: "to", y: "lane", insetRight: -0.5 },
        fill: (span: Span) => LANE_COLOURS[span.lane],
        title: (span: Span) => `${span.name}: ${seconds(span.to - span.from)}`,
      }),
    ],
  };
  return <Chart label={`Timeline: ${lanes.map(labelled).join(", ")}`} options={options} />;
}

function figuresOf({ score, agentSeconds, calls, tokens, costUsd }: TrialView): string {
  return dotted(
    score && `${score.name} score ${Number(score.value.toPrecision(4))}`,
    agentSeconds !== null && `${seconds(agentSeconds)} agent time`,
    calls !== null && plural(calls, "call"),
    tokens && `${compact(tokens)} tokens`,
    costUsd && dollars(costUsd),
  );
}

function folded(title: string, all: Passage[], open = false): VNode | null {
  if (!all.some(([, text]) => text)) return null;
  return (
    <Fold summary={title} open={open}>
      <Passages all={all} />
    </Fold>
  );
}

const kindOf = (verdict: string): keyof typeof STATES =>
  verdict === "success" || verdict === "failure" ? verdict : "ungraded";

/** Timelines are drawn to `longest`, so that their lengths can be compared. */
export function Trial(props: Named & { longest: number }): VNode {
  const { trial, longest } = props;
  const { checks, judged, timeline } = trial;
  const chart = useMemo(
    () => timeline.length > 0 && timelineOf(timeline, longest),
    [timeline, longest],
  );
  const isInfra = trial.outcome === "infra";
  const notes: Passage[] = [
    ["Error", trial.error],
    ...trial.notes,
    ["Earlier tries", trial.earlierTries.join("\n")],
    ["Withheld", trial.withheld.join("\n")],
  ];
  const logs = trial.serverLogs.map(({ server, stderr }): Passage => [server, stderr]);
  return (
    <article class="card" aria-label={trial.arm}>
      <Heading {...props} />
      <Note>{figuresOf(trial)}</Note>
      <Note>
        {trial.trimmed && 'Trimmed to keep this file small. "bench view" shows all of it.'}
      </Note>
      <Note>{trial.unreadable && "The record's long text could not be read."}</Note>
      <Note>
        {trial.video && (
          <a href={trial.video} target="_blank" rel="noreferrer">
            Watch the video
          </a>
        )}
      </Note>
      {judged && (
        <p class="judged">
          <Badge kind={kindOf(judged.verdict)}>Judge: {judged.verdict}</Badge> {judged.reason}
        </p>
      )}
      <Filmstrip trial={trial} />
      {chart}
      {checks.length > 0 && (
        <Fold summary={`Checks: ${checks.filter(({ ok }) => ok).length} of ${checks.length} held`}>
          {checks.map(check)}
        </Fold>
      )}
      {folded("Notes and errors", notes, isInfra)}
      {folded("Output of the agent and its servers", logs, isInfra)}
      {folded("Rewards and browser settings", trial.settings)}
    </article>
  );
}
