/** The small parts that every page is made of. Nothing on a page is ever parsed as markup. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { seconds } from "../../../util/format.js";
import { closeWindow, type WindowName } from "./address.js";
import { useRemembered } from "./memory.js";

export interface Children {
  children?: ComponentChildren;
}

export function Note({ children }: Children): VNode | null {
  return children ? <p class="note">{children}</p> : null;
}

/** Those that have any text. */
export function Notes({ all }: { all: ComponentChildren[] }): ComponentChildren {
  return all.map((text) => <Note>{text}</Note>);
}

export function List(props: { all: ComponentChildren[]; class?: string }): ComponentChildren {
  const items = props.all.map((item) => <li>{item}</li>);
  return items.length > 0 && <ul class={props.class}>{items}</ul>;
}

/** The parts that are given, on one line. */
export function dotted(...parts: unknown[]): string {
  return parts.filter(Boolean).join(" · ");
}

const LINE_KINDS: Record<string, string> = { "-": "removed", "+": "added" };

export function Diff({ lines }: { lines: string[] }): VNode {
  return (
    <pre class="diff" tabIndex={0}>
      {lines.map((line) => (
        <span class={LINE_KINDS[line.charAt(0)]}>{`${line}\n`}</span>
      ))}
    </pre>
  );
}

/** A name that may wrap where its words meet. */
export function Name({ of }: { of: string }): ComponentChildren {
  return of.split(/(?<=[_/.])/).flatMap((part, at) => (at > 0 ? [<wbr />, part] : [part]));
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

export const STATES = {
  success: { sign: "✓", name: "Succeeded" },
  failure: { sign: "✕", name: "Failed" },
  mixed: { sign: "◐", name: "Mixed" },
  timeout: { sign: "◷", name: "Timed out" },
  infra: { sign: "!", name: "Infra error" },
  ungraded: { sign: "?", name: "Ungraded" },
  not_run: { sign: "–", name: "Not run" },
  working: { sign: "●", name: "Running" },
};

type OfState = { kind: keyof typeof STATES } & Children;

/** A state as a sign, a colour and words, which are by default its name. */
export function Badge({ kind, children }: OfState): VNode {
  return (
    <span class={`badge ${kind}`}>
      {STATES[kind].sign} {children ?? STATES[kind].name}
    </span>
  );
}

/** The result of a gate or of a search. */
export function Verdict({ kind, title, children }: OfState & { title: string }): VNode {
  return (
    <section class={`card verdict of-${kind}`} aria-label="Verdict">
      <p class={`headline ${kind}`}>
        {STATES[kind].sign} {title}
      </p>
      {children}
    </section>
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

const OPEN_ITEMS = 3;

interface FirstFewProps<T> extends Pick<FoldProps, "name"> {
  all: T[];
  show(some: T[]): ComponentChildren;
  /** What follows the count of the folded ones. */
  more?: string;
}

/** The first few, and a fold with the rest. */
export function FirstFew<T>({ all, show, name, more = "more" }: FirstFewProps<T>): VNode {
  const rest = all.slice(OPEN_ITEMS);
  return (
    <>
      {show(all.slice(0, OPEN_ITEMS))}
      {rest.length > 0 && (
        <Fold name={name} summary={`${rest.length} ${more}`}>
          {show(rest)}
        </Fold>
      )}
    </>
  );
}

interface MenuProps {
  label: string;
  value: string;
  /** The title of each value. */
  choices: Map<string, string>;
  onChoice(value: string): void;
}

export function Menu({ label, value, choices, onChoice }: MenuProps): VNode {
  return (
    <label class="row">
      {label}
      <select aria-label={label} value={value} onInput={(e) => onChoice(e.currentTarget.value)}>
        {[...choices].map(([choice, title]) => (
          <option value={choice}>{title}</option>
        ))}
      </select>
    </label>
  );
}

interface WindowProps extends Children {
  name: WindowName;
  title: string;
  /** What lies before and after it. With `byArrows`, the arrow keys go there too. */
  around?: { previous?: string; next?: string; go(to: string): void; byArrows?: boolean };
}

/** A modal window. It is itself what scrolls, so that PageDown works wherever its focus is. */
export function Window({ name, title, around, children }: WindowProps): VNode {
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
  const step = (to?: string): void => void (to !== undefined && around?.go(to));
  const onKey = (event: KeyboardEvent): void => {
    // A picture's window lies within its task's, which must not hear its keys.
    event.stopPropagation();
    // Left to itself, the browser closes at once all the windows that an address opened.
    if (event.key === "Escape") onCancel(event);
    // With Alt or Command, an arrow is the browser's Back or Forward.
    if (!around?.byArrows || event.altKey || event.metaKey) return;
    step({ ArrowLeft: around.previous, ArrowRight: around.next }[event.key]);
  };
  // It keeps its place and the focus when there is nowhere to go.
  const stepper = (label: string, sign: string, to?: string): VNode => (
    <button aria-label={label} title={label} aria-disabled={!to} onClick={() => step(to)}>
      {sign}
    </button>
  );
  return (
    <dialog ref={dialog} class={name} aria-label={title} onCancel={onCancel} onKeyDown={onKey}>
      <header>
        <span class="eyebrow">{name}</span>
        <h2 tabIndex={-1} autofocus aria-live="polite">
          <Name of={title} />
        </h2>
        {around && stepper(`Previous ${name}`, "←", around.previous)}
        {around && stepper(`Next ${name}`, "→", around.next)}
        <button onClick={() => closeWindow(name)}>Close</button>
      </header>
      <div class="body">{children}</div>
    </dialog>
  );
}
