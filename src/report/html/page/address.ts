/** The page's whole state is in its address, after the `#`. Every control only changes that. */
import { element, type Child } from "./dom.js";

export const FILTERS = ["q", "site", "outcome", "disagree"] as const;
const PLACES = ["section", "task", "attempt", "arm", "picture"] as const;

/** A key that is empty or undefined is not in the address. */
export type View = Partial<Record<(typeof FILTERS | typeof PLACES)[number], string>>;

export function currentView(): View {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** The change that opens a task afresh or, with none, closes the open one. */
export function toTask(task?: string, attempt?: number): View {
  return { task, attempt: attempt?.toString(), arm: undefined, picture: undefined };
}

function addressAfter(change: View): string {
  const view = { ...currentView(), ...change };
  const entries = [...PLACES, ...FILTERS].flatMap((key) => (view[key] ? [[key, view[key]]] : []));
  return `#${new URLSearchParams(entries).toString()}`;
}

const listeners: ((view: View) => void)[] = [];
const changes = new WeakMap<HTMLAnchorElement, View>();

/** Calls `listener` at once, and whenever the address changes. */
export function onView(listener: (view: View) => void): void {
  listeners.push(listener);
  listener(currentView());
}

function announce(): void {
  const view = currentView();
  for (const listener of listeners) listener(view);
  for (const anchor of document.querySelectorAll("a")) {
    const change = changes.get(anchor);
    if (change) anchor.href = addressAfter(change);
  }
}

addEventListener("popstate", announce);

/** With `replace`, Back skips the view that is left. */
export function go(change: View, replace = false): void {
  const address = addressAfter(change);
  if (address === addressAfter({})) return;
  history[replace ? "replaceState" : "pushState"](null, "", address);
  announce();
}

/** A real link, which can be copied or opened in a new tab. It keeps the rest of the address. */
export function link(
  change: View,
  attributes: Record<string, string>,
  ...children: Child[]
): HTMLAnchorElement {
  const anchor = element("a", { ...attributes, href: addressAfter(change) }, ...children);
  changes.set(anchor, change);
  return anchor;
}
