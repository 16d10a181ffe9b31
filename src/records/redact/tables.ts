/** Values in a table's cell, after a sensitive name or below one. */
import { isSecretBeside } from "./fields.js";
import { sensitivityOfKey } from "./names.js";
import { maskValue, type Scan } from "./rule.js";
import { eachMatch } from "./syntax.js";

/** A match with a `value` is a cell. One without ends a row, and one with `table` ends a table. */
const SYNTAXES = [
  // An ARIA snapshot.
  /- (?:(?<table>table|grid)\b|row\b|(?:(?:grid)?cell|columnheader|rowheader|term|definition)(?: \[[^\]\n]{0,60}\]){0,8}(?: "|: )?(?<value>[^"\n]{0,200}))/dg,
  // HTML.
  /<(?:(?<table>table|dl)\b|tr\b|(?:t[dh]|d[td])\b[^<>]{0,400}>(?:\s{0,80}<(?!\/|t[dhr]\b)[^<>]{0,400}>){0,4}\s{0,80}(?<value>[^<\n]{0,200}))/dgi,
  // Markdown.
  /(?<table>\n(?!\|))|\n|\| {0,80}[*`]{0,2}(?<value>[^|\n*`]{0,200})/dg,
  // A page's `innerText`.
  /(?<table>\n(?![^\t\n]{0,200}\t))|\n|(?:\t|(?<=^|\n)(?=[^\t\n]{1,200}\t))(?<value>[^\t\n]{0,200})/dg,
];

const HAS_CELLS = /[|\t]|<(?:td|dd)|cell|definition/i;

export function findCells(text: string, scan: Scan): void {
  if (!HAS_CELLS.test(text)) return;
  for (const syntax of SYNTAXES) {
    let head: string[] = [];
    let row: string[] = [];
    eachMatch(text, syntax, ({ groups, indices }) => {
      const value = groups!.value?.trimEnd();
      if (value === undefined) {
        if (groups!.table) head = [];
        else if (head.length === 0) head = row;
        row = [];
        return;
      }
      const [start] = indices!.groups!.value!;
      for (const name of [row.at(-1), head[row.length]]) {
        const kind = name && sensitivityOfKey(name, false);
        if (kind && isSecretBeside(name, value)) {
          maskValue(text, [start, start + value.length], kind, scan);
        }
      }
      row.push(value.replace(/:$/, ""));
    });
  }
}
