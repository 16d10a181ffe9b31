/** Matching, and enough of JSON, JavaScript and Python to find where a value ends, even one cut off. */

export function isQuote(char: string | undefined): boolean {
  return char === '"' || char === "'" || char === "`";
}

/** The index of the quote that closes the one at `open`, else of the end of its line or the text. */
export function closingQuote(text: string, open: number): number {
  const quote = text[open];
  for (let at = open + 1; at < text.length; at++) {
    const char = text[at];
    if (char === "\\") at++;
    else if (char === quote || (char === "\n" && quote !== "`")) return at;
  }
  return text.length;
}

/** The index after the bracket that closes the one at `open`, else the end of the text. */
export function endOfGroup(text: string, open: number): number {
  let depth = 0;
  for (let at = open; at < text.length; at++) {
    const char = text[at]!;
    if (char === "\\") at++;
    else if (isQuote(char)) at = closingQuote(text, at);
    else if (char === "{" || char === "[") depth++;
    else if ((char === "}" || char === "]") && --depth === 0) return at + 1;
  }
  return text.length;
}

/** A real line break, or an escaped one. */
const LINE_END = /[\r\n]|\\[nr]/g;

export function endOfLine(text: string, from: number): number {
  return firstIndex(text, LINE_END, from);
}

/** Where a global pattern next matches, else the end of the text. */
export function firstIndex(text: string, pattern: RegExp, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

/** Up to `length` characters before `index`. Looking back no further keeps the rules linear. */
export function before(text: string, index: number, length: number): string {
  return text.slice(Math.max(0, index - length), index);
}

/**
 * Visits each match of a global pattern. `visit` may return where to go on from, so that a value
 * it has read is not read again.
 */
export function eachMatch(
  text: string,
  pattern: RegExp,
  visit: (match: RegExpExecArray, end: number) => number | void,
): void {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const end = pattern.lastIndex;
    pattern.lastIndex = visit(match, end) ?? end;
  }
}

/** Matches a sticky pattern at one place. */
export function matchAt(text: string, pattern: RegExp, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}
