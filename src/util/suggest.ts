import { closest, distance } from "fastest-levenshtein";

const LISTED = 12;

/** By distance, a name in capitals or full-width letters is as far from its own word as from any. */
const folded = (name: string): string => name.normalize("NFKC").toLowerCase();

/** The end of an "unknown name" message: the nearest valid name, and the rest when they are few. */
export function suggest(name: string, valid: readonly string[]): string {
  if (valid.length === 0) return "There is none to choose from.";
  const holding = name.length > 2 ? valid.filter((other) => other.includes(name)) : [];
  const nearest =
    valid.find((other) => folded(other) === folded(name)) ??
    closest(name, holding.length > 0 ? holding : valid);
  const all = valid.length > 1 && valid.length <= LISTED ? ` Valid: ${valid.join(", ")}.` : "";
  return `Did you mean "${nearest}"?${all}`;
}

const TYPO_DISTANCE = 2;

/** As `suggest`, but with no guess when no key is similar: it may belong in another file. */
export function suggestKey(key: string, valid: readonly string[]): string {
  const name = key.toLowerCase();
  const isLike = (other: string): boolean =>
    other.includes(name) || distance(name, other) <= Math.max(TYPO_DISTANCE, name.length / 4);
  if (valid.length === 0 || valid.some(isLike)) return suggest(name, valid);
  return `Valid: ${valid.join(", ")}.`;
}
