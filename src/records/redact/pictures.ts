/** Takes pictures out of text. They cannot be redacted, and agents encode them in many ways. */

/** Base64 or hex, with the line breaks, JSON escapes and percent signs that either may have gained. */
const ENCODED = /[\w+/=%\\\r\n-]{40,}/g;
const LINE_BREAK = /(\r?\n|(?:\\+r)?\\+n)/;
/** How PNG, JPEG, GIF, WebP and AVIF files start in base64, then the first four in hex. */
const SIGNATURE =
  /iVBORw0KGg|(?:\\*\/|%2F|_)9j(?:\\*\/|%2F|_)[24]|R0lGOD[dl]h|UklGR.{6}XRUJQ|AAAA..Z0eXBhdmlm|89504[eE]470[dD]0[aA]|ffd8ff[de]|FFD8FF[DE]|474946383[79]61|52494646.{8}57454250/;
const DATA_URL = /(data:(?:image|video|audio)\\*\/[\w.+-]{1,30};base64,)[\w+/%-]{40,}={0,2}/g;
/** A PNG's or a JPEG's bytes as numbers, in a list or keyed by their places. */
const NUMBERS =
  /\b(?:137,[\s\\n]*(?:"1":\s*|"1\\+":\s*)?80,[\s\\n]*(?:"2\\*":\s*)?78|255,[\s\\n]*(?:"1\\*":\s*)?216,[\s\\n]*(?:"2\\*":\s*)?255)[\d\s,:"\\n]{100,}\d/g;

/** Encoders wrap their lines at between these lengths. */
const WRAPS = { least: 60, most: 128 };
/** A picture that an agent cut short has lost its signature. Ids and tokens are shorter than this. */
const UNSIGNED_LENGTH = 1000;

export function withoutPictures(text: string): string {
  if (text.length < 40) return text;
  return text
    .replace(ENCODED, withoutEncoded)
    .replace(DATA_URL, (_whole, start: string) => `${start}[image]`)
    .replace(NUMBERS, "[image]");
}

function withoutEncoded(run: string): string {
  if (run.length < UNSIGNED_LENGTH && !SIGNATURE.test(run)) return run;
  // Lines are at even places, and the breaks between them at odd ones.
  const parts = run.split(LINE_BREAK);
  let kept = "";
  for (let first = 0; first < parts.length;) {
    const last = lastLineOf(parts, first);
    const block = parts.slice(first, last + 1).join("");
    kept += replaced(block) + (parts[last + 1] ?? "");
    first = last + 2;
  }
  return kept;
}

/** Wrapped lines are equally long, but for a shorter last one. */
function lastLineOf(parts: string[], first: number): number {
  const lengthAt = (index: number): number => parts[index]?.replace(/\\+\//g, "/").length ?? 0;
  const width = lengthAt(first);
  if (width < WRAPS.least || width > WRAPS.most) return first;
  let last = first;
  while (lengthAt(last) === width && !parts[last]?.endsWith("=") && lengthAt(last + 2) > 0)
    last += 2;
  return last;
}

function replaced(block: string): string {
  // Backslashes at the end belong to the escaped quote that follows.
  let end = block.length;
  while (block[end - 1] === "\\") end--;
  const start = SIGNATURE.exec(block)?.index;
  if (start !== undefined && end - start >= 40)
    return `${block.slice(0, start)}[image]${block.slice(end)}`;
  if (end < UNSIGNED_LENGTH || !looksEncoded(block)) return block;
  return `[${end} encoded characters left out]${block.slice(end)}`;
}

/** Base64 is about two fifths capitals and two fifths small letters, which names and paths are not. */
function looksEncoded(block: string): boolean {
  const shareOf = (letters: RegExp): number => 1 - block.replace(letters, "").length / block.length;
  return shareOf(/[A-Z]+/g) > 0.25 && shareOf(/[a-z]+/g) > 0.1;
}
