/** Tells the tokens in a saved browser state from its settings, such as "light" or "en". */
import { unescape } from "node:querystring";
import type { StorageState } from "../../formats/storage-state.js";
import { parseJson } from "../../util/json.js";

/** What is under such a name is a secret, however plain it looks. */
const SECRET_NAME = /(token|secret|passw(or)?d|jwt|sess(ion)?([_-]?id)?|(^|[\W_])sid)$/i;
/** What is under such a name is a secret, unless it is one plain word. */
const LOGIN_NAME = /token|secret|sess|auth(?!or)|csrf|xsrf|login|remember|key$/i;
const FLAG = /^(true|false|null|none|undefined)$/i;
const WORD = /^[A-Za-z][a-z]{0,11}([-_][A-Za-z]{2})?$/;
/** A date, an email address, or a web address with no query. */
const ORDINARY = /^(\d{4}-\d\d-\d\d[\dT:.+Z-]*|[^@]+@[^@]+\.[a-z]+|https?:\/\/[^?#]*)$/;

export function tokensOf({ cookies, origins }: StorageState): string[] {
  const tokens = [
    ...cookies.flatMap(({ name, value, httpOnly }) => tokensIn(name, value, httpOnly)),
    ...origins.flatMap(({ localStorage }) =>
      localStorage.flatMap(({ name, value }) => tokensIn(name, value, false)),
    ),
  ];
  return [...new Set(tokens)];
}

/** Apps keep whole objects under one name, with a token beside the user's name and theme. */
function tokensIn(name: string, value: unknown, isHttpOnly: boolean): string[] {
  if (typeof value === "object" && value !== null) {
    return Object.entries(value).flatMap(([key, inner]) =>
      tokensIn(Array.isArray(value) ? name : key, inner, false),
    );
  }
  if (typeof value !== "string") return [];
  const decoded = unescape(value);
  const inner = structureOf(value) ?? structureOf(decoded);
  if (inner !== undefined) {
    const whole = isHttpOnly && typeof inner === "object" ? [value] : [];
    return [...whole, ...tokensIn(name, inner, isHttpOnly)];
  }
  const bare = decoded.replace(/^Bearer /i, "");
  return isToken(name, bare, isHttpOnly) ? [value, decoded, bare] : [];
}

function structureOf(text: string): unknown {
  return /^["[{]/.test(text) ? parseJson(text) : undefined;
}

function isToken(name: string, value: string, isHttpOnly: boolean): boolean {
  if (FLAG.test(value)) return false;
  if (SECRET_NAME.test(name)) return true;
  if (ORDINARY.test(value)) return false;
  if (isHttpOnly || LOGIN_NAME.test(name)) return value.length >= 6 && !WORD.test(value);
  return looksRandom(value);
}

/** A long run with no break, or letters and digits mixed at some length. */
function looksRandom(value: string): boolean {
  const isMixed = value.length >= 12 && /\d/.test(value) && /[a-z]/i.test(value);
  return !/\s/.test(value) && (isMixed || /[A-Za-z\d]{20}/.test(value));
}
