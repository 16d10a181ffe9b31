/** Redacts JSON values, where a key or its siblings can say that a value is secret. */
import { isTable } from "../../util/hash.js";
import { isAmount, isDistinctive, isIdentifier, isWorthEchoing } from "./finds.js";
import { fieldDescribedIn, fills, isCookie } from "./inputs.js";
import { looksSensitive, sensitivityOfKey, type Sensitivity } from "./names.js";
import type { Page } from "./page.js";
import { MASK } from "./placeholders.js";

/** One pass over a record's texts. */
export interface Pass {
  strict: boolean;
  page: Page;
  text(text: string): string;
  echo(value: string): void;
  /** The placeholder of a value that is masked whole. */
  hide(value: string): string;
}

/** Nesting beyond this is masked whole; it would overflow the stack. */
const MAX_DEPTH = 64;

/** In a tool's arguments (`isInput`), any `text` or `value` may be typed into the page. */
export function redactJson(value: unknown, pass: Pass, isInput: boolean, depth = 0): unknown {
  if (typeof value === "string") return pass.text(value);
  if (typeof value === "number")
    return pass.text(`${value}`) === `${value}` ? value : pass.hide(`${value}`);
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) return MASK;
  const inner = (item: unknown): unknown => redactJson(item, pass, isInput, depth + 1);
  if (!isTable(value)) return (value as unknown[]).map(inner);
  const members = Object.entries(value).map(([key, item]) => {
    // Even a value that is masked whole is read, for the secrets inside it.
    const redacted = inner(item);
    return [pass.text(key), hides(value, key, pass, isInput) ? hidden(item, pass) : redacted];
  });
  return Object.fromEntries(members);
}

function hidden(item: unknown, pass: Pass): string {
  return pass.hide(leavesOf(item, 0).join("\n"));
}

/** Whether a member is masked whole. If so, the pass learns what to echo. */
function hides(table: Record<string, unknown>, key: string, pass: Pass, isInput: boolean): boolean {
  const item = table[key];
  if (item === null || item === "" || typeof item === "boolean") return false;
  if (typeof item !== "object" && isAmount(key, JSON.stringify(item))) return false;
  const kind = sensitivityBySiblings(table, key, pass.page) ?? sensitivityOfKey(key, pass.strict);
  const isTyped = pass.strict && isInput && /^(?:text|values?)$/.test(key);
  if (!kind && !isTyped) return false;
  if (typeof item !== "object" || key === "arguments") {
    const text = leavesOf(item, 0).join("\n");
    if ((kind || isDistinctive(text)) && isWorthEchoing(text, kind ?? "personal")) pass.echo(text);
  } else if (kind && kind !== "personal") {
    for (const leaf of leavesOf(item, 0)) if (isIdentifier(leaf)) pass.echo(leaf);
  }
  return true;
}

function sensitivityBySiblings(
  table: Record<string, unknown>,
  key: string,
  page: Page,
): Sensitivity | null {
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

function labelsOf(table: Record<string, unknown>, except: string): string {
  const labels = Object.entries(table).filter(
    ([k, v]) => k !== except && (typeof v === "string" || k === "index"),
  );
  return JSON.stringify(Object.fromEntries(labels));
}

function leavesOf(value: unknown, depth: number): string[] {
  if (typeof value !== "object" || value === null) return [String(value)];
  return depth > MAX_DEPTH ? [] : Object.values(value).flatMap((one) => leavesOf(one, depth + 1));
}
