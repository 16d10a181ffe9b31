/** One picture at its full size, over its task. The arrow keys go through the strip. */
import type { VNode } from "preact";
import type { TrialView } from "../data.js";
import { go, useView } from "./address.js";
import { captionOf, framesOf } from "./frames.js";
import { pictureSource } from "./source.js";
import { Steps } from "./steps.js";
import { Stepper, Window } from "./ui.js";

const turnTo = (picture?: string): void => void (picture && go({ picture }, true));

/** Shows the picture of `trials` that the address names, if it names one. */
export function PictureWindow({ trials }: { trials: TrialView[] }): VNode | null {
  const { picture } = useView();
  for (const trial of picture ? trials : []) {
    const strip = framesOf(trial).filter((frame) => frame.picture);
    const at = strip.findIndex(({ name }) => name === picture);
    const frame = strip[at];
    if (!frame) continue;
    const [previous, next] = [strip[at - 1]?.name, strip[at + 1]?.name];
    const onKeyDown = ({ key, altKey, metaKey }: KeyboardEvent): void => {
      // With Alt or Command, an arrow is the browser's Back or Forward.
      if (altKey || metaKey) return;
      if (key === "ArrowLeft") turnTo(previous);
      if (key === "ArrowRight") turnTo(next);
    };
    return (
      <Window
        name="picture"
        title={`${trial.arm}: picture ${at + 1} of ${strip.length}`}
        controls={<Stepper noun="picture" around={[previous, next]} onStep={turnTo} />}
        onKeyDown={onKeyDown}
      >
        <img alt={captionOf(frame)} src={pictureSource(frame.picture!)} />
        <Steps frame={frame} trial={trial} />
      </Window>
    );
  }
  return null;
}
