/** The regular expressions of `answer_matches`, `url_matches` and `$pattern`. */
import { unescape } from "node:querystring";
import { runInNewContext } from "node:vm";
import type { Holds } from "./holds.js";

const LIMIT_SECONDS = 2;

/** An address matches as it is or decoded, since people write it as the address bar shows it. */
export function addressMatches(url: string, source: string): Holds {
  const spaced = url.replace(/\?.*/s, (query) => query.replaceAll("+", " "));
  // A pattern that forbids a text would pass on whichever spelling hides that text, so it gets the
  // one that it seems to be written for.
  if (/\(\?<?!/.test(source))
    return matches(/%[\da-f]{2}|\\\+/i.test(source) ? url : unescape(spaced), source);
  return matches([url, unescape(url), unescape(spaced)], source);
}

/** Whether the text, or any of several, matches. */
export function matches(texts: string | string[], source: string): Holds {
  // Models and web pages write no-break spaces, which nobody tells from plain ones.
  const plain = (value: string): string => value.replace(/\p{Zs}/gu, " ");
  const pattern = patternOf(plain(source));
  return inTime(source, () => [texts].flat().some((text) => pattern.test(plain(text).trim())));
}

/** For a tool's arguments and results, in which every space counts. */
export function matchesAsIs(text: string, source: string): Holds {
  return inTime(source, () => patternOf(source).test(text));
}

/** A pattern may backtrack for hours on a short text, so it has a time limit. */
function inTime(source: string, test: () => boolean): Holds {
  try {
    return runInNewContext("test()", { test }, { timeout: LIMIT_SECONDS * 1000 }) as boolean;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    const fix = "Take out any repeat inside a repeat, such as (\\w+\\s?)+.";
    return { unclear: `The pattern ${source} gave no result in ${LIMIT_SECONDS} s. ${fix}` };
  }
}

/** JavaScript's syntax, with the leading flags that other languages have: `(?i)`, `(?ms)`. */
function patternOf(source: string): RegExp {
  const [prefix = "", flags = ""] = /^\(\?([imsu]+)\)/.exec(source) ?? [];
  // Unicode mode refuses harmless escapes such as \-, so it is on only where it is needed.
  const unicode =
    !flags.includes("u") && /\\[pPu]\{|[\u{10000}-\u{10ffff}]/u.test(source) ? "u" : "";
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
