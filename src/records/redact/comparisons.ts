/** Literals that code compares a secret with, as a task's `page_script` may. */
import { looksSensitive, sensitivityOfKey } from "./names.js";
import { maskValue, type Scan } from "./rule.js";
import { before, closingQuote, eachMatch, matchAt } from "./syntax.js";

/** What comes between an operand and the literal on its right. */
const BEFORE_LITERAL =
  /(?:[=!]==?|\.(?:includes|startsWith|endsWith|toBe|toEqual|(toHaveValue))\() {0,4}(?=["'`])/g;
const LITERAL_ON_LEFT = /(["'`])([^"'`\n]{1,200})\1 {0,4}[=!]==? {0,4}(?![="'`])/g;
const OPERAND_ON_RIGHT = /(?:(?!&&|\|\|)[^;\n]){0,240}?\.value\b|[\w$.]{0,240}/y;
/** The end of an operand that reads a field, or else the variable or property that it ends with. */
const ENDING = /(?:(\.value|\.input_?[vV]alue\(\))|([\w$]{1,40}))(?:\??\.trim\(\))?[) ]{0,4}$/;

/** How far before its literal an operand may start. */
const REACH = 240;

export function findComparisons(text: string, scan: Scan): void {
  eachMatch(text, BEFORE_LITERAL, ({ index, 1: readsField }, open) => {
    const operand = before(text, index, REACH)
      .split(/&&|\|\||[;\n]/)
      .at(-1)!;
    if (!(readsField ? looksSensitive(operand) : isSecret(operand))) return;
    return maskValue(text, [open + 1, closingQuote(text, open)], "password", scan);
  });
  if (!/["'`] {0,4}[=!]=/.test(text)) return;
  eachMatch(text, LITERAL_ON_LEFT, ({ index, 2: literal = "" }, end) => {
    if (!isSecret(matchAt(text, OPERAND_ON_RIGHT, end)![0])) return;
    maskValue(text, [index + 1, index + 1 + literal.length], "password", scan);
  });
}

/** Not `typeof password`, or a password field's `type`. */
function isSecret(operand: string): boolean {
  const [, field, name] = ENDING.exec(operand) ?? [];
  if (/\btypeof\b/.test(operand)) return false;
  return field ? looksSensitive(operand) : sensitivityOfKey(name ?? "", false) === "password";
}
