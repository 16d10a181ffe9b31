/** Worded facts, cut to what a page can hold and open. */
import { clip } from "../../util/format.js";
import type { Finding } from "../words/findings.js";
import { say, type Part } from "../words/sentence.js";

export const MAX_CASES = 200;
const MAX_PART_LENGTH = 2000;

/** `tasks` are those that the page can open. Any other is named, and not linked. */
export function factView({ kind, text, items }: Finding, tasks: ReadonlySet<string>): Finding {
  const shown = (part: Part): Part =>
    part.type === "text" || ("task" in part && !tasks.has(part.task))
      ? { type: "text", text: clip(part.text, MAX_PART_LENGTH) }
      : part;
  const more = items.length - MAX_CASES;
  const rest = more > 0 ? [say`and ${more} more, in the JSON output`] : [];
  return {
    kind,
    text: text.map(shown),
    items: [...items.slice(0, MAX_CASES).map((item) => item.map(shown)), ...rest],
  };
}
