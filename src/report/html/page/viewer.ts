/** One picture at its full size, over its task. The arrow keys go through the strip. */
import type { TrialView } from "../data.js";
import { go, type View } from "./address.js";
import { button, dismiss, element, modal, note } from "./dom.js";
import { frameName, framesOf, image } from "./filmstrip.js";
import { step } from "./steps.js";

interface Viewer {
  dialog: HTMLDialogElement;
  heading: HTMLElement;
  body: HTMLElement;
  /** The names of the pictures before and after the one shown. */
  around: [string?, string?];
}

let viewer: Viewer | undefined;

/** Shows the picture of `trials` that the address names, or closes the window if it names none. */
export function showPicture(trials: TrialView[], view: View): void {
  const strips = trials.map((trial) =>
    framesOf(trial).flatMap((frame, index) =>
      frame.picture
        ? { frame, picture: frame.picture, arm: trial.arm, name: frameName(trial.arm, index) }
        : [],
    ),
  );
  const strip = strips.find((shots) => shots.some(({ name }) => name === view.picture)) ?? [];
  const at = strip.findIndex(({ name }) => name === view.picture);
  const shot = strip[at];
  if (!shot) {
    dismiss(viewer?.dialog);
    viewer = undefined;
    return;
  }
  viewer ??= openViewer();
  viewer.around = [strip[at - 1]?.name, strip[at + 1]?.name];
  viewer.heading.textContent = `${shot.arm}: picture ${at + 1} of ${strip.length}`;
  const picture = image(shot.picture, shot.frame);
  picture.addEventListener("error", () =>
    picture.replaceWith(note("This file does not hold the picture.")),
  );
  viewer.body.replaceChildren(picture, ...shot.frame.steps.map(step));
}

function openViewer(): Viewer {
  const close = (): void => go({ picture: "" });
  const turn = (side: 0 | 1): void => {
    const picture = viewer?.around[side];
    if (picture) go({ picture }, true);
  };
  const arrow = (side: 0 | 1, label: string, sign: string): HTMLElement =>
    Object.assign(
      button("plain", () => turn(side), sign),
      { ariaLabel: label, title: label },
    );
  const heading = element("h2", { "aria-live": "polite" });
  const body = element("div", { class: "body", tabindex: "-1", autofocus: "" });
  const dialog = modal("viewer", "Picture", close);
  dialog.append(
    element(
      "header",
      {},
      heading,
      arrow(0, "Previous picture", "←"),
      arrow(1, "Next picture", "→"),
      button("plain", close, "Close"),
    ),
    body,
  );
  dialog.addEventListener("keydown", ({ key, altKey, metaKey }) => {
    // With Alt or Command, an arrow is the browser's Back or Forward.
    if (altKey || metaKey) return;
    if (key === "ArrowLeft") turn(0);
    if (key === "ArrowRight") turn(1);
  });
  dialog.showModal();
  return { dialog, heading, body, around: [] };
}
