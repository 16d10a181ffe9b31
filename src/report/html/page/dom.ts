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

/** A labelled menu of `choices`, whose `value` is the index of the one chosen. */
export function menu(label: string, choices: string[]): [HTMLElement, HTMLSelectElement] {
  const options = choices.map((text, index) => element("option", { value: String(index) }, text));
  const select = element("select", { "aria-label": label }, ...options);
  return [element("label", {}, label, select), select];
}

export function note(text: string): HTMLElement {
  return element("p", { class: "note" }, text);
}

export function section(heading: string, ...children: Child[]): HTMLElement {
  return element("section", { "aria-label": heading }, element("h2", {}, heading), ...children);
}

/** The first cell of each row is its heading. */
export function row([first, ...rest]: Child[]): HTMLElement {
  const cells = rest.map((cell) => element("td", {}, cell));
  return element("tr", {}, element("th", { scope: "row" }, first), ...cells);
}

export function tableOf(head: string[], body: HTMLElement): HTMLElement {
  const titles = head.map((title) => element("th", { scope: "col" }, title));
  const whole = element("table", {}, element("thead", {}, element("tr", {}, ...titles)), body);
  return element("div", { class: "table" }, whole);
}

export function table({ head, rows }: Table): HTMLElement {
  return tableOf(head, element("tbody", {}, ...rows.map(row)));
}

export function embedded<T>(id: string): T {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null") as T;
}

const BADGES = {
  success: "✓",
  failure: "✕",
  mixed: "◐",
  infra: "!",
  ungraded: "?",
  not_run: "–",
};

/** An outcome as a sign, a colour and words. */
export function badge(kind: keyof typeof BADGES, text: string): HTMLElement {
  return element("span", { class: `badge ${kind}` }, `${BADGES[kind]} ${text}`);
}
