/** A trial's steps, grouped by the picture of the page after them. */
import type { TrialStep } from "../../trial.js";
import { pictureId, type TrialView } from "../data.js";

export type Entry =
  | TrialStep<string>
  | { kind: "gap"; steps: number; picture?: undefined }
  | { kind: "end"; answer: string | null; picture?: string };

export interface Frame {
  /** In the address: the arm, and the frame's place in its strip. */
  name: string;
  picture?: string;
  entries: Entry[];
}

function entriesOf({ steps, answer, lastPicture }: TrialView): Entry[] {
  const entries = steps.flatMap((step, at): Entry[] => {
    const missing = step.step - (steps[at - 1]?.step ?? -1) - 1;
    // A last message that is the answer is shown as that.
    const isEmpty =
      step.kind === "turn" &&
      !step.picture &&
      !step.observation &&
      (!step.message.trim() || (at === steps.length - 1 && step.message === answer));
    return [
      ...(missing > 0 ? [{ kind: "gap" as const, steps: missing }] : []),
      ...(isEmpty ? [] : [step]),
    ];
  });
  return answer || lastPicture
    ? [...entries, { kind: "end", answer, picture: lastPicture }]
    : entries;
}

/** Steps with no picture go with the next one, but a page's tool stays with the call that it ran in. */
export function framesOf(trial: TrialView): Frame[] {
  const frames: Omit<Frame, "name">[] = [];
  let waiting: Entry[] = [];
  for (const entry of entriesOf(trial)) {
    const { picture } = entry;
    const last = frames.at(-1);
    const isNested = entry.kind === "call" && entry.via === "page" && waiting.length === 0;
    waiting.push(entry);
    if (last && (picture ? pictureId(picture) === pictureId(last.picture!) : isNested)) {
      last.entries.push(...waiting);
    } else if (picture) frames.push({ picture, entries: waiting });
    else continue;
    waiting = [];
  }
  if (waiting.length > 0) frames.push({ entries: waiting });
  return frames.map((frame, at) => ({ ...frame, name: `${trial.arm}-${at + 1}` }));
}

/** What a picture shows, for a reader who cannot see it. */
export function captionOf({ entries }: Frame): string {
  const taken = entries.find(({ picture }) => picture);
  if (taken?.kind === "call") return `The page after the call to ${taken.name}`;
  return taken?.kind === "end" ? "The page at the end" : "The page at a turn of the agent";
}
