/** What a page's input boxes hold: in ARIA snapshots, HTML, JSON dumps and tools' arguments. */
import { looksSensitive } from "./names.js";
import { maskTyped, maskValue, type Scan } from "./rule.js";
import { before, closingQuote, eachMatch, endOfLine, isQuote, matchAt } from "./syntax.js";

const ARIA_BOX =
  /\b(?:textbox|searchbox|combobox|spinbutton)((?: "[^\n]{0,200}?")?(?: \[[^\]\n]{0,60}\]){0,8})(?:'?:(?: |(?=\r?\n))| value=)/g;
const ARIA_REF = /\b(?:textbox|searchbox|combobox|spinbutton)\b([^\n]{0,260}?)\[ref=(\w{1,20})\]/g;
/** A box with a placeholder lists its text as a child. */
const ARIA_CHILD = /(?:\r?\n {1,200}- \/placeholder: [^\n]{0,300})?\r?\n {1,200}- text: /y;
/** browser-use numbers the elements that it shows the model, and its actions name them by `index`. */
const INDEXED_ELEMENT = /\[(\d{1,6})\]\*?<(\w{1,20})([^<>\n]{0,400})/g;
const INDEX = /\bindex["']?\s{0,4}[:=]\s{0,4}(\d{1,6})\b/;
const LAST_IN_LINE = /.?(?:[\r\n]|\\[nr]|$)/y;
const HTML_INPUT = /<input\b[^<>]{0,400}?\svalue=(?=["'])/gi;
const VALUE_KEY = /\b(text|value)["']?\s{0,4}:\s{0,4}(?=["'`])/g;

const TARGET_KEYS = "element|selector|locator|target|field|ref|describe|action";
const INPUT_KEYS = `${TARGET_KEYS}|name|label|type|id|placeholder|autocomplete`;
const describedBy = (keys: string): RegExp =>
  new RegExp(`(?:${keys})["']?\\s{0,4}:\\s{0,4}(["'\`])(.{0,200}?)(?<!\\\\)\\1`, "gi");
const DESCRIPTIONS = { text: describedBy(TARGET_KEYS), value: describedBy(INPUT_KEYS) };
/** An action as Stagehand's `observe` gives it, and `act` takes it. */
const FILL_ARGUMENTS = /\barguments["']?\s{0,4}:\s{0,4}\[\s{0,40}(?=["'])/g;
const FILL_METHOD = /\bmethod["']?\s{0,4}:\s{0,4}["'](?:fill|type)["']/;
const COOKIE_KEY = /\b(?:domain|httpOnly|sameSite)["']?\s{0,4}:/;
const IN_COOKIE_CALL = /(?:(?:add|set)_?cookies?|cookie(?:s|Store)\.set) ?\([^()]*$/i;
const TYPING_ACTION = /type(?:_?text)?["']?\s*[(:]\s*$|["']type(?:_text)?["']\s*,/i;

/** How far from a value the rest of its object or tag is read. */
const REACH = 300;

export function findInputs(text: string, scan: Scan): void {
  const take = (start: number, end: number, isSensitive: boolean): number => {
    if (isSensitive || scan.strict) maskTyped(text, [start, end], isSensitive, scan);
    return end;
  };
  eachMatch(text, ARIA_REF, ([, label = "", ref = ""]) =>
    scan.page.show(ref, looksSensitive(label)),
  );
  eachMatch(text, INDEXED_ELEMENT, ([, index, tag, attributes = ""]) =>
    scan.page.show(`index_${index}`, tag === "input" && looksSensitive(attributes)),
  );
  eachMatch(text, ARIA_BOX, ([, label = ""], afterLabel) => {
    const start = afterLabel + (matchAt(text, ARIA_CHILD, afterLabel)?.[0].length ?? 0);
    const isSensitive = looksSensitive(label);
    if (!isSensitive && !scan.strict) return;
    const close = isQuote(text[start]) ? closingQuote(text, start) : start;
    const isQuoted =
      close > start && (text[afterLabel - 1] === "=" || matchAt(text, LAST_IN_LINE, close));
    return isQuoted
      ? take(start + 1, close, isSensitive)
      : take(start, endOfLine(text, start), isSensitive);
  });
  eachMatch(text, HTML_INPUT, ([tag], open) => {
    const close = closingQuote(text, open);
    const [rest = ""] = text.slice(close, close + REACH).split(">", 1);
    return take(open + 1, close, looksSensitive(tag + rest));
  });
  eachMatch(text, FILL_ARGUMENTS, ({ index }, open) => {
    const close = closingQuote(text, open);
    const siblings = siblingsOf(text, index, close);
    return fills(siblings) ? take(open + 1, close, looksSensitive(siblings)) : close;
  });
  eachMatch(text, VALUE_KEY, ({ index, 1: key }, open) => {
    const close = closingQuote(text, open);
    const lead = before(text, index, REACH);
    const brace = lead.lastIndexOf("{");
    const siblings = siblingsOf(text, index, close);
    if (key === "value" && (isCookie(siblings) || IN_COOKIE_CALL.test(lead)))
      return maskValue(text, [open + 1, close], "secret", scan);
    const field = fieldDescribedIn(siblings, key as "text" | "value");
    const isTyped =
      field !== null ||
      (scan.strict &&
        (TYPING_ACTION.test(siblings) || TYPING_ACTION.test(before(lead, brace, 20))));
    const isSensitive = field !== null && (looksSensitive(field) || scan.page.isSensitive(field));
    return isTyped ? take(open + 1, close, isSensitive) : close;
  });
}

/** The rest of the object around the member from `start` to `end`. */
function siblingsOf(text: string, start: number, end: number): string {
  const lead = before(text, start, REACH);
  const [rest = ""] = text.slice(end + 1, end + REACH).split("}", 1);
  return `${lead.slice(lead.lastIndexOf("{") + 1)} ${rest}`;
}

/** Whether the other members of an object say that its `arguments` are typed into a field. */
export function fills(siblings: string): boolean {
  return FILL_METHOD.test(siblings);
}

/** Whether the other members of an object with a `value` are those of a browser's cookie. */
export function isCookie(siblings: string): boolean {
  return COOKIE_KEY.test(siblings) && /\bname\b/.test(siblings);
}

/** What the other members of an object say about the field that its `text` or `value` goes into. */
export function fieldDescribedIn(siblings: string, key: "text" | "value"): string | null {
  const descriptions: string[] = [];
  eachMatch(siblings, DESCRIPTIONS[key], (match) => void descriptions.push(match[2]!));
  const index = INDEX.exec(siblings)?.[1];
  if (index) descriptions.push(`index_${index}`);
  return descriptions.length > 0 ? descriptions.join(" ") : null;
}
