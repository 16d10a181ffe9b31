/** Fits tool results into a prompt without losing the passages that an answer rests on. */
import { sum } from "../stats/index.js";

const PASSAGE_CHARS = 1500;
/** What a passage may add in tags and marks. */
const OVERHEAD_CHARS = 60;

export const CUT = "[…]";

/**
 * The distinct results in their order. Over `maxChars`, it keeps the passages that share the rarest
 * words with the answer, such as a flight number or a price, and then the latest.
 */
export function excerpt(results: string[], answer: string, maxChars: number): string[] {
  const distinct = [...new Set(results)];
  const cost = (text: string): number => text.length + OVERHEAD_CHARS;
  if (sum(distinct.map(cost)) <= maxChars) return distinct;

  const wanted = wordsOf(answer);
  const split = distinct.map((result) =>
    passagesOf(result).map((text) => {
      return { text, kept: false, words: [...wordsOf(text)].filter((word) => wanted.has(word)) };
    }),
  );
  const passages = split.flat();
  const uses = new Map<string, number>();
  for (const word of passages.flatMap(({ words }) => words)) {
    uses.set(word, (uses.get(word) ?? 0) + 1);
  }
  const ranked = passages
    .map((passage) => ({ passage, weight: sum(passage.words.map((word) => 1 / uses.get(word)!)) }))
    .reverse()
    .sort((a, b) => b.weight - a.weight);
  let room = maxChars;
  for (const { passage } of ranked) {
    room -= cost(passage.text);
    if (room < 0) break;
    passage.kept = true;
  }
  return split
    .filter((result) => result.some((passage) => passage.kept))
    .map((result) =>
      result
        .map(({ text, kept }, index) =>
          kept ? text : result[index - 1]?.kept === false ? "" : CUT,
        )
        .join(""),
    );
}

/** Passages end between words where they can, so that no price is cut in two. */
function passagesOf(text: string): string[] {
  const upTo = `[^]{1,${PASSAGE_CHARS}}`;
  return text.match(new RegExp(`${upTo}(?=[\\s"]|$)|${upTo}`, "gu")) ?? [];
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[\p{L}\p{N}]{2,}/gu));
}
