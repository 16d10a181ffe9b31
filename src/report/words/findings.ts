/** Puts facts into words, and lists them in a document. */
import type { Fact } from "../../analysis/compare/facts.js";
import { clip } from "../../util/format.js";
import { bullets, firstFew, section, type Content } from "../document.js";
import { DIAGNOSES } from "./diagnosis.js";
import { plain, say, type Sentence } from "./sentence.js";
import { WARNINGS } from "./warnings.js";

/** A fact in words: a sentence, and the cases behind it. */
export interface Finding<Text = Sentence> {
  /** A stable name for scripts; docs/reports.md lists them. */
  kind: string;
  text: Text;
  items: Text[];
}

const MAX_ITEM_LENGTH = 400;
/** How many of a finding's cases stand beneath its sentence. */
const OPEN_CASES = 5;

export function describeFact(fact: Fact): Finding {
  // Joined here, so that the page's bundle can leave both tables out.
  const words = { ...WARNINGS, ...DIAGNOSES };
  // The compiler cannot see that an entry is only given facts of its own kind.
  const { kind = fact.kind, text, items = [] } = words[fact.kind](fact as never);
  return { kind, text: say`${fact.run ? `Run ${fact.run}: ` : ""}${text}`, items };
}

export function plainFinding({ kind, text, items }: Finding): Finding<string> {
  return { kind, text: plain(text), items: items.map((one) => clip(plain(one), MAX_ITEM_LENGTH)) };
}

export function findingOf(fact: Fact): Finding<string> {
  return plainFinding(describeFact(fact));
}

/** Each with its first few cases. `fullLists` has the rest, for the end of the page. */
export function findingList(findings: Finding<string>[]): Content {
  const where = ', under "Full lists"';
  return bullets(
    findings.map(({ text, items }) => ({ text, items: firstFew(items, OPEN_CASES, where) })),
  );
}

export function fullLists(findings: Finding<string>[]): Content {
  const long = findings.filter(({ items }) => items.length > OPEN_CASES);
  return section(
    "Full lists",
    long.map(({ text, items }) => bullets(items, text)),
  );
}
