/** A document of plain text, which markdown.ts and console.ts each lay out and make safe. */
import type { Table } from "../util/format.js";

export interface Link {
  title: string;
  url: string;
}

/** An entry of a list, with the cases beneath it. */
export interface Item {
  text: string;
  items: string[];
}

/** `fold` is a title under which a page may hide the block until it is clicked. */
export type Block =
  | { type: "heading"; text: string }
  | { type: "section"; title: string; level: number; blocks: Block[] }
  | { type: "paragraphs"; texts: string[] }
  | { type: "notice"; label: string; text: string }
  | { type: "list"; items: Item[]; fold?: string }
  | { type: "table"; table: Table; fold?: string }
  | { type: "code"; lines: string[]; language?: "diff" }
  | { type: "links"; links: Link[] };

/** A string is a paragraph. The builders below give nothing when they have nothing to show. */
export type Content = Block | string | false | null | undefined | Content[];

export function blocksOf(content: Content): Block[] {
  if (Array.isArray(content)) return content.flatMap(blocksOf);
  if (!content) return [];
  return [typeof content === "string" ? { type: "paragraphs", texts: [content] } : content];
}

export function heading(text: string): Content {
  return { type: "heading", text };
}

export function section(title: string, content: Content, level = 2): Content {
  const blocks = blocksOf(content);
  return blocks.length > 0 && { type: "section", title, level, blocks };
}

export function paragraphs(texts: string[]): Content {
  return texts.length > 0 && { type: "paragraphs", texts };
}

/** A paragraph that opens with a label in bold. */
export function notice(label: string, text = ""): Content {
  return { type: "notice", label, text };
}

export function bullets(entries: (string | Item)[], fold?: string): Content {
  const items = entries.map((one) => (typeof one === "string" ? { text: one, items: [] } : one));
  return items.length > 0 && { type: "list", items, fold };
}

export function tableBlock(table: Table, more: { fold?: string; legend?: string } = {}): Content {
  return table.rows.length > 0 && [{ type: "table", table, fold: more.fold }, more.legend];
}

/** Lines that keep their breaks and indents. */
export function code(lines: string[], language?: "diff"): Content {
  return lines.length > 0 && { type: "code", lines, language };
}

export function linksBlock(links: Link[] = []): Content {
  return links.length > 0 && { type: "links", links };
}

/** The first `most` items, and then one that counts the rest. */
export function firstFew(items: string[], most: number, where = ""): string[] {
  const rest = items.length - most;
  return rest > 0 ? [...items.slice(0, most), `and ${rest} more${where}`] : items;
}
