/** What a rule is given, and the tests of a value that the rules share. */
import type { Sensitivity } from "./names.js";
import { matchAt } from "./syntax.js";

/** What a record's earlier texts have shown of the page, which a later call may type into. */
export class Page {
  hasSensitiveFocus = false;
  /** Code has asked for `document.cookie`, so a pair that stands alone may be a cookie. */
  cookiesWereRead = false;
  private readonly sensitiveRefs = new Set<string>();
  private readonly entered = new Set<string>();

  /** The latest snapshot counts, since each new page gives out the same refs again. */
  show(ref: string, isSensitive: boolean): void {
    if (isSensitive) this.sensitiveRefs.add(ref);
    else this.sensitiveRefs.delete(ref);
  }

  /** Whether a selector or description holds the ref of a sensitive box. */
  isSensitive(field: string): boolean {
    return (field.match(/\w+/g) ?? []).some((word) => this.sensitiveRefs.has(word));
  }

  /** Whether text went into a sensitive box. A yes still holds after `leave`. */
  takesSecret(field: string, text: string): boolean {
    const entry = JSON.stringify([field, text]);
    if (this.isSensitive(field)) this.entered.add(entry);
    return this.entered.has(entry);
  }

  leave(): void {
    this.sensitiveRefs.clear();
  }
}

/** Where a rule reports what it finds in one text. */
export interface Scan {
  strict: boolean;
  page: Page;
  mask(start: number, end: number): void;
  /** The value is a secret: mask it wherever else it appears. */
  echo(value: string): void;
  /** A variable, or a property such as `login.pass`, was given this text. */
  assigned(variable: string, value: string): void;
  /** A variable was typed into a sensitive field, or in strict mode into any. */
  typed(variable: string): void;
}

export type Rule = (text: string, scan: Scan) => void;

/** Unlike a word, a small number or a date, it will not turn up elsewhere by chance. */
export function isDistinctive(value: string): boolean {
  return value.length >= 6 && /[\d!#$%*+=@^_~]/.test(value) && !/^\d{4}-\d\d-\d\d/.test(value);
}

export function isIdentifier(value: string): boolean {
  return /\d/.test(value) && isDistinctive(value);
}

const RANDOM_RUN =
  /(?=[A-Za-z\d]{12})(?:[A-Za-z]{0,11}\d{1,11}[A-Za-z]|[a-z]{1,4}[A-Z]{2}|[A-Za-z]{20})/;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

/** Unlike a slug or a name in camel case, it was made by a machine. */
export function isGenerated(value: string): boolean {
  return RANDOM_RUN.test(value) || UUID.test(value);
}

export const PRICE = String.raw`[$€£¥]\d{1,4}(?:,\d{3})?(?:\.\d\d)?`;
const PRICE_OR_YEAR = new RegExp(String.raw`^(?:${PRICE}|\d{1,4}\.\d\d|(?:19|20)\d\d)\.?$`);
const AMOUNT = new RegExp(
  String.raw`(["']?)(?:${PRICE}|\d{1,3}(?:\.\d\d?)?)\1 {0,8}(?:, ?["'\n]|[}\]\n]|$)`,
  "y",
);
const COUNTABLE =
  /(?:cookies?|secrets?|tokens?|credentials?|passwords|cards?|keys)["']?\s*[:=]?\s*$/i;

/** Whether a name and the value at `start` are a count or a price, as in `"cookies": 2`. */
export function isAmount(name: string, text: string, start = 0): boolean {
  return COUNTABLE.test(name) && matchAt(text, AMOUNT, start) !== null;
}

const RANDOM_LETTERS = /^\S{12}\S*$|^\S{0,12}[a-z][A-Z]\S*$/;

/** Whether masking a field's value everywhere else would hide a secret, not erase ordinary text. */
export function isWorthEchoing(value: string, kind: Sensitivity): boolean {
  if (PRICE_OR_YEAR.test(value.trim())) return false;
  return kind !== "secret" || isDistinctive(value) || RANDOM_LETTERS.test(value);
}

/** Masks a sensitive field's value, and returns its end. */
export function maskValue(
  text: string,
  [start, end]: readonly [number, number],
  kind: Sensitivity,
  scan: Scan,
): number {
  const value = text.slice(start, end);
  scan.mask(start, end);
  if (isWorthEchoing(value, kind)) scan.echo(value);
  return end;
}

/** Masks typed text. What went into an ordinary field is echoed only if it is no ordinary phrase. */
export function maskTyped(
  text: string,
  [start, end]: [number, number],
  isSensitive: boolean,
  scan: Scan,
): void {
  const value = text.slice(start, end);
  scan.mask(start, end);
  if ((isSensitive || isDistinctive(value)) && isWorthEchoing(value, "password")) scan.echo(value);
}
