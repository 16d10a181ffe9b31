/**
 * A text, and the same text with each layer of escaping undone. The rules read plain syntax only;
 * JSON inside JSON, code inside a shell command and encoded URLs reach them as further views.
 */
export interface View {
  text: string;
  /** Its lines were joined, so only exact values can be sought in it. */
  isJoined?: boolean;
  /** The place in the original text of a place in this one. */
  origin(index: number): number;
}

const MAX_ESCAPE_LAYERS = 5;
const MAX_PERCENT_LAYERS = 2;

/** A shell's two ways to put a quote inside quotes, then backslash escapes. */
const ESCAPE = /'"'"'|'\\''|\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[nrt\\"'`/$])/g;
const PERCENT = /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f]){1,3}/gi;
/** A terminal's colour codes, which `grep --color` puts in the middle of a value. */
// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;]{0,40}[A-Za-z]/g;
/** Where `base64` and PEM break their lines. */
const WRAP = /\r?\n(?<=[A-Za-z\d+/]{60}\r?\n)(?=[A-Za-z\d+/=])/g;
const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

export function* viewsOf(text: string): Generator<View> {
  let view: View = { text, origin: (index) => index };
  yield view;
  for (const [pattern, decode, layers] of [
    [ESCAPE, unescaped, MAX_ESCAPE_LAYERS],
    [COLOUR, () => "", 1],
    [PERCENT, percentDecoded, MAX_PERCENT_LAYERS],
  ] as const) {
    for (let layer = 0; layer < layers; layer++) {
      const next = decoded(view, pattern, decode);
      if (!next) break;
      yield (view = next);
    }
  }
  const joined = decoded(view, WRAP, () => "");
  if (joined) yield { ...joined, isJoined: true };
}

export function unescapedOnce(text: string): string {
  return text.replace(ESCAPE, unescaped);
}

function unescaped(escape: string): string {
  if (escape[0] === "'") return "'";
  if (escape.length > 2) return String.fromCharCode(parseInt(escape.slice(2), 16));
  return CONTROLS[escape[1]!] ?? escape[1]!;
}

function percentDecoded(bytes: string): string {
  return Buffer.from(bytes.replaceAll("%", ""), "hex").toString();
}

/** Null when there is nothing to decode. */
function decoded(outer: View, pattern: RegExp, decode: (match: string) => string): View | null {
  // After each escape: where the new text has got to, and how many characters it has lost so far.
  const ends = [0];
  const lost = [0];
  const text = outer.text.replace(pattern, (match: string, index: number) => {
    const plain = decode(match);
    const lostBefore = lost.at(-1)!;
    ends.push(index - lostBefore + plain.length);
    lost.push(lostBefore + match.length - plain.length);
    return plain;
  });
  if (ends.length === 1) return null;
  const { origin } = outer;
  return { text, origin: (index) => origin(index + lost[lastAtMost(ends, index)]!) };
}

function lastAtMost(sorted: number[], limit: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (sorted[middle]! <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}
