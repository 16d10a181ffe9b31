/** A trial's calls, each beside the page as it was afterwards. */
import { pictureId, type Step, type TrialView } from "../data.js";
import { link } from "./address.js";
import { element, note } from "./dom.js";
import { step } from "./steps.js";

/** Calls in a row that left the page looking the same, or that have no picture. */
export interface Frame {
  picture?: string;
  steps: Step[];
}

export function framesOf({ film }: TrialView): Frame[] {
  const frames: Frame[] = [];
  const id = (picture?: string): string | undefined => picture && pictureId(picture);
  for (const one of film) {
    // Calls with no picture, between two pictures that are the same, belong to that picture too.
    const between = one.picture && !frames.at(-1)?.picture ? 1 : 0;
    const last = frames.at(-1 - between);
    if (last && (one.kind === "nested" || id(one.picture) === id(last.picture))) {
      last.steps.push(...(between ? frames.pop()!.steps : []), one);
    } else frames.push({ picture: one.picture, steps: [one] });
  }
  return frames;
}

/** In the address: the arm, and the frame's place in its strip. */
export function frameName(arm: string, index: number): string {
  return `${arm}-${index + 1}`;
}

function moment(step: Step | undefined): string {
  if (step?.kind === "end") return "at the end";
  return step?.kind === "turn" ? "at a turn of the agent" : `after call ${step?.title}`;
}

/** From the file itself if it carries the picture, else from beside it. */
export function image(picture: string, { steps: [first] }: Frame): HTMLImageElement {
  const carried = document.getElementById(pictureId(picture))?.textContent;
  return element("img", {
    alt: `The page ${moment(first)}`,
    src: carried ? `data:image/jpeg;base64,${carried}` : picture,
  });
}

export function filmstrip(trial: TrialView): HTMLElement {
  const missing = note(
    "Pictures that this file does not hold stayed on the machine that ran the trial, or in the run's folder.",
  );
  missing.hidden = trial.absentPictures === 0;
  const frames = framesOf(trial).map((frame, index) => {
    const calls = element("div", {}, ...frame.steps.map(step));
    if (!frame.picture) return element("li", {}, calls);
    const picture = image(frame.picture, frame);
    const shot = link({ picture: frameName(trial.arm, index) }, { class: "shot" }, picture);
    picture.addEventListener("error", () => {
      shot.remove();
      missing.hidden = false;
    });
    return element("li", {}, shot, calls);
  });
  return element("div", {}, missing, element("ol", { class: "film" }, ...frames));
}
