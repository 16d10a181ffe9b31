/** Text for a terminal or a log. */

/** C1 controls can steer a terminal, and direction overrides can make a line read as another. */
const UNSAFE = /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** Spells those out as `\uXXXX`. JSON stays valid, and keeps its value. */
export function escapeControls(text: string, backslash = "\\"): string {
  return text.replace(
    UNSAFE,
    (one) => `${backslash}u${one.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Text that can neither steer a terminal nor be read by a GitHub runner as a workflow command. */
export function inert(text: string): string {
  return escapeControls(text)
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replace(/^([^\S\n]*):(?=:)/gm, "$1: ")
    .replaceAll("##[", "## [");
}

/** A frame of Node's or Java's, or one of Python's with the source lines below it. */
const STACK = [
  /^[ \t]+at .*(?:\)|:\d+)(?: \{)?$/,
  /^Traceback \(most recent call last\):$/,
  /^ +File ".*", line \d+.*(?:\n {4}.*)*/,
  /^Node\.js v\d.*/,
].map(({ source }) => new RegExp(`${source}\\n?`, "gm"));

/** For an error that will be cut short: its stack would push its message out. */
export function withoutStack(text: string): string {
  return STACK.reduce((rest, frame) => rest.replace(frame, ""), text);
}

/** Rows as lines of aligned columns, for a terminal. A column that is empty throughout is dropped. */
export function columns(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  return rows.map((row) =>
    row
      .flatMap((cell, column) => (widths[column] ? cell.padEnd(widths[column]) : []))
      .join("  ")
      .trimEnd(),
  );
}
