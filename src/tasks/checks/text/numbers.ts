/** The numbers and amounts in a text, however they are written. */
import { NumberParser } from "@internationalized/number";
import { CURRENCIES, type Reading, type Token } from "./tokens.js";

/** Between them: 1,234.5 and 12,34,567 and 1.234,5 and 1 234,5 and 1'234.5. The first that fits wins. */
const STYLES = ["en", "en-IN", "de", "fr", "de-CH"].map((locale) => ({
  parser: new NumberParser(locale, { maximumFractionDigits: 20 }),
  format: new Intl.NumberFormat(locale, { maximumFractionDigits: 20 }),
  point: (0.5).toLocaleString(locale).charAt(1),
}));

const POWERS: Record<string, number> = { k: 3, thousand: 3, million: 6, billion: 9, bn: 9 };
const CURRENCY_NAMES = new Map(Object.entries({ dollar: "$", euro: "€", yen: "¥", rupee: "₹" }));
/** After these, 3.10 is not 3.1. */
const NUMBERING = new Set(
  `v ver version versions release build firmware section chapter § clause
  python node js php ruby perl ubuntu debian android os kubernetes`.split(/\s+/),
);
/** What may stand between such a word and its number: "the version is 3.10". */
const FILLER = /^(?:is|was|now|number|[:.#("'])$/;

const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen`.split(/\s/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const LARGE = /^(?:hundred|thousand|million|billion|dozen|point)$/;
/** After any other word, "one" seldom counts anything: "the red one". */
const BEFORE_A_COUNT = /^(?:there|is|was|are|only|just|exactly|has|have|holds|with|found|answer)$/;

/** With `versions`, 3.10 is no way to write 3.1 anywhere in the text, except as an amount. */
export function numbersIn(text: string, tokens: Token[], versions: boolean): Reading[] {
  return tokens.flatMap((token, index) => {
    if (token.kind !== "number") return [];
    const readings = readingsAt(text, tokens, index);
    readings.push(...readings.flatMap((one) => asMoney(one, tokens, index)));
    const mayBeVersion = readings.length === 1 && /^\d+\.0*[1-9]\d*$/.test(token.text);
    const before = tokens.slice(Math.max(0, index - 4), index);
    const label = before.findLast((one) => !FILLER.test(one.text))?.text ?? "";
    return mayBeVersion && (versions || NUMBERING.has(label)) ? [] : readings;
  });
}

function readingsAt(text: string, tokens: Token[], index: number): Reading[] {
  const { start, end, text: written } = tokens[index]!;
  const readings: Reading[] = [];
  const add = (number: number | undefined, more: Partial<Reading> = {}): void => {
    if (number !== undefined) readings.push({ start, end, value: { number }, ...more });
  };
  const [before, after] = [text.slice(Math.max(0, start - 5), start), text.slice(end, end + 40)];
  const number = valueOf(written);
  add(number);

  // "1 299" may be one number or two, so both readings count.
  const groups = /^(?: \d{3})+(?:[.,]\d{1,2})?(?!\d)/.exec(after)?.[0];
  if (groups && !/\d $/.test(before)) add(valueOf(written + groups), { end: end + groups.length });
  if (number === undefined) return readings;

  const next = tokens[index + 1];
  if (next && Object.hasOwn(POWERS, next.text)) {
    add(Number(`${number}e${POWERS[next.text]}`), { end: next.end });
  }
  const isEuros = /(?:€|EUR) ?$/.test(before) || /^ ?(?:€|EUR)/.test(after);
  if (isEuros && /^-?[1-9]\d{0,2}\.\d{3}$/.test(written)) {
    const doubt = `The point in ${written} may mark decimals or thousands.`;
    add(Number(written.replace(".", "")), { doubt });
  }
  if (/\(\p{Sc}$/u.test(before) && after.startsWith(")")) {
    add(-number, { doubt: `The brackets around ${written} may or may not make it negative.` });
  }
  return readings;
}

/**
 * The parser overlooks a separator in the wrong place, so a style fits only if it writes the number
 * the same way again. That also leaves codes alone: 007, or more digits than a number can hold.
 */
function valueOf(written: string): number | undefined {
  if (/^[1-9]\d{0,14}$/.test(written)) return Number(written);
  const alike = (text: string): string => text.replace(/\s/g, " ").replaceAll("’", "'");
  // Beside a decimal point, spaces do what English commas do.
  const whole = alike(written)
    .replace(/ (?=.*\.)/g, ",")
    .replace(/^(-?)\./, (_, sign: string) => `${sign}0.`);
  for (const { parser, format, point } of STYLES) {
    const number = parser.parse(whole);
    if (Number.isNaN(number)) continue;
    const hasDecimals = /(\D)\d+$/.exec(whole)?.[1] === point;
    const short = hasDecimals ? whole.replace(/\D?0+$/, "") : whole;
    const ungrouped = String(number).replace(".", point);
    if (short === alike(format.format(number)) || short === ungrouped) return number;
  }
  return undefined;
}

/** The number with its currency, whose sign or code may stand on either side. */
function asMoney(reading: Reading, tokens: Token[], index: number): Reading[] {
  let last = index;
  while (tokens[last]!.end < reading.end) last++;
  const [before, after] = [tokens[index - 1], tokens[last + 1]];
  // In "2 $5" the sign belongs to the 5.
  const isTaken = after && tokens[last + 2]?.kind === "number" && tokens[last + 2]!.attached;
  const side = currencyOf(before) ? before : isTaken ? undefined : after;
  const currency = currencyOf(side);
  if (!side || !currency) return [];
  const [start, end] = [Math.min(reading.start, side.start), Math.max(reading.end, side.end)];
  return [{ ...reading, start, end, value: { amount: reading.value.number, ...currency } }];
}

/** A code also says its sign, but a sign does not say which code: there are many dollars. */
function currencyOf(token: Token | undefined): { sign?: string; code?: string } | undefined {
  if (token && /^\p{Sc}$/u.test(token.text)) return { sign: token.text };
  const named = CURRENCY_NAMES.get(token?.text.replace(/s$/, "") ?? "");
  if (named) return { sign: named };
  const code = token?.text.toUpperCase() ?? "";
  if (!CURRENCIES.has(code)) return undefined;
  const style = { style: "currency", currency: code, currencyDisplay: "narrowSymbol" } as const;
  const sign = /\p{Sc}/u.exec((0).toLocaleString("en", style))?.[0];
  return sign ? { sign, code } : undefined;
}

/** Whole numbers below a hundred, in English words. */
export function spelledNumbersIn(tokens: Token[]): Reading[] {
  return tokens.flatMap(({ text, start }, index) => {
    const wordAt = (offset: number): string => tokens[index + offset]?.text ?? "";
    const [tens, unit] = [TENS.indexOf(text), UNITS.indexOf(text)];
    if (tens < 0 && unit < 0) return [];
    const more = tens < 0 ? 0 : Math.max(0, UNITS.slice(0, 10).indexOf(wordAt(1)));
    const length = more ? 2 : 1;
    const around = [wordAt(-1), wordAt(-1) === "and" ? wordAt(-2) : "", wordAt(length)];
    if (TENS.includes(wordAt(-1)) || around.some((word) => LARGE.test(word))) return [];
    const follows = tokens[index - 1]?.kind === "word" && !BEFORE_A_COUNT.test(wordAt(-1));
    if (text === "one" && (follows || wordAt(1) === "of")) return [];
    const number = tens < 0 ? unit : 20 + tens * 10 + more;
    return { start, end: tokens[index + length - 1]!.end, value: { number } };
  });
}
