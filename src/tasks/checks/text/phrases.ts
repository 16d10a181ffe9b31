/** Finds a phrase in a text as whole words, numbers and dates, however they are written. */
import type { Holds } from "../holds.js";
import { datesIn } from "./dates.js";
import { numbersIn, spelledNumbersIn } from "./numbers.js";
import { plain, type Reading, type Token, tokensOf } from "./tokens.js";

/** An address with its scheme, a host with a path, or a path of several parts. */
const ADDRESS =
  /(?:\b(?:https?|file):\/\/|(?<![\w.-])(?:[\w.-]+\.(?!js\/)[a-z]{2,}|[\w.]+\.\d+:\d+|localhost:\d+)\/|(?<![^\s("'`<[])\/[a-z][\w.~%-]*[/?#])[\w.~:/?#@!$&+,;=%-]*/g;
const PART_OF_ADDRESS = /[/?=@]|[a-z]\.[a-z]/i;
const DATE_IN_FIGURES = /\b(?:\d\d?([/-])\d\d?\1\d{4}|\d{4}([/-])\d\d?\2\d\d?)(?!\d)/g;
const LIST_NUMBER = /^[ \t]*\d\d?[.)] (?=\S)/gm;
/** Stands for what is left out, so that the words around it do not meet. */
const GAP = " \ufffc ";
/** A text may leave these out, as people do, but may not state others. */
const MAY_BE_LEFT_OUT = new Set(["year", "weekday"]);

/** A reading, and the token that follows it. */
type Step = Reading & { next: number };

interface Parsed {
  tokens: Token[];
  /** By the token that they start at. */
  steps: Map<number, Step[]>;
}

/**
 * With `spelled`, "two" in the text is also 2. That suits an answer, while a page is full of such
 * words that count nothing. With `versions`, 3.10 is not 3.1.
 */
export function holdsPhrase(
  text: string,
  phrase: string,
  { spelled = false, versions = false } = {},
): Holds {
  const [wanted, hasDate] = parse(plain(phrase), { numbers: true, dates: true });
  const find = { numbers: wanted.steps.size > 0, dates: hasDate, spelled, versions };
  const [seen] = parse(plain(withoutLabels(text, phrase)), find);
  let found: Holds = false;
  for (const [start, { joined }] of seen.tokens.entries()) {
    if (!joined) found = better(found, follows(wanted, 0, seen, start));
    if (found === true) break;
  }
  return found;
}

/** Nobody reads the 3 of /page/3, of 1/3/2027 or of a list's third item as a count. */
function withoutLabels(text: string, phrase: string): string {
  const prose = PART_OF_ADDRESS.test(phrase) ? text : text.replace(ADDRESS, GAP);
  if (!/^\d{1,2}$/.test(phrase)) return prose;
  const undated = prose.replace(DATE_IN_FIGURES, GAP);
  const isList = (undated.match(LIST_NUMBER)?.length ?? 0) > 1;
  return isList ? undated.replace(LIST_NUMBER, GAP) : undated;
}

function parse(
  text: string,
  find: { numbers: boolean; dates: boolean; spelled?: boolean; versions?: boolean },
): [Parsed, boolean] {
  const tokens = tokensOf(text);
  const starts = new Map(tokens.map(({ start }, index) => [start, index]));
  const ends = new Map(tokens.map(({ end }, index) => [end, index + 1]));
  const numbers = find.numbers ? numbersIn(text, tokens, find.versions ?? false) : [];
  const dates = find.dates ? datesIn(text) : [];
  const spelled = find.spelled ? spelledNumbersIn(tokens) : [];
  const steps = new Map<number, Step[]>();
  for (const reading of [...numbers, ...dates, ...spelled]) {
    const [first, next] = [starts.get(reading.start), ends.get(reading.end)];
    if (first === undefined || next === undefined) continue;
    steps.set(first, [...(steps.get(first) ?? []), { ...reading, next }]);
  }
  return [{ tokens, steps }, dates.length > 0];
}

/** Whether the rest of the phrase, from its token `at`, stands in the text from the token `from`. */
function follows(wanted: Parsed, at: number, seen: Parsed, from: number): Holds {
  if (at === wanted.tokens.length) return !seen.tokens[from]?.joined;
  const same = sameLetters(wanted.tokens, at, seen.tokens, from);
  let found: Holds = same ? follows(wanted, same[0], seen, same[1]) : false;
  for (const own of wanted.steps.get(at) ?? []) {
    // What is in doubt in the phrase itself is looked for only as it is written.
    for (const other of own.doubt ? [] : (seen.steps.get(from) ?? [])) {
      if (found === true) return true;
      // After the same token, the rest has been tried already.
      const isTried = same?.[0] === own.next && same[1] === other.next;
      if (isTried || !agrees(own, other)) continue;
      const rest = follows(wanted, own.next, seen, other.next);
      found = better(found, rest && other.doubt ? { unclear: other.doubt } : rest);
    }
  }
  return found;
}

/** The tokens after the shortest stretches that are spelt alike, as "e-mail" and "email" are. */
function sameLetters(a: Token[], i: number, b: Token[], j: number): [number, number] | undefined {
  let [left, right] = [a[i]?.text, b[j]?.text];
  if (left === undefined || right === undefined) return undefined;
  while (left !== right) {
    const isLeft = right.startsWith(left);
    if (!isLeft && !left.startsWith(right)) return undefined;
    const [last, next] = isLeft ? [a[i], a[++i]] : [b[j], b[++j]];
    if (last?.kind !== "word" || next?.kind !== "word" || !next.attached) return undefined;
    if (isLeft) left += next.text;
    else right += next.text;
  }
  return [i + 1, j + 1];
}

function agrees(wanted: Reading, seen: Reading): boolean {
  return Object.entries(wanted.value).every(([part, value]) => {
    const stated = seen.value[part];
    const isExcused = stated === undefined && MAY_BE_LEFT_OUT.has(part);
    return value === undefined || stated === value || isExcused;
  });
}

function better(a: Holds, b: Holds): Holds {
  return b === true ? b : a || b;
}
