/** Shrinks a task's trials to their share of the file. Every cut leaves a mark where it was made. */
import { clip } from "../../util/format.js";
import { NO_DETAIL, type Passage, type TrialView } from "./data.js";
import { packedBlock, serialise } from "./file.js";

interface Allowance {
  /** Characters in each text of a step. */
  text: number;
  steps: number;
  /** Characters in every other text. */
  note: number;
  /** Passages in each group, and spans on the timeline. */
  pieces: number;
}

/** Long tool results go first, then the middle steps, and the verdict's own text last. */
const ALLOWANCES: Allowance[] = [
  ...[8000, 4000, 2000, 1000, 500, 200].map((text) => ({
    text,
    steps: 400,
    note: 8000,
    pieces: 800,
  })),
  ...[60, 24, 12, 6].map((steps) => ({ text: 200, steps, note: 2000, pieces: 200 })),
  { text: 200, steps: 2, note: 400, pieces: 40 },
  { text: 0, steps: 0, note: 100, pieces: 6 },
];

/** Text that is longer than this many times its share is not tried, as compressing it takes time. */
const BEST_RATIO = 8;

export function fitTask(
  id: string,
  whole: TrialView[],
  maxBytes: number,
): { views: TrialView[]; block: string } {
  for (const allowance of [null, ...ALLOWANCES]) {
    const views = allowance ? whole.map((view) => trim(view, allowance)) : whole;
    const json = serialise(views);
    const block = json.length <= BEST_RATIO * maxBytes && packedBlock(id, json);
    if (block && block.length <= maxBytes) return { views, block };
  }
  const views = whole.map((view) => ({ ...view, ...NO_DETAIL, trimmed: true }));
  return { views, block: packedBlock(id, serialise(views)) };
}

function trim(view: TrialView, { text, steps, note, pieces }: Allowance): TrialView {
  let isCut = false;
  const cut = <T extends string | null | undefined>(whole: T, length: number): T | string => {
    if (!whole || whole.length <= length) return whole;
    isCut = true;
    const kept = clip(whole, length);
    return `${kept} [${whole.length - kept.length + 1} characters trimmed]`;
  };
  const only = <T>(all: T[], kept: T[]): T[] => {
    isCut ||= kept.length < all.length;
    return kept;
  };
  const some = (all: Passage[]): Passage[] =>
    only(all, all.slice(0, pieces)).map(([label, text]) => [label, cut(text, note)]);
  const { checks, timeline, serverLogs } = view;
  const shorter: TrialView = {
    ...view,
    goal: cut(view.goal, note),
    answer: cut(view.answer, note),
    error: cut(view.error, note),
    facts: view.facts.map((fact) => cut(fact, note)),
    // Part of a timeline would misstate where the time went.
    timeline: only(timeline, timeline.length <= pieces ? timeline : []),
    notes: some(view.notes),
    settings: some(view.settings),
    serverLogs: serverLogs.map((log) => ({ ...log, stderr: tail(log.stderr, note) })),
    checks: only(checks, checks.length <= pieces ? checks : checks.filter(({ ok }) => !ok)),
    steps: only(view.steps, stepsToKeep(view.steps, steps)).map((step) =>
      step.kind === "call"
        ? { ...step, arguments: cut(step.arguments, text), result: cut(step.result, text) }
        : { ...step, message: cut(step.message, text), observation: cut(step.observation, text) },
    ),
  };
  return { ...shorter, trimmed: isCut || serverLogs.some(({ stderr }) => stderr.length > note) };
}

/** A log's last lines say most. */
function tail(text: string, length: number): string {
  if (text.length <= length) return text;
  return `[${text.length - length} characters trimmed] …${text.slice(-length)}`;
}

/** Both ends, and the first calls that failed, which other views lead to. */
function stepsToKeep(steps: TrialView["steps"], count: number): TrialView["steps"] {
  const failed = steps.filter((step) => step.kind === "call" && step.state !== "ok");
  const kept = new Set(failed.slice(0, count));
  return steps.filter(
    (one, at) => at < count / 2 || at >= steps.length - count / 2 || kept.has(one),
  );
}
