import { closest } from "fastest-levenshtein";

const LISTED = 12;

/** The end of an "unknown name" message: the nearest valid name, and the rest when they are few. */
export function suggest(name: string, valid: readonly string[]): string {
  if (valid.length === 0) return "There is none to choose from.";
  const holding = name.length > 2 ? valid.filter((other) => other.includes(name)) : [];
  const nearest = closest(name, holding.length > 0 ? holding : valid);
  const all = valid.length > 1 && valid.length <= LISTED ? ` Valid: ${valid.join(", ")}.` : "";
  return `Did you mean "${nearest}"?${all}`;
}
