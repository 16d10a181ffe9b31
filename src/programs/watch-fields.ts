/**
 * `watch-fields SECONDS` logs what goes into password, card and one-time-code fields, whoever types
 * it, so that the record can mask it. It ends with the browser, or when time is up.
 */
import { appendFileSync, mkdirSync } from "node:fs";
import type { Protocol } from "devtools-protocol";
import { TYPED_SECRETS_LOG, type TypedSecretLine } from "../formats/logs.js";
import { connectCdp, type Cdp } from "./lib/cdp.js";
import { connection, inTask, runMain } from "./lib/task.js";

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

runMain(async () => {
  // An open connection keeps a cloud browser awake, so it must end even if the trial is abandoned.
  setTimeout(() => process.exit(), Number(process.argv[2]) * 1000).unref();
  const cdp = await connectCdp(connection().cdp_ws_url);
  const dir = inTask("/logs/agent");
  mkdirSync(dir, { recursive: true });
  const logged = new Set<string>();
  cdp.on<Protocol.Runtime.BindingCalledEvent>("Runtime.bindingCalled", ({ payload }) => {
    const line: TypedSecretLine = { value: payload.slice(0, MAX_LENGTH) };
    if (logged.has(line.value) || logged.size >= MAX_VALUES) return;
    logged.add(line.value);
    appendFileSync(`${dir}/${TYPED_SECRETS_LOG}`, `${JSON.stringify(line)}\n`, { mode: 0o600 });
  });
  cdp.on<Protocol.Target.AttachedToTargetEvent>("Target.attachedToTarget", ({ sessionId }) =>
    watch(cdp, sessionId),
  );
  // A binding reaches later documents by itself only after Runtime.enable, which sites can detect.
  for (const event of ["Page.frameNavigated", "Page.frameStoppedLoading"]) {
    cdp.on(event, (_params, session) => bind(cdp, session));
  }
  await attachToTargets(cdp, "page");
  await cdp.closed;
});

/** No target waits for us, so a fault here cannot hold up the agent. */
function attachToTargets(cdp: Cdp, type: "page" | "iframe", session?: string): Promise<unknown> {
  const how = { autoAttach: true, waitForDebuggerOnStart: false, flatten: true };
  return cdp.send("Target.setAutoAttach", { ...how, filter: [{ type }] }, session);
}

/** Commands run in order. Any of them fails when its tab closes first. */
function watch(cdp: Cdp, session: string): void {
  const script = { source: IN_PAGE, worldName: WORLD, runImmediately: true };
  void Promise.allSettled([
    cdp.send("Page.enable", {}, session),
    cdp.send("Page.addScriptToEvaluateOnNewDocument", script, session),
    // Card fields are mostly in a frame from another site, which is a target of its own.
    attachToTargets(cdp, "iframe", session),
  ]);
  bind(cdp, session);
}

function bind(cdp: Cdp, session?: string): void {
  const binding = { name: WORLD, executionContextName: WORLD };
  cdp.send("Runtime.addBinding", binding, session).catch(() => {});
}
