/** A document as Markdown. Whatever a task, an agent or a pull request wrote stays text. */
import { markdownTable } from "markdown-table";
import { plural, type Table } from "../util/format.js";
import { escapeControls } from "../util/text.js";
import { blocksOf, type Block, type Content, type Item } from "./document.js";

/** A table with more rows than this is folded, and none is cut to fewer. */
const OPEN_ROWS = 15;
const ENDED_EARLY = "The rest was cut to fit the size limit.";
/** Few rows are shorter than this, so trying more of them than would fit at this size is waste. */
const SHORT_ROW_BYTES = 8;

/** Within `maxBytes` of UTF-8: first the longest tables lose rows, then the end is dropped. */
export function toMarkdown(content: Content, maxBytes = Infinity): string {
  const blocks = (maxRows: number): string[] =>
    blocksOf(content).flatMap((block) => markdownOf(block, maxRows));
  const page = (kept: string[]): string => `${kept.join("\n\n")}\n`;
  const size = (kept: string[]): number => Buffer.byteLength(page(kept));
  let maxRows = Math.max(OPEN_ROWS, Math.ceil(maxBytes / SHORT_ROW_BYTES));
  let kept = blocks(maxRows);
  while (size(kept) > maxBytes && maxRows > OPEN_ROWS) {
    const longest = Math.max(...kept.map((block) => block.split("\n").length));
    const share = Math.min(0.9, maxBytes / size(kept));
    maxRows = Math.max(OPEN_ROWS, Math.floor(Math.min(maxRows, longest) * share));
    kept = blocks(maxRows);
  }
  if (size(kept) <= maxBytes) return page(kept);
  while (
    kept.length > 0 &&
    (size([...kept, ENDED_EARLY]) > maxBytes || kept.at(-1)?.startsWith("##"))
  )
    kept.pop();
  return page([...kept, ENDED_EARLY]).slice(0, maxBytes);
}

function markdownOf(block: Block, maxRows: number): string | string[] {
  const shorten = <Row>(rows: Row[], show: (kept: Row[]) => string): string => {
    if (rows.length <= maxRows) return show(rows);
    const cut = `${rows.length - maxRows} of ${plural(rows.length, "row")} were cut to fit the size limit.`;
    return `${show(rows.slice(0, maxRows))}\n\n${cut} The JSON output has them all.`;
  };
  switch (block.type) {
    case "heading":
      return `# ${escapeMarkdown(block.text)}`;
    case "section":
      return [
        `${"#".repeat(block.level)} ${escapeMarkdown(block.title)}`,
        ...block.blocks.flatMap((inner) => markdownOf(inner, maxRows)),
      ];
    case "paragraphs":
      return block.texts.map(escapeMarkdown).join("\n\n");
    case "notice":
      return `**${escapeMarkdown(block.label)}** ${escapeMarkdown(block.text)}`.trimEnd();
    case "list":
      return block.fold
        ? fold(block.fold, shorten(block.items, nestedList))
        : nestedList(block.items);
    case "table": {
      const { head, rows } = block.table;
      const shown = shorten(rows, (kept) => table({ head, rows: kept }));
      return block.fold && rows.length > OPEN_ROWS ? fold(block.fold, shown) : shown;
    }
    case "code":
      return block.language ? diffBlock(block.lines) : indentedBlock(block.lines);
    case "links":
      return block.links.map(({ title, url }) => link(title, url)).join(" · ");
  }
}

function nestedList(items: Item[]): string {
  return items.map((one) => `${list([one.text])}\n${list(one.items, "  ")}`.trimEnd()).join("\n");
}

/** Indented, so that no text can end the block. It stays as it is, to be searched for in the source. */
function indentedBlock(lines: string[]): string {
  return escapeControls(lines.join("\n").replace(/\r\n?/g, "\n")).replace(/^/gm, "    ");
}

/** No line starts a fence or a workflow command, as each has a sign before it. */
function diffBlock(lines: string[]): string {
  const signed = lines.map((line) =>
    escapeControls(line)
      .replace(/^(?![-+…] )/, "… ")
      .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " "),
  );
  return ["```diff", ...signed, "```"].join("\n");
}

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
