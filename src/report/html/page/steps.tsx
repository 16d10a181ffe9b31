/** A trial's calls and turns, each beside the page as it was afterwards. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { callMark } from "../../../formats/calls.js";
import { plural } from "../../../util/format.js";
import { parseJson } from "../../../util/json.js";
import { keyedLines } from "../../console.js";
import type { TrialCall, TrialTurn } from "../../trial.js";
import type { Passage, TrialView } from "../data.js";
import { go, Link, toCall, useView } from "./address.js";
import { captionOf, framesOf, type Frame } from "./frames.js";
import { pictureSource } from "./source.js";
import { duration, Fold, Name, Note, Window } from "./ui.js";

const ABSENT =
  "Pictures that this page lacks stayed on the machine that ran the trial, or in the run's folder.";
const NEEDS_KEY =
  'This trial\'s pictures are private. To see them, open the whole address that "bench view" printed.';

/** Those that have any text. Each takes the focus, so that the keyboard can scroll a long one. */
export function Passages({ all }: { all: Passage[] }): ComponentChildren {
  return all
    .filter(([, text]) => text)
    .map(([label, text]) => (
      <div class="passage">
        {label && <h4>{label}</h4>}
        <pre tabIndex={0}>{text}</pre>
      </div>
    ));
}

/** It shows the start of its arguments until it is opened. One that failed starts open. */
function Call({ call, trial }: { call: TrialCall<string>; trial: TrialView }): VNode {
  const view = useView();
  const isNamed = view.arm === trial.arm && view.step === String(call.step) && !view.picture;
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isNamed) return;
    holder.current!.scrollIntoView({ block: "center" });
    holder.current!.querySelector("summary")!.focus({ preventScroll: true });
  }, [isNamed]);
  const { state, durationMs } = call;
  // Arguments are JSON text, unless they were cut short.
  const input = keyedLines(parseJson(call.arguments) ?? call.arguments);
  const aside = [durationMs !== null && duration(durationMs), state !== "ok" && state];
  const summary = (
    <>
      <b>
        {callMark(call)} <Name of={call.name} />
      </b>{" "}
      <small>{aside.filter(Boolean).join(", ")}</small>
      <code>{input.slice(0, 600)}</code>
    </>
  );
  return (
    <div
      ref={holder}
      class={`step call via-${call.via} is-${state}`}
      aria-current={isNamed || undefined}
    >
      <Fold summary={summary} open={isNamed || state !== "ok"}>
        <Passages all={[["Arguments", input]]} />
        <Passages all={[["Result", call.result]]} />
        <Note>
          <Link to={toCall({ ...trial, step: call.step })}>Link to this call</Link>
        </Note>
      </Fold>
    </div>
  );
}

const SPEAKERS = new Map([
  ["system", "System prompt"],
  ["user", "Prompt"],
  ["agent", "Agent"],
]);

function Turn({ turn: { source, message, observation } }: { turn: TrialTurn<string> }): VNode {
  const summary = (
    <>
      {SPEAKERS.get(source) ?? source}
      {source === "agent" && <q>{message.slice(0, 600)}</q>}
    </>
  );
  return (
    <Fold class="step" summary={summary}>
      <Passages all={[["", message]]} />
      <Passages all={[["Observation", observation]]} />
    </Fold>
  );
}

function Steps({ frame, trial }: { frame: Frame; trial: TrialView }): VNode {
  const shown = frame.entries.map((entry) => {
    if (entry.kind === "call") return <Call key={entry.step} call={entry} trial={trial} />;
    if (entry.kind === "turn") return <Turn key={entry.step} turn={entry} />;
    if (entry.kind === "gap") return <Note>{plural(entry.steps, "step")} trimmed.</Note>;
    return (
      <div class="step">
        <b>At the end</b>
        <Passages all={[["The agent said", entry.answer]]} />
      </div>
    );
  });
  return <div>{shown}</div>;
}

export function Filmstrip({ trial }: { trial: TrialView }): VNode {
  const [lost, setLost] = useState<string[]>([]);
  const frames = framesOf(trial).map((frame) => (
    <li>
      {frame.picture && !lost.includes(frame.name) && (
        <Link class="shot" to={{ picture: frame.name }}>
          <img
            alt={captionOf(frame)}
            src={pictureSource(frame.picture)}
            onError={() => setLost((all) => [...all, frame.name])}
          />
        </Link>
      )}
      <Steps frame={frame} trial={trial} />
    </li>
  ));
  return (
    <div>
      <Note>{trial.absentPictures + lost.length > 0 && ABSENT}</Note>
      <Note>{trial.needsKey && NEEDS_KEY}</Note>
      <ol class="film">{frames}</ol>
    </div>
  );
}

/** The picture that the address names at its full size, if it is one of this trial's. */
export function PictureWindow({ trial }: { trial: TrialView }): VNode | null {
  const { picture } = useView();
  const strip = picture ? framesOf(trial).filter((frame) => frame.picture) : [];
  const at = strip.findIndex(({ name }) => name === picture);
  const frame = strip[at];
  if (!frame) return null;
  const [previous, next] = [strip[at - 1]?.name, strip[at + 1]?.name];
  const around = { previous, next, go: (to: string) => go({ picture: to }, true), byArrows: true };
  return (
    <Window
      name="picture"
      title={`${trial.arm}: picture ${at + 1} of ${strip.length}`}
      around={around}
    >
      <img alt={captionOf(frame)} src={pictureSource(frame.picture!)} />
      <Steps frame={frame} trial={trial} />
    </Window>
  );
}
