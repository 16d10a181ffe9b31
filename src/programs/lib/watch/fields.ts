/**
 * Logs what goes into password, card and one-time-code fields, whoever types it, so that the record
 * can mask it.
 */
import { appendFileSync } from "node:fs";
import { TYPED_SECRETS_LOG, type TypedSecretLine } from "../../../formats/logs.js";
import type { Cdp } from "../cdp.js";
import { inTask } from "../task.js";

/** Names an isolated world, which the page cannot see into, and the function that reports from it. */
const WORLD = "benchTypedSecret";
/** A page may fill its own fields without end. */
const MAX_VALUES = 5000;
const MAX_LENGTH = 200;

/** Values wait in `unsent` until the binding is there. A script that sets one fires no event. */
const IN_PAGE = `(() => {
  const KIND = /\\b(?:cc-number|cc-csc|one-time-code|current-password|new-password)\\b/i;
  const NAME = /(?<![a-z])(?:card.?(?:number|num|no)|cv[vc]2?|otp)(?![a-z])/i;
  const [fields, seen, unsent] = [new WeakSet(), new Set(), []];
  const look = (field) => {
    if (!(field instanceof HTMLInputElement) || !/^(?:password|text|tel|number)$/.test(field.type)) return;
    const names = [field.name, field.id, field.ariaLabel, field.labels?.[0]?.textContent];
    // A "show password" button changes the type, so a field stays secret once it was.
    if (field.type === "password" || KIND.test(field.getAttribute("autocomplete")) || NAME.test(names.join(" "))) fields.add(field);
    if (!fields.has(field) || !field.value || seen.has(field.value)) return;
    seen.add(field.value);
    unsent.push(field.value);
  };
  const send = () => {
    while (globalThis.${WORLD} && unsent.length > 0) ${WORLD}(unsent.shift());
  };
  const lookAtAll = () => (document.querySelectorAll("input").forEach(look), send());
  for (const type of ["focusin", "input", "change"]) {
    addEventListener(type, (event) => (look(event.composedPath()[0]), send()), true);
  }
  for (const type of ["DOMContentLoaded", "click", "submit", "pagehide"]) {
    addEventListener(type, lookAtAll, true);
  }
  setInterval(lookAtAll, 250);
})()`;

/** Gives what to run for each page and frame. */
export function watchFields(cdp: Cdp): (session: string) => void {
  const dir = inTask("/logs/agent");
  const logged = new Set<string>();
  cdp.on("Runtime.bindingCalled", ({ payload }) => {
    const line: TypedSecretLine = { value: payload.slice(0, MAX_LENGTH) };
    if (logged.has(line.value) || logged.size >= MAX_VALUES) return;
    logged.add(line.value);
    appendFileSync(`${dir}/${TYPED_SECRETS_LOG}`, `${JSON.stringify(line)}\n`, { mode: 0o600 });
  });
  // A binding reaches later documents by itself only after Runtime.enable, which sites can detect.
  for (const event of ["Page.frameNavigated", "Page.frameStoppedLoading"] as const) {
    cdp.on(event, (_params, session) => bind(cdp, session));
  }
  return (session) => {
    const script = { source: IN_PAGE, worldName: WORLD, runImmediately: true };
    cdp.send("Page.addScriptToEvaluateOnNewDocument", script, session).catch(() => {});
    bind(cdp, session);
  };
}

function bind(cdp: Cdp, session?: string): void {
  const binding = { name: WORLD, executionContextName: WORLD };
  cdp.send("Runtime.addBinding", binding, session).catch(() => {});
}
