/** The regular expressions of `answer_matches` and `url_matches`. */

import { unescape } from "node:querystring";

/** Models and web pages write no-break spaces, which nobody tells from plain ones. */
export function matches(text: string, source: string): boolean {
  const plain = (value: string): string => value.replace(/\p{Zs}/gu, " ");
  // An address holds other scripts percent-encoded.
  const readable = /\P{ASCII}/u.test(source) ? unescape(text) : text;
  return patternOf(plain(source)).test(plain(readable).trim());
}

/** JavaScript's syntax, with the leading flags that other languages have: `(?i)`, `(?ms)`. */
function patternOf(source: string): RegExp {
  const [prefix = "", flags = ""] = /^\(\?([ims]+)\)/.exec(source) ?? [];
  // Unicode mode refuses harmless escapes such as \-, so it is on only where it is needed.
  const unicode = /\\[pPu]\{|[\u{10000}-\u{10ffff}]/u.test(source) ? "u" : "";
  return new RegExp(source.slice(prefix.length), flags + unicode);
}

/** Why a pattern cannot mean what its author meant. */
export function patternFault(source: string): string | undefined {
  if (source.includes("\b")) {
    return "holds a backspace, which is what \\b means in double quotes. Use single quotes.";
  }
  const foreign = /\\[AZz]|\[:[a-z]+:\]/.exec(source.replaceAll("\\\\", ""))?.[0];
  if (foreign) return `${foreign} is not JavaScript's syntax. Use ^, $, \\d or [a-z].`;
  try {
    patternOf(source);
    return undefined;
  } catch (error) {
    return `${(error as Error).message}. Put \\ before a sign that stands for itself.`;
  }
}
