/** Builds elements from plain text. Nothing on the page is ever parsed as markup. */
import type { Table } from "../../../util/format.js";

export type Child = Node | string | null | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function button(className: string, onClick: () => void, ...children: Child[]): HTMLElement {
  const made = element("button", { type: "button", class: className }, ...children);
  made.addEventListener("click", onClick);
  return made;
}

/** A labelled menu of `choices`, each a value and its text. */
export function menu(
  label: string,
  choices: [value: string, text: string][],
  onChoice: (value: string) => void,
): [HTMLElement, HTMLSelectElement] {
  const options = choices.map(([value, text]) => element("option", { value }, text));
  const select = element("select", { "aria-label": label, autocomplete: "off" }, ...options);
  select.addEventListener("input", () => onChoice(select.value));
  return [element("label", {}, label, select), select];
}

export function fold(summary: Child, open: boolean, ...children: Child[]): HTMLElement {
  return element("details", open ? { open: "" } : {}, element("summary", {}, summary), ...children);
}

/** A modal window, not yet shown. Escape calls `onClose`, which is to dismiss it. */
export function modal(className: string, label: string, onClose: () => void): HTMLDialogElement {
  const dialog = element("dialog", { class: className, "aria-label": label });
  dialog.addEventListener("close", () => dialog.isConnected && onClose());
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    onClose();
  });
  document.body.append(dialog);
  return dialog;
}

/** Gives the focus back to where it was before the window opened. */
export function dismiss(dialog: HTMLDialogElement | undefined): void {
  dialog?.close();
  dialog?.remove();
}

export function note(text: string): HTMLElement {
  return element("p", { class: "note" }, text);
}

export function section(heading: string, ...children: Child[]): HTMLElement {
  return element(
    "section",
    { "aria-label": heading },
    element("h2", { tabindex: "-1" }, heading),
    ...children,
  );
}

/** The first cell of each row is its heading. A narrow window shows `labels` beside the others. */
export function row(cells: Child[], labels: string[] = []): HTMLElement {
  const made = cells.map((cell, index) =>
    index === 0
      ? element("th", { scope: "row" }, cell)
      : element("td", { "data-label": labels[index] ?? "" }, cell),
  );
  return element("tr", {}, ...made);
}

export function tableOf(head: string[], body: HTMLElement, className = ""): HTMLElement {
  const titles = head.map((title) => element("th", { scope: "col" }, title));
  const whole = element("table", {}, element("thead", {}, element("tr", {}, ...titles)), body);
  return element("div", { class: `table ${className}` }, whole);
}

export function table({ head, rows }: Table, className?: string): HTMLElement {
  return tableOf(head, element("tbody", {}, ...rows.map((cells) => row(cells, head))), className);
}

export function embedded<T>(id: string): T {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null") as T;
}

export const SIGNS = {
  success: "✓",
  failure: "✕",
  mixed: "◐",
  timeout: "◷",
  infra: "!",
  ungraded: "?",
  not_run: "–",
};

/** An outcome as a sign, a colour and words. */
export function badge(kind: keyof typeof SIGNS, text: string): HTMLElement {
  return element("span", { class: `badge ${kind}` }, `${SIGNS[kind]} ${text}`);
}
