/** Sentences in typed parts, so that a page can link what they name. The page bundles this file. */
import type { Fact, TrialId } from "../../analysis/compare/facts.js";
import { trialName } from "../../util/format.js";

export type Part =
  | { type: "text"; text: string }
  | { type: "arm"; text: string; arm: string }
  | { type: "task"; text: string; task: string; attempt?: number }
  | { type: "tool"; text: string; arm?: string; tool: string }
  /** `step` is a call's place in the record's `detail.calls`. */
  | ({ type: "trial"; text: string; step?: number } & TrialId);

export type Sentence = Part[];

/** What may stand in a template. `false` and null say nothing. */
export type Piece = string | number | Part | Sentence | false | null;

function partsOf(piece: Piece): Sentence {
  if (piece === false || piece === null || piece === "") return [];
  return typeof piece === "object" ? [piece].flat() : [{ type: "text", text: String(piece) }];
}

/** Such as say`${arm(name)} failed ${task(id)}.` */
export function say(texts: TemplateStringsArray, ...pieces: Piece[]): Sentence {
  return texts.flatMap((text, index) => [...partsOf(text), ...partsOf(pieces[index] ?? null)]);
}

export function joined(pieces: Piece[], separator: string): Sentence {
  return pieces
    .map(partsOf)
    .filter((parts) => parts.length > 0)
    .flatMap((parts, index) => (index > 0 ? say`${separator}${parts}` : parts));
}

export function plain(sentence: Sentence): string {
  return sentence.map(({ text }) => text).join("");
}

export function arm(name: string): Part {
  return { type: "arm", text: name, arm: name };
}

export function task(id: string, attempt?: number): Part {
  return { type: "task", text: id, task: id, ...(attempt && { attempt }) };
}

export function tool(name: string, inArm?: string): Part {
  return { type: "tool", text: name, tool: name, ...(inArm && { arm: inArm }) };
}

export function trial(id: TrialId, step?: number): Part {
  const { arm, task, attempt } = id;
  const place = step === undefined ? {} : { step };
  return { type: "trial", text: trialName(id), arm, task, attempt, ...place };
}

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
