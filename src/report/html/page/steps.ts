/** Calls and turns, with their text. */
import type { Passage, Step } from "../data.js";
import { element, fold, note } from "./dom.js";

export function passage({ label, text }: Passage): HTMLElement {
  return element(
    "div",
    { class: "passage" },
    label && element("h4", {}, label),
    element("pre", {}, text),
  );
}

/** A call shows the start of its arguments until it is opened. One that failed starts open. */
export function step({ kind, title, aside, failed = false, passages }: Step): HTMLElement {
  if (kind === "gap") return note(title);
  const className = `step ${kind}${failed ? " failed" : ""}`;
  const name = element("b", {}, title);
  if (kind === "turn" || kind === "end") {
    return element("div", { class: className }, name, ...passages.map(passage));
  }
  const start = passages.find(({ label }) => label === "Arguments")?.text;
  const summary = element(
    "span",
    {},
    name,
    aside && element("small", {}, ` ${aside}`),
    start && element("code", {}, start),
  );
  const made = fold(summary, failed, ...passages.map(passage));
  made.className = className;
  return made;
}
