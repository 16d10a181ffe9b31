/** Plain text for a terminal. */
import { clip } from "../../util/format.js";

const WIDTH = 160;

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

/** A title with its lines below it, or nothing when there are none. */
export function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ["", title, ...indented(lines)] : [];
}

/** A table as a line per key, which reads better than JSON where the values are prose. */
export function keyedLines(value: unknown): string {
  const text = (item: unknown): string => (typeof item === "string" ? item : JSON.stringify(item));
  if (typeof value !== "object" || value === null || Array.isArray(value)) return text(value);
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${text(item)}`)
    .join("\n");
}
