/** Shrinks a trial to its share of the file. Every cut leaves a mark where it was made. */
import { clip } from "../../util/format.js";
import type { Passage, TrialView } from "./data.js";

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

/** JSON that cannot end the script element that holds it. */
export function embeddable(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

export function fitTrial(view: TrialView, maxBytes: number): { json: string; trimmed: boolean } {
  const fits = (json: string): boolean => Buffer.byteLength(json) <= maxBytes;
  const whole = embeddable(view);
  if (fits(whole)) return { json: whole, trimmed: false };
  for (const allowance of ALLOWANCES) {
    const json = embeddable(trim(view, allowance));
    if (fits(json)) return { json, trimmed: true };
  }
  const bare = { goal: null, facts: null, timeline: [], results: [], settings: [], lists: [] };
  return { json: embeddable({ ...view, ...bare, trimmed: true }), trimmed: true };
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
  return {
    ...view,
    trimmed: true,
    goal: view.goal && cut(view.goal, note),
    facts: view.facts && cut(view.facts, note),
    // Part of a timeline would misstate where the time went.
    timeline: view.timeline.length <= pieces ? view.timeline : [],
    results: some(view.results, note),
    settings: some(view.settings, note),
    lists: view.lists.map((list) => ({
      ...list,
      steps: ends(list.steps, steps).map((step) => ({
        ...step,
        passages: some(step.passages, text),
      })),
    })),
  };
}

function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  const kept = clip(text, length);
  return `${kept} [${text.length - kept.length + 1} characters trimmed]`;
}

function ends<T>(items: T[], count: number): T[] {
  if (items.length <= count) return items;
  return [...items.slice(0, count / 2), ...items.slice(items.length - count / 2)];
}
