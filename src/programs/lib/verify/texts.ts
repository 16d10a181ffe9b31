/** The texts that checks look in. */
import type { Expectation } from "../../../tasks/checks/files.js";
import type { Text } from "../../../tasks/checks/kinds.js";
import { addressMatches, matches } from "../../../tasks/checks/patterns.js";
import { holdsPhrase } from "../../../tasks/checks/text/phrases.js";

/** Far more than a record keeps, so that a secret is whole when it is looked for and masked. */
const SAW_CHARACTERS = 10_000;

export function answerText(text: string, { expect, asksForVersion }: Expectation): Text {
  // A task that wants 3.10 and forbids 3.1 can only mean them as they are written.
  const clashes = (wrong: string): boolean =>
    (expect.answer ?? []).some((right) => holdsPhrase(right, wrong) === true);
  const versions = asksForVersion ?? expect.answer_not?.some(clashes);
  const saw = text.trim() ? `"${excerpt(text)}"` : "no answer";
  return {
    holds: (phrase) => ({ ok: holdsPhrase(text, phrase, { spelled: true, versions }), saw }),
    matches: (pattern) => ({ ok: text !== "" && matches(text, pattern), saw }),
  };
}

export function pageText(text: string): Pick<Text, "holds"> {
  const saw = text.trim() ? `"${excerpt(text)}"` : "an empty page";
  return { holds: (phrase) => ({ ok: holdsPhrase(text, phrase), saw }) };
}

export function addressText(url: string): Pick<Text, "matches"> {
  return { matches: (pattern) => ({ ok: addressMatches(url, pattern), saw: url }) };
}

/** The limit leaves room for quotes, so that cutting twice cuts nothing more. */
export function excerpt(text: string): string {
  return text.trim().slice(0, SAW_CHARACTERS + (text.startsWith('"') ? 2 : 0));
}
