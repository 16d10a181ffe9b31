/** Values that follow a sensitive name: in JSON, code, headers, URLs and prose. */
import { FIELD_NAME, sensitivityOf, type Sensitivity } from "./names.js";
import { ANY_MASK } from "./placeholders.js";
import { isAmount, isDistinctive, isGenerated, isIdentifier } from "./rule.js";
import { isWorthEchoing, maskValue, PRICE, type Scan } from "./rule.js";
import { before, closingQuote, eachMatch, endOfGroup } from "./syntax.js";
import { endOfLine, firstIndex, isQuote, matchAt } from "./syntax.js";

/** After the name's groups: its closing quote, and the sign with the space around it. */
const FIELD = new RegExp(
  `${FIELD_NAME}(?:\\*\\*|\`)?(["']?)\\]?([ \\t]{0,40}(?::(?!:|//)|=>|=(?!=))(?:\\*\\*(?= ))?[ \\t]*| is:? )`,
  "gi",
);

/** A name and its value as two arguments, as in `headers.set("Authorization", "Basic ...")`. */
const SETTER = new RegExp(
  String.raw`(?<=\b(?:set|append|put|add)\w{0,20}\( {0,4}["'\x60][\w.-]{0,40})` +
    String.raw`${FIELD_NAME}["'\x60] {0,4}, {0,4}(?=["'\x60])`,
  "gi",
);
const MAY_SET = /\b(?:set|append|put|add)\w{0,20}\(/i;

/** A name, and with no sign between them the next word, or the next part of a path. */
const UNSIGNED = new RegExp(
  String.raw`${FIELD_NAME}(?=(?: {1,8}["'\x60]?|(/))([^\s"'\x60\\/?#,;()<>[\]{}]{4,200}))`,
  "dgi",
);
/** Base64 has slashes too, and a short name by chance. */
const PART_OF_PATH = /^[/_-][a-z_-]{5,}$/;
const NAME_OF_GOODS = /\b(?:cookies?|secrets?|token|pin|pass|pw|sin|(?:credit|debit) cards?)$/i;
/** As in "passport 10-year". */
const QUANTITY = /^\d{1,4}(?:[-–.:]\d{1,4}){0,2}(?:[+-]?[a-z]+|%)?$/i;
const DIGITS_ALONE = /\b(?:pin|otp|cv[vc]|code)$/i;

const MASKED = new RegExp(ANY_MASK, "y");
const NOTHING =
  /(?:true|false|null|none|undefined|\[ref=\w+\])(?![^\s,;)}\]"'\\])|[\r\n]|\\[nr]|$/iy;
