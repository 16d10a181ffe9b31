/** A document as plain text for a terminal. */
import { clip, type Table } from "../util/format.js";
import { columns, inert } from "../util/text.js";
import { blocksOf, type Block, type Content } from "./document.js";

const WIDTH = 160;
const MAX_CELL = 80;

export function toConsole(content: Content): string {
  return inert(linesOf(blocksOf(content)).join("\n"));
}

/** With an empty line between blocks. */
function linesOf(blocks: Block[]): string[] {
  return blocks.flatMap((block) => ["", ...blockLines(block)]).slice(1);
}

function blockLines(block: Block): string[] {
  switch (block.type) {
    case "heading":
      return [oneLine(block.text)];
    case "section":
      return [oneLine(block.title), ...indented(linesOf(block.blocks))];
    case "paragraphs":
      return block.texts.map(oneLine);
    case "notice":
      return [oneLine(`${block.label} ${block.text}`)];
    case "list":
      return block.items.flatMap((one) => [oneLine(one.text), ...indented(one.items.map(oneLine))]);
    case "table":
      return tableLines(block.table);
    case "code":
      return block.lines;
    case "links":
      return block.links.map(({ title, url }) => oneLine(`${title}: ${url}`));
  }
}

/** Text from a task or an agent must not pass for a line of ours. */
function oneLine(text: string): string {
  return text.replace(/\s*[\r\n]\s*/g, " ");
}

/** One long cell would wrap every row, so such a table gets a line for each cell. */
function tableLines({ head, rows }: Table): string[] {
  const cells = [head, ...rows].map((row) => row.map(oneLine));
  if (cells.flat().every((cell) => cell.length <= MAX_CELL)) return columns(cells);
  return cells
    .slice(1)
    .flatMap((row) => ["", ...columns(row.map((cell, at) => [head[at]!, cell]))])
    .slice(1);
}

/** The start of a text, on one line. */
export function glimpse(text: string, length = WIDTH): string {
  return clip(
    text
      .slice(0, 20 * length)
      .replace(/\s+/g, " ")
      .trim(),
    length,
  );
}

export function indented(lines: string[], spaces = 2): string[] {
  return lines
    .flatMap((text) => text.split("\n"))
    .map((line) => (" ".repeat(spaces) + line).trimEnd());
}

/** A table as a line per key, which reads better than JSON where the values are prose. */
export function keyedLines(value: unknown): string {
  const text = (item: unknown): string => (typeof item === "string" ? item : JSON.stringify(item));
  if (typeof value !== "object" || value === null || Array.isArray(value)) return text(value);
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${text(item)}`)
    .join("\n");
}
