import type { Fact, TrialId } from "../../analysis/compare/facts.js";
import { say, trial, type Piece, type Sentence } from "./sentence.js";

/** An entry for each kind of fact, so that a new kind without words does not compile. */
export type Wordings<F extends Fact> = {
  [Kind in F["kind"]]: (fact: Extract<F, { kind: Kind }>) => {
    /** Where scripts know the fact by another name. */
    kind?: string;
    text: Piece;
    items?: Sentence[];
  };
};

/** A line for each trial: its name, then what there is to say of it. */
export function byTrial<Case extends TrialId>(
  cases: Case[],
  about: (one: Case) => Piece,
): Sentence[] {
  return cases.map((one) => say`${trial(one)}: ${about(one)}`);
}
