/** Redacts JSON values, where a key or its siblings can say that a value is secret. */
import { isTable } from "../../util/hash.js";
import { isAmount, isDistinctive, isIdentifier, isWorthEchoing, type Page } from "./rule.js";
import { fieldDescribedIn, fills, isCookie } from "./inputs.js";
import { looksSensitive, sensitivityOfKey, type Sensitivity } from "./names.js";
import { MASK } from "./placeholders.js";
import type { Scanner } from "./scanner.js";

/** One pass over a record's texts. The first reads them, and the second masks them. */
export interface Pass {
  scanner: Scanner;
  /** `field` says where the text is. */
  map(text: string, field: string): string;
  /** The placeholder of a value that is masked whole. */
  hide(value: string): string;
}

/** Nesting beyond this is masked whole; it would overflow the stack. */
const MAX_DEPTH = 64;

/** In a tool's arguments (`isInput`), any `text` or `value` may be typed into the page. */
export function redactJson(json: unknown, pass: Pass, field: string, isInput: boolean): unknown {
  const map = (text: string): string => pass.map(text, field);
  const redact = (value: unknown, depth: number): unknown => {
    if (typeof value === "string") return map(value);
    if (typeof value === "number")
      return map(`${value}`) === `${value}` ? value : pass.hide(`${value}`);
    if (typeof value !== "object" || value === null) return value;
    if (depth > MAX_DEPTH) return MASK;
    if (!isTable(value)) return (value as unknown[]).map((item) => redact(item, depth + 1));
    const members = Object.entries(value).map(([key, item]) => {
      // Even a value that is masked whole is read, for the secrets inside it.
      const redacted = redact(item, depth + 1);
      const name = map(key);
      const isHidden = hides(value, key, pass.scanner, isInput);
      return [name, isHidden ? pass.hide(valuesIn(item).join("\n")) : redacted];
    });
    return Object.fromEntries(members);
  };
  return redact(json, 0);
}

type Table = Record<string, unknown>;

/** Whether a member is masked whole. If so, the scanner learns what to echo. */
function hides(table: Table, key: string, scanner: Scanner, isInput: boolean): boolean {
  const { strict } = scanner.options;
  const item = table[key];
  if (item === null || item === "" || typeof item === "boolean") return false;
  if (typeof item !== "object" && isAmount(key, JSON.stringify(item))) return false;
  const kind = sensitivityBySiblings(table, key, scanner.page) ?? sensitivityOfKey(key, strict);
  const isTyped = strict && isInput && /^(?:text|values?)$/.test(key);
  if (!kind && !isTyped) return false;
  if (typeof item !== "object" || key === "arguments") {
    const text = valuesIn(item).join("\n");
    if ((kind || isDistinctive(text)) && isWorthEchoing(text, kind ?? "personal"))
      scanner.echo(text);
  } else if (kind && kind !== "personal") {
    for (const leaf of valuesIn(item)) if (isIdentifier(leaf)) scanner.echo(leaf);
  }
  return true;
}

function sensitivityBySiblings(table: Table, key: string, page: Page): Sensitivity | null {
  if (key === "arguments") {
    const labels = labelsOf(table, key);
    return fills(labels) && looksSensitive(labels) ? "password" : null;
  }
  if (key !== "text" && key !== "value") return null;
  const [item, siblings] = [table[key], labelsOf(table, key)];
  if (key === "value" && isCookie(siblings)) return "secret";
  const field = fieldDescribedIn(siblings, key);
  if (field === null) return null;
  const isSecret =
    looksSensitive(field) || (typeof item !== "object" && page.takesSecret(field, String(item)));
  return isSecret ? "password" : null;
}

function labelsOf(table: Table, except: string): string {
  const labels = Object.entries(table).filter(
    ([k, v]) => k !== except && (typeof v === "string" || k === "index"),
  );
  return JSON.stringify(Object.fromEntries(labels));
}

function valuesIn(value: unknown, depth = 0): string[] {
  if (typeof value !== "object" || value === null) return [String(value)];
  return depth > MAX_DEPTH ? [] : Object.values(value).flatMap((one) => valuesIn(one, depth + 1));
}
