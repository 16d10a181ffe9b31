/** Cuts a text into the words, numbers and signs that a phrase is compared by. */

/** A letter of a script that does not set its words apart. Korean joins particles to its nouns. */
const UNSPACED = String.raw`(?=\p{L})[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const WORD = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}])+`;
const MINUS = String.raw`(?<![\p{L}\p{M}\d)\]%°.-])-`;
const NUMBER = String.raw`(?:${MINUS})?(?:(?<![\p{L}\d.])\.)?\d+(?:[.,:]\d+|['\u00a0]\d{3}(?!\d))*`;
/** Dashes and Markdown's emphasis are no tokens: they part words as a space does. */
const SIGN = String.raw`[^\s\p{Pd}*_\x60]`;
const TOKEN = new RegExp(String.raw`(${NUMBER})|(${WORD})|${UNSPACED}\p{M}*|${SIGN}`, "gu");

export const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));
const SIGNED_AMOUNT = new RegExp(
  String.raw`${MINUS}((?:[A-Z]{1,2})?\p{Sc}|(?:${[...CURRENCIES].join("|")})) ?(?=\.?\d)`,
  "gu",
);

/** Letters after a number that make it another number or a code: 7th, 7bn, 7k, seat 7A. */
const NO_UNIT = /^(?:st|nd|rd|th|bn|mn|ST|ND|RD|TH|[^dghlmsxLVW])$/u;

export interface Token {
  kind: "number" | "word" | "sign";
  /** In one case. */
  text: string;
  start: number;
  end: number;
  /** It goes on from the token before, as 12 does in "B12": a phrase cannot start or end between. */
  joined: boolean;
  /** It may as well be one word with the token before: "e-mail", "YouTube". */
  attached: boolean;
}

/** A stretch of text that stands for a value, which can be written in other ways too. */
export interface Reading {
  start: number;
  end: number;
  /** The parts that the text states, such as `{ month: 1, day: 22 }`. */
  value: Record<string, string | number | undefined>;
  /** Why it may stand for something else. */
  doubt?: string;
}

export function hasWords(phrase: string): boolean {
  return tokensOf(plain(phrase)).length > 0;
}

/** One spelling for what a reader takes to be the same text. Case is left as it is. */
export function plain(text: string): string {
  return (
    text
      .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
      // Normalising would turn these into letters and digits of the word before.
      .replace(/[™℠®©]/g, " ")
      .replace(/\p{No}/gu, " $&")
      // No number of its own starts with a zero, so this space can only group digits.
      .replace(/(?<=(?<![\d.,:])[1-9]\d{0,2}(?: \d{3})*) (?=0\d\d(?!\d))/g, "\u00a0")
      // Normalising would also turn the spaces that group digits into plain ones, which may part two numbers.
      .split(/(?<=\d)[\u00a0\u2009\u202f\u066c](?=\d{3}(?!\d))/)
      .map((part) => part.normalize("NFKC"))
      .join("\u00a0")
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
      .replace(/[‘’ʼ]/g, "'")
      .replace(/[“”„]/g, '"')
      .replaceAll("\u066b", ".")
      .replace(/[−–‒‐]/g, "-")
      .replace(/\b([ap])\. ?m\b\.?/gi, "$1m ")
      .replace(/(?<!\d ?)\b(?:minus|negative) (?=\p{Sc}?\.?\d)/giu, "-")
      .replace(/(?<=\d) ?per ?cent\b/gi, "%")
      .replace(/(?<![\d:])0(?=[1-9]:\d\d ?[ap]m\b)/gi, "")
      .replace(SIGNED_AMOUNT, "$1 -")
  );
}

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: all, 1: number, 2: word, index } of text.matchAll(TOKEN)) {
    const kind = number ? "number" : word ? "word" : "sign";
    let start = index;
    for (const part of partsOf(all, kind)) {
      const end = start + part.length;
      const before = tokens.at(-1);
      const gap = before && text.slice(before.end, start);
      const joined = gap === "" && continues(text, before!, { kind, start, end });
      const attached = gap === "" || gap === "-";
      const partKind = part === "," ? "sign" : kind;
      tokens.push({ kind: partKind, text: folded(part), start, end, joined, attached });
      start = end;
    }
  }
  return tokens;
}

/** A word parts at a capital inside it, and digits at commas that make a list such as 1,2,3. */
function partsOf(run: string, kind: Token["kind"]): string[] {
  if (kind === "word") return run.split(/(?<=\p{Ll})(?=\p{Lu})/u);
  const isOneNumber = /^-?(?:[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?|[^,]+,\d{1,2}|0,\d+)$/;
  return kind === "number" && !isOneNumber.test(run) ? run.split(/(,)/) : [run];
}

type Span = Pick<Token, "kind" | "start" | "end">;

function continues(text: string, before: Span, next: Span): boolean {
  const [left, right] = [before, next].map(({ start, end }) => text.slice(start, end)) as [
    string,
    string,
  ];
  if (before.kind === "sign" || next.kind === "sign" || right === ",") return false;
  // A currency's code or a times sign may touch its number: USD7.25, x2.
  if (next.kind === "number") return left !== "x" && !CURRENCIES.has(left.toUpperCase());
  if (before.kind === "word") return true;
  const isMillions = right === "m" && /\p{Sc}/u.test(text.charAt(before.start - 1));
  return NO_UNIT.test(right) || isMillions || /\d/.test(text.charAt(next.end));
}

function folded(text: string): string {
  return text.toUpperCase().toLowerCase().replaceAll("ς", "σ").replaceAll("i\u0307", "i");
}

/** Unicode keeps each script's digits in a row, from zero to nine. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0)!;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}
