/** Puts a fact into words. */
import type { Fact } from "../../analysis/compare/facts.js";
import { finding, type Finding } from "./finding.js";
import { DIAGNOSES } from "./diagnosis.js";
import { plain, say, type Sentence } from "./sentence.js";
import { WARNINGS } from "./warnings.js";

/** A sentence, and the cases behind it. */
export interface WordedFact {
  /** The name that scripts know it by. */
  kind: string;
  text: Sentence;
  items: Sentence[];
}

const WORDS = { ...WARNINGS, ...DIAGNOSES };

export function describeFact(fact: Fact): WordedFact {
  // The compiler cannot see that an entry is only given facts of its own kind.
  const { kind = fact.kind, text, items = [] } = WORDS[fact.kind](fact as never);
  return { kind, text: say`${fact.run ? `Run ${fact.run}: ` : ""}${text}`, items };
}

/** The same as plain text. */
export function findingOf(fact: Fact): Finding {
  const { kind, text, items } = describeFact(fact);
  return finding(kind, plain(text), items.map(plain));
}
