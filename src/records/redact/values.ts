/** Finds exact values, however many, in one pass over a text (Aho and Corasick, 1975). */

/** Shorter values turn up in ordinary text by chance. */
export const MIN_SECRET_LENGTH = 4;

/** Longer values are addresses with a token, whose further forms would slow every trial's search. */
const MAX_DISGUISED_LENGTH = 200;

/** Such a value also turns up inside other words and numbers, as `light` does in "flight". */
export function isShortWord(value: string): boolean {
  return value.length < 8 && /^(?:[A-Za-z][a-z]+|[A-Z]+|\d+)$/.test(value);
}

export type Search = (text: string, found: (start: number, end: number) => void) => void;

interface State {
  next: Map<number, State> | null;
  /** The longest proper suffix of this state's text that is also a state. Null at the root. */
  fallback: State | null;
  /** The length of the longest value that ends here, or 0. */
  length: number;
}

export function searchFor(values: Iterable<string>): Search {
  const root = trieOf(values);
  if (!root.next) return () => {};
  const step = (from: State | null, code: number): State => {
    for (let state = from; state; state = state.fallback) {
      const next = state.next?.get(code);
      if (next) return next;
    }
    return root;
  };
  const queue = [root];
  for (const state of queue) {
    for (const [code, child] of state.next ?? []) {
      child.fallback = step(state.fallback, code);
      child.length ||= child.fallback.length;
      queue.push(child);
    }
  }
  return (text, found) => {
    let state = root;
    for (let at = 0; at < text.length; at++) {
      state = step(state, text.charCodeAt(at));
      if (state.length > 0) found(at + 1 - state.length, at + 1);
    }
  };
}

function trieOf(values: Iterable<string>): State {
  const root: State = { next: null, fallback: null, length: 0 };
  for (const value of values) {
    let state = root;
    for (let at = 0; at < value.length; at++) {
      const [edges, code] = [(state.next ??= new Map()), value.charCodeAt(at)];
      if (!edges.has(code)) edges.set(code, { next: null, fallback: null, length: 0 });
      state = edges.get(code)!;
    }
    state.length = value.length;
  }
  return root;
}

/** A value as it may be written. Backslash and percent escapes are left to views.ts. */
export function formsOf(value: string): string[] {
  if (value.length < MIN_SECRET_LENGTH) return [];
  const markup = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const attribute = markup.replaceAll('"', "&quot;");
  const forms = [
    value,
    value.replaceAll(" ", "+"),
    value.replaceAll("'", `'"'"'`),
    value.replaceAll("'", `'\\''`),
    markup,
    attribute,
    attribute.replaceAll("'", "&#39;"),
    attribute.replaceAll("'", "&#x27;"),
    ...base64Forms(value),
    ...disguisesOf(value),
  ];
  return [...new Set(forms)];
}

/** In hex and in reverse. A short word read backwards may be another word. */
function disguisesOf(value: string): string[] {
  if (value.length < 6 || value.length > MAX_DISGUISED_LENGTH) return [];
  const hex = Buffer.from(value).toString("hex");
  return [hex, hex.toUpperCase(), ...(isShortWord(value) ? [] : [[...value].reverse().join("")])];
}

/** The value alone, and the characters it alone decides at each of three offsets in longer data. */
function base64Forms(value: string): string[] {
  const bytes = Buffer.from(value);
  const inside = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString("base64")
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  const alone = bytes.toString("base64");
  return [alone, alone.replace(/=+$/, ""), ...inside]
    .filter((form) => form.length >= 7)
    .flatMap((form) => [form, form.replaceAll("+", "-").replaceAll("/", "_")]);
}
