/** The small parts that every page is made of. Nothing on a page is ever parsed as markup. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { seconds } from "../../../util/format.js";
import type { Outcome } from "../../trial.js";
import { closeWindow, type WindowName } from "./address.js";
import { useRemembered } from "./memory.js";

export interface Children {
  children?: ComponentChildren;
}

export function Note({ children }: Children): VNode | null {
  return children ? <p class="note">{children}</p> : null;
}

export function Notes({ all }: { all: string[] }): VNode {
  return (
    <>
      {all.map((text) => (
        <Note>{text}</Note>
      ))}
    </>
  );
}

/** A name that may wrap where its words meet. */
export function Name({ of }: { of: string }): VNode {
  return <>{of.split(/(?<=[_/.])/).flatMap((part, at) => (at > 0 ? [<wbr />, part] : [part]))}</>;
}

export function armColour(index: number): string {
  return `var(--arm-${index % 6})`;
}

export function ArmName({ name, index }: { name: string; index: number }): VNode {
  return (
    <span class="arm" style={{ "--arm": armColour(index) }}>
      <Name of={name} />
    </span>
  );
}

export function duration(ms: number | null): string {
  return ms !== null && ms < 1000 ? `${Math.round(ms)} ms` : seconds(ms && ms / 1000);
}

export const SIGNS = {
  success: "✓",
  failure: "✕",
  mixed: "◐",
  timeout: "◷",
  infra: "!",
  ungraded: "?",
  not_run: "–",
  working: "●",
};

export const OUTCOME_NAMES: Record<Outcome, string> = {
  success: "Succeeded",
  failure: "Failed",
  infra: "Infra error",
  ungraded: "Ungraded",
  not_run: "Not run",
};

/** An outcome as a sign, a colour and words. */
export function Badge({ kind, children }: { kind: keyof typeof SIGNS } & Children): VNode {
  return (
    <span class={`badge ${kind}`}>
      {SIGNS[kind]} {children}
    </span>
  );
}

interface FoldProps extends Children {
  summary: ComponentChildren;
  open?: boolean;
  /** With a name, it stays as the reader left it after a reload. */
  name?: string;
  class?: string;
}

export function Fold({ summary, open = false, name, children, ...rest }: FoldProps): VNode {
  const [isOpen, setOpen] = useRemembered(name && `fold ${name}`, open);
  const onToggle = ({ currentTarget }: { currentTarget: HTMLDetailsElement }): void => {
    if (currentTarget.open !== isOpen) setOpen(currentTarget.open);
  };
  return (
    <details {...rest} open={isOpen} onToggle={onToggle}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

interface MenuProps {
  label: string;
  value: string;
  choices: [value: string, title: string][];
  onChoice(value: string): void;
}

export function Menu({ label, value, choices, onChoice }: MenuProps): VNode {
  return (
    <label>
      {label}
      <select aria-label={label} value={value} onInput={(e) => onChoice(e.currentTarget.value)}>
        {choices.map(([choice, title]) => (
          <option value={choice}>{title}</option>
        ))}
      </select>
    </label>
  );
}

/** Previous and Next. Both keep their place and the focus when there is nowhere to go. */
export function Stepper<T>(props: {
  noun: string;
  around: [T | undefined, T | undefined];
  onStep(to: T): void;
}): VNode {
  const button = (to: T | undefined, word: string, sign: string): VNode => (
    <button
      aria-label={`${word} ${props.noun}`}
      title={`${word} ${props.noun}`}
      aria-disabled={to === undefined}
      onClick={() => to !== undefined && props.onStep(to)}
    >
      {sign}
    </button>
  );
  return (
    <>
      {button(props.around[0], "Previous", "←")}
      {button(props.around[1], "Next", "→")}
    </>
  );
}

interface WindowProps extends Children {
  name: WindowName;
  title: string;
  controls?: ComponentChildren;
  onKeyDown?(event: KeyboardEvent): void;
}

/** A modal window. It is itself what scrolls, so that PageDown works wherever its focus is. */
export function Window({ name, title, controls, onKeyDown, children }: WindowProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // Closing it gives the focus back to where it was.
    return () => element.close();
  }, []);
  useLayoutEffect(() => void (dialog.current!.scrollTop = 0), [title]);
  const onCancel = (event: Event): void => {
    event.preventDefault();
    closeWindow(name);
  };
  const onKey = (event: KeyboardEvent): void => {
    // A picture's window lies within its task's, which must not hear its keys.
    event.stopPropagation();
    // Left to itself, the browser closes at once all the windows that an address opened.
    if (event.key === "Escape") onCancel(event);
    else onKeyDown?.(event);
  };
  return (
    <dialog ref={dialog} class={name} aria-label={title} onCancel={onCancel} onKeyDown={onKey}>
      <header>
        <span class="eyebrow">{name}</span>
        <h2 tabIndex={-1} autofocus aria-live="polite">
          <Name of={title} />
        </h2>
        {controls}
        <button onClick={() => closeWindow(name)}>Close</button>
      </header>
      <div class="body">{children}</div>
    </dialog>
  );
}
