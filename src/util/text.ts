/** Text for a terminal or a log. */

/** Text that can neither steer a terminal nor be read by a GitHub runner as a workflow command. */
export function inert(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .replace(/^([^\S\n]*):(?=:)/gm, "$1: ")
    .replaceAll("##[", "## [");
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
