/** Markdown from plain text. Whatever a task, an agent or a pull request wrote stays text. */
import { markdownTable } from "markdown-table";
import type { Table } from "../../util/format.js";

/** Control characters could drive a terminal, and direction marks could reorder a line. */
const INVISIBLE = /[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;

/** Only where the character would act, so that `max_tokens` and `$0.05` read well unrendered. */
const ACTIVE = new RegExp(
  [
    /[\\`*[\]<>|~]/,
    /(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u,
    /&(?=#?\w+;)/,
    /\$(?!\d)/,
    /:(?=\/\/)|(?<=www)\./,
    /^[#=:]|^[+-](?!\d)|(?<=^\d+)[.)](?= |$)|(?<= )#(?=#*$)/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "giu",
);

/** GitHub finds mentions and issue numbers after unescaping, so a word joiner breaks them. */
const REFERENCE = /@(?=\w)|#(?=\d)/g;

/** One line that renders as itself: no markup, link, mention or workflow command. */
export function escapeMarkdown(text: string): string {
  return text.replace(INVISIBLE, " ").trim().replace(ACTIVE, "\\$&").replace(REFERENCE, "$&\u2060");
}

/** Padding makes a table readable in a terminal, until one long cell would widen every row. */
const MAX_PADDED_CELL = 100;

/** A table of plain-text cells. */
export function table({ head, rows }: Table): string {
  const cells = [head, ...rows].map((row) => row.map(escapeMarkdown));
  const alignDelimiters = cells.every((row) => row.every((cell) => cell.length <= MAX_PADDED_CELL));
  return markdownTable(cells, { alignDelimiters });
}

/** A bulleted list of plain-text items. */
export function list(items: string[], indent = ""): string {
  return items.map((item) => `${indent}- ${escapeMarkdown(item)}`).join("\n");
}

/** Hides `markdown` under a plain-text title until it is clicked. */
export function fold(title: string, markdown: string): string {
  const summary = title
    .replace(INVISIBLE, " ")
    .replace(/[&<>[]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<details><summary>${summary}</summary>\n\n${markdown}\n\n</details>`;
}

/** A link for a web address. Anything else, such as a file's path, is shown as text. */
export function link(title: string, url: string): string {
  if (!/^https?:\/\//i.test(url)) return escapeMarkdown(`${title}: ${url}`);
  const target = url.replace(/[\s<>()\\|]/g, (character) =>
    character === "(" ? "%28" : character === ")" ? "%29" : encodeURIComponent(character),
  );
  return `[${escapeMarkdown(title)}](${target})`;
}
