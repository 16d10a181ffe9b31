/** Where the reader is lies in the address, after the `#`. Every control only changes that. */
import { createContext, type ComponentChildren, type VNode } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";

export const FILTERS = ["q", "site", "split", "outcome", "disagree"] as const;
const PLACES = ["section", "tool", "task", "attempt", "arm", "step", "picture"] as const;

/** A key that is empty or undefined is not in the address. */
export type View = Partial<Record<(typeof FILTERS | typeof PLACES)[number], string>>;

/** The change that opens a task afresh or, with none, closes the open one. */
export function toTask(task?: string, attempt?: number): View {
  return { task, attempt: attempt?.toString(), arm: "", step: "", picture: "" };
}

/** `step` is the call's place among its trial's steps. */
export function toCall(call: { arm: string; task: string; attempt: number; step: number }): View {
  return { ...toTask(call.task, call.attempt), arm: call.arm, step: String(call.step) };
}

export function toTool(tool: string): View {
  return { ...toTask(), tool };
}

/** The windows that open over the page, and the change that closes each. */
const WINDOWS = { tool: { tool: "" }, task: toTask(), picture: { picture: "" } };
export type WindowName = keyof typeof WINDOWS;

/** For each open window, how many entries of the history ago it was closed. */
type Depths = Partial<Record<WindowName, number>>;

function currentView(): View {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

function addressOf(view: View): string {
  const entries = [...PLACES, ...FILTERS].flatMap((key) => (view[key] ? [[key, view[key]]] : []));
  return `#${new URLSearchParams(entries).toString()}`;
}

/** With `replace`, Back skips the view that is left. */
export function go(change: View, replace = false): void {
  const before = currentView();
  const after = { ...before, ...change };
  if (addressOf(after) === addressOf(before)) return;
  const known = (history.state ?? {}) as Depths;
  const depths: Depths = {};
  for (const name of Object.keys(WINDOWS) as WindowName[]) {
    // A window that was open in the first address has no entry to go back to.
    const depth = before[name] ? known[name] : 0;
    if (after[name] && depth !== undefined) depths[name] = depth + Number(!replace);
  }
  history[replace ? "replaceState" : "pushState"](depths, "", addressOf(after));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Goes back to before the window opened, so that Back does not open it again. */
export function closeWindow(name: WindowName): void {
  const depth = (history.state as Depths | null)?.[name];
  if (depth && depth < history.length) history.go(-depth);
  else go(WINDOWS[name], true);
}

const Address = createContext<View>({});

export function WithAddress({ children }: { children: ComponentChildren }): VNode {
  const [view, setView] = useState(currentView);
  useLayoutEffect(() => addEventListener("popstate", () => setView(currentView())), []);
  return <Address.Provider value={view}>{children}</Address.Provider>;
}

export function useView(): View {
  return useContext(Address);
}

interface LinkProps {
  to: View;
  class?: string;
  "aria-label"?: string;
  "aria-current"?: boolean;
  onFollow?(): void;
  children: ComponentChildren;
}

/** A real link, which can be copied or opened in a new tab. It keeps the rest of the address. */
export function Link({ to, onFollow, ...attributes }: LinkProps): VNode {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
    onFollow?.();
  };
  return <a {...attributes} href={addressOf({ ...useView(), ...to })} onClick={follow} />;
}