/** Messages about credentials must stay readable: "Missing credentials: X_API_KEY". */
const VARIABLE_NAME =
  /\$\{\{? ?[\w.]+ ?\}|(?:\$|process\.env\.)?(?:[A-Z]{1,20}_){1,5}(?:KEY|TOKEN|SECRET|PASSWORD)\b/y;
const REMARK = /(?:not (?:set|found)|missing|unset|required|needed|await)(?![\w!#$%*+=@^~-])/y;
const SENTENCE = /(?:set|ok|is|no|for|the|must|has|optional)(?![\w!#$%*+=@^~-])/y;
const STREET = String.raw`\d{1,5} (?:\w{1,20} ){1,3}(?:St|Street|Ave|Avenue|Rd|Road|Blvd|Dr|Drive|Way)`;
const PRICE_OR_STREET = new RegExp(String.raw`(?:${PRICE}|${STREET})(?=[.,;]?(?:[\s"\\]|$))`, "y");
/** Names that also end a product's, a shop's or a map marker's. */
const EVERYDAY_NAME = /^(?:cookies?|secrets?|token|pin)\b/i;
const COOKIE_PAIR = /[^\s=;]{1,100}=/y;
const NUMBER = /-?\d[\d.]*(?=\s{0,80}[,}\]])/y;
const VALUE_ON_NEXT_LINE = /\s{1,200}(?=["{[])/y;
/** A quote that closes the string which the field is in. */
const CLOSE = String.raw`["'](?=[,)}\]]|$)`;
const END_OF_QUERY_VALUE = /[\s&#"<>\\]|'(?=[\s,)}\]]|$)/g;
const END_OF_WORD = new RegExp(String.raw`\s|\\[nr]|[,;](?=\s)|${CLOSE}`, "g");
const END_OF_CLAUSE = new RegExp(String.raw`[\r\n]|\\[nr]|[,;.](?= )| \}|${CLOSE}`, "g");
const DISTINCTIVE_PARTS = /"([^"\n]{6,200})"|'([^'\n]{6,200})'|[=:] ?([^\s;,"'{}[\]]{8,200})/g;

export function findFields(text: string, scan: Scan): void {
  let groupEnd = 0;
  eachMatch(text, FIELD, (match, afterSign) => {
    const kind = sensitivityOf(match, scan.strict);
    if (!kind) return match.index + 1;
    const start = afterSign + (match[4] ? skippedLines(text, afterSign) : 0);
    if (holdsNoValue(match, start)) return;
    if (isQuote(text[start]))
      return maskValue(text, [start + 1, closingQuote(text, start)], kind, scan);
    // An escaped quote is read in the next view of the text, where it is a plain one.
    if (matchAt(text, /\\+["']/y, start)) return;
    if (!opensGroup(text, start)) return maskBare(match, start, kind, scan);
    if (start < groupEnd) return;
    // The search goes on inside the group, whose own fields may be echoed elsewhere.
    groupEnd = endOfGroup(text, start);
    scan.mask(start, groupEnd);
    if (kind !== "personal") echoParts(text.slice(start, groupEnd), scan);
    if (!match[4] && matchAt(text, /[^\s,;.)}\]"'\\]/y, groupEnd)) {
      return maskValue(text, [start, firstIndex(text, END_OF_WORD, groupEnd)], kind, scan);
    }
  });
}

export function findSetters(text: string, scan: Scan): void {
  if (!MAY_SET.test(text)) return;
  eachMatch(text, SETTER, (match, open) => {
    const kind = sensitivityOf(match, scan.strict);
    if (!kind) return;
    const close = closingQuote(text, open);
    if (kind !== "personal")
      echoParts(
        `=${text
          .slice(open + 1, close)
          .split(" ")
          .at(-1)}`,
        scan,
      );
    return maskValue(text, [open + 1, close], kind, scan);
  });
}

export function findUnsigned(text: string, scan: Scan): void {
  eachMatch(text, UNSIGNED, (match) => {
    const [name, , , , slash, word = ""] = match;
    const kind = sensitivityOf(match, false);
    const value = word.replace(/[.:]+$/, "");
    if (!kind || !isSecretBeside(name, value)) return;
    const lead = before(text, match.index, 1);
    if (slash && !(PART_OF_PATH.test(lead + name) && isGenerated(value))) return;
    const [start] = match.indices![5]!;
    return maskValue(text, [start, start + value.length], kind, scan);
  });
}

/** With no sign after a name, what follows is mostly prose or a heading, so the value must tell. */
export function isSecretBeside(name: string, value: string): boolean {
  if (DIGITS_ALONE.test(name) && /^(?!(?:19|20)\d\d$)\d{4,8}$/.test(value)) return true;
  if (!/^(?!0x|\$|[\w-]+=)\S+$/.test(value) || !isIdentifier(value)) return false;
  return NAME_OF_GOODS.test(name) ? isGenerated(value) : !QUANTITY.test(value);
}

function holdsNoValue(match: RegExpExecArray, start: number): boolean {
  const { input: text, 0: name, 5: sign = "" } = match;
  if (matchAt(text, MASKED, start) || matchAt(text, NOTHING, start)) return true;
  if (matchAt(text, VARIABLE_NAME, start) || matchAt(text, REMARK, start)) return true;
  if (isAmount(name, text, start)) return true;
  const isAboutVariable = sign.startsWith(": ") && /^[A-Z_]+:/.test(name);
  return (isAboutVariable && !!matchAt(text, SENTENCE, start)) || isOnlyLabel(match, start);
}

function skippedLines(text: string, index: number): number {
  return matchAt(text, VALUE_ON_NEXT_LINE, index)?.[0].length ?? 0;
}

function opensGroup(text: string, index: number): boolean {
  return text[index] === "{" || text[index] === "[";
}

/** Whether the quote at `start` closes a label, as in `getByLabel("Your password:")`. */
function isOnlyLabel(
  { input: text, index, 4: nameQuote }: RegExpExecArray,
  start: number,
): boolean {
  if (nameQuote || !isQuote(text[start]) || /[^\s,:;)}\]\\]/.test(text[start + 1] ?? "")) {
    return false;
  }
  const lead = before(text, index, 60);
  const open = lead.lastIndexOf(text[start]!);
  return open >= 0 && /^(?:\w[\w *'-]*)?$/.test(lead.slice(open + 1));
}

function maskBare(match: RegExpExecArray, start: number, kind: Sensitivity, scan: Scan): number {
  const text = match.input;
  const firstWord = (limit: number): string => text.slice(start, limit).split(/\s/, 1)[0]!;
  // "The password is" is mostly followed by plain prose.
  if (match[5]!.startsWith(" is") && !isDistinctive(firstWord(start + 200))) return start;
  if (isEverydayText(match, firstWord(start + 200), start)) return start;
  const end = endOfBare(match, start, kind);
  const word = firstWord(end);
  if (kind !== "personal") {
    const bare = word.replace(/["'`.,;]{1,3}$/, "");
    if (isDistinctive(word) && isWorthEchoing(bare, kind)) scan.echo(bare);
    echoParts(text.slice(start, end), scan);
  }
  return maskValue(text, [start, end], kind, scan);
}

/** As in "Oat Cookies: $4.99", "Pin: 400 Pine St" and "We use cookies: Accept". */
function isEverydayText(match: RegExpExecArray, word: string, start: number): boolean {
  const { input: text, index, 0: name, 4: nameQuote, 5: sign } = match;
  // As in "Ikon Pass: on sale" and "pass=12 fail=0".
  if (/^(?:pass|pw)\b/i.test(name))
    return sign === "=" ? /^\d{1,3}\b/.test(word) : !/^(?=.*[a-z])(?=.*\d).{6}/i.test(word);
  if (nameQuote || sign === "=" || !EVERYDAY_NAME.test(name)) return false;
  if (matchAt(text, PRICE_OR_STREET, start)) return true;
  if (!/^cookie/i.test(name) || matchAt(text, COOKIE_PAIR, start)) return false;
  const isHeader = /^cookie:/i.test(name) && !/[a-z] $/i.test(before(text, index, 2));
  return !isHeader && !isIdentifier(word) && !/^\w{16}/.test(word);
}

/** A value without quotes has no sure end, so where the name stands decides how much to take. */
function endOfBare(match: RegExpExecArray, start: number, kind: Sensitivity): number {
  const { input: text, index, 1: name = "", 4: nameQuote, 5: sign } = match;
  const number = nameQuote ? matchAt(text, NUMBER, start) : null;
  if (number) return start + number[0].length;
  const lead = before(text, index, 40);
  if (sign === "=" && /[?&#][\w.-]*$/.test(lead))
    return firstIndex(text, END_OF_QUERY_VALUE, start);
  const opensLine = /\n[ \t>*-]*[\w.-]*$/.test(index <= 40 ? `\n${lead}` : lead);
  const wordEnd = firstIndex(text, END_OF_WORD, start);
  const word = text.slice(start, wordEnd);
  const looksWhole = kind !== "personal" && word.length >= 7 && isDistinctive(word);
  const isCommand = sign === "=" && (looksWhole || !!matchAt(text, / [\w-]{1,40}=/y, wordEnd));
  if (/^cookie$/i.test(name) || (opensLine && !isCommand)) return endOfLine(text, start);
  const isOneWord = sign === "=" || looksWhole;
  return isOneWord ? wordEnd : firstIndex(text, END_OF_CLAUSE, wordEnd);
}

/** Of a compound value, such as a passport or a cookie header, only the parts that identify. */
function echoParts(value: string, scan: Scan): void {
  for (const [, ...groups] of value.matchAll(DISTINCTIVE_PARTS)) {
    const part = groups.find(Boolean)!;
    if (isIdentifier(part)) scan.echo(part);
  }
}
