/** Shrinks a trial to its share of the file. Every cut leaves a mark where it was made. */
import { clip, plural } from "../../util/format.js";
import { bareTrial, type Passage, type Step, type TrialView } from "./data.js";
import { embeddable } from "./file.js";

interface Allowance {
  /** Characters in each passage of a step. */
  text: number;
  /** Steps in each list. */
  steps: number;
  /** Characters in every other passage. */
  note: number;
  /** Passages in each group, and spans on the timeline. */
  pieces: number;
}

/** Long tool results go first, then the middle steps, and the verdict's own text last. */
const ALLOWANCES: Allowance[] = [
  ...[4000, 2000, 1200, 800, 500, 300, 200].map((text) => ({
    text,
    steps: 400,
    note: 8000,
    pieces: 800,
  })),
  ...[60, 40, 24, 12, 6].map((steps) => ({ text: 200, steps, note: 2000, pieces: 200 })),
  { text: 200, steps: 2, note: 400, pieces: 40 },
  { text: 0, steps: 0, note: 100, pieces: 6 },
];

export function fitTrial(whole: TrialView, maxBytes: number): { view: TrialView; json: string } {
  for (const allowance of [null, ...ALLOWANCES]) {
    const view = allowance ? trim(whole, allowance) : whole;
    const json = embeddable(view);
    if (Buffer.byteLength(json) <= maxBytes) return { view, json };
  }
  const { timedOut, reason, figures } = whole;
  const view = { ...bareTrial(whole), timedOut, reason, figures, trimmed: true };
  return { view, json: embeddable(view) };
}

function trim(view: TrialView, { text, steps, note, pieces }: Allowance): TrialView {
  const some = (passages: Passage[], length: number): Passage[] => [
    ...passages
      .slice(0, pieces)
      .map((passage) => ({ ...passage, text: cut(passage.text, length) })),
    ...(passages.length > pieces
      ? [{ label: "", text: `[${passages.length - pieces} more trimmed]` }]
      : []),
  ];
  const shorter = (list: Step[]): Step[] =>
    ends(list, steps).map((step) => ({
      ...step,
      passages: some(step.passages, step.kind === "end" ? note : text),
    }));
  return {
    ...view,
    trimmed: true,
    goal: view.goal && cut(view.goal, note),
    facts: view.facts && cut(view.facts, note),
    // Part of a timeline would misstate where the time went.
    timeline: view.timeline.length <= pieces ? view.timeline : [],
    results: some(view.results, note),
    settings: some(view.settings, note),
    serverLogs: view.serverLogs.map((log) => ({ ...log, text: tail(log.text, note) })),
    checks: view.checks.length <= pieces ? view.checks : view.checks.filter(({ ok }) => !ok),
    film: shorter(view.film),
    turns: shorter(view.turns),
  };
}

function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept = clip(text, length);
  return `${kept} [${text.length - kept.length + 1} characters trimmed]`;
}

/** A log's last lines say most. */
function tail(text: string, length: number): string {
  if (text.length <= length) return text;
  return `[${text.length - length} characters trimmed] …${text.slice(-length)}`;
}

function ends(steps: Step[], count: number): Step[] {
  if (steps.length <= count) return steps;
  const title = `${plural(steps.length - count, "step")} trimmed.`;
  const gap: Step = { kind: "gap", title, passages: [] };
  return [...steps.slice(0, count / 2), gap, ...steps.slice(steps.length - count / 2)];
}
