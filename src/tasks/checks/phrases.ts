/** Finds a phrase in a text as whole words and numbers, whatever their case and spacing. */

/** A letter of a script that does not set its words apart. Korean joins particles to its nouns. */
const UNSPACED = String.raw`(?=\p{L})[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const WORD = String.raw`(?:(?!${UNSPACED})[\p{L}\p{M}])+`;
const NUMBER = String.raw`(?:(?<![^\s(\[:=$])-)?(?:(?<![\p{L}\d.])\.)?\d+(?:[.,:]\d+)*`;
const TOKEN = new RegExp(String.raw`(${NUMBER})|(${WORD})|${UNSPACED}\p{M}*|\S`, "gu");

const CURRENCIES = new Set(Intl.supportedValuesOf("currency").map((code) => code.toLowerCase()));

/** Ends each token of a number, so that "1 2" is not "12" once the spaces are gone. */
const NUMBER_END = "\0";

interface Token {
  text: string;
  /** It goes on from the token before, as 12 does in "B12": a phrase cannot start or end between. */
  joined: boolean;
}

export function hasWords(phrase: string): boolean {
  return tokensOf(plain(phrase)).length > 0;
}

export function holdsPhrase(text: string, phrase: string): boolean {
  const [all, wanted] = [plain(text), plain(phrase)];
  // "1 299" may be one number or two, so both readings count.
  return holds(all, wanted) || holds(joinGroups(all, " "), joinGroups(wanted, " "));
}

function holds(text: string, phrase: string): boolean {
  const wanted = tokensOf(phrase)
    .map((token) => token.text)
    .join("");
  const tokens = tokensOf(text);
  return tokens.some((first, start) => {
    if (first.joined) return false;
    let [end, length] = [start, 0];
    while (length < wanted.length) {
      const next = tokens[end++];
      if (!next || !wanted.startsWith(next.text, length)) return false;
      length += next.text.length;
    }
    return !tokens[end]?.joined;
  });
}

/** One spelling for what a reader takes to be the same text. */
function plain(text: string): string {
  const digits = text.replace(/(?![0-9])\p{Nd}/gu, asciiDigit);
  return (
    joinGroups(digits, "\u00a0\u2009\u202f\u066c'’")
      // Normalising would turn these into letters and digits of the word before.
      .replace(/[™℠®©]/g, " ")
      .replace(/\p{No}/gu, " $&")
      .normalize("NFKC")
      .toUpperCase()
      .toLowerCase()
      .replaceAll("ς", "σ")
      .replaceAll("i\u0307", "i")
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
      .replace(/[‘’ʼ]/g, "'")
      .replace(/[“”„]/g, '"')
      .replaceAll("\u066b", ".")
      .replaceAll("−", "-")
      // A dash that is no minus sign, and Markdown's emphasis, part words as a space does.
      .replace(/(?!-)\p{Pd}|(?<=[\p{L}\p{M}\d])-|-(?!\.?\d)|[*_`]/gu, " ")
  );
}

/** Unicode keeps each script's digits in a row, from zero to nine. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0)!;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function joinGroups(text: string, separators: string): string {
  const grouped = String.raw`(?<!\d[.,:]?)\d{1,3}(?:[${separators}]\d{3})+(?!\d)`;
  return text.replace(new RegExp(grouped, "g"), (number) => number.replace(/\D/g, ""));
}

function tokensOf(text: string): Token[] {
  let wordEnd = -1;
  return [...text.matchAll(TOKEN)].flatMap(({ 0: all, 1: number, 2: word, index }) => {
    // A currency's code may touch its amount: USD7.25.
    const isPart = number !== undefined || (word !== undefined && !CURRENCIES.has(word));
    const joined = isPart && index === wordEnd;
    if (isPart) wordEnd = index + all.length;
    const texts = number ? numbersIn(number).map((value) => value + NUMBER_END) : [all];
    return texts.map((one, place) => ({ text: one, joined: joined && place === 0 }));
  });
}

/** The numbers in a run of digits and separators: one, unless it is a list such as 1,2,3. */
function numbersIn(run: string): string[] {
  if (/^-?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?$/.test(run)) return [tidy(run.replaceAll(",", ""))];
  if (/^-?(\d{1,3}(\.\d{3})+|\d+),\d{1,2}$/.test(run)) {
    return [tidy(run.replaceAll(".", "").replace(",", "."))];
  }
  return run.split(",").map(tidy);
}

/** 12.00 is 12, .5 is 0.5 and 07:30 is 7:30. Other zeros stay: version 3.10 is not 3.1. */
function tidy(number: string): string {
  return number
    .replace(/^(-?)\./, "$10.")
    .replace(/^(-?\d+)\.00?$/, "$1")
    .replace(/^0(?=\d:)/, "");
}
