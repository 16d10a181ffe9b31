/** Masks secrets in text, by known value and by shape. docs/security.md lists the rules. */
import { Survey } from "./survey.js";
import { formsOf, searchFor, type Search } from "./values.js";

export { secretsIn } from "./env.js";

export interface RedactOptions {
  /** Masked wherever they appear, escaped or encoded too. */
  secrets: readonly string[];
  /** Also masks all typed text and personal fields. */
  strict?: boolean;
}

export interface Redactor {
  text(text: string): string;
}

export function createRedactor(options: RedactOptions): Redactor {
  let known: Search | undefined;
  return {
    text: (text) => {
      known ??= searchForSecrets(options.secrets);
      const survey = new Survey(known, { strict: options.strict ?? false });
      survey.read(text);
      return survey.mask(text);
    },
  };
}

let latest: { key: string; search: Search } | undefined;

/** Trials read one after another mostly share their secrets, so the latest search is kept. */
export function searchForSecrets(secrets: readonly string[]): Search {
  const key = JSON.stringify(secrets);
  if (latest?.key !== key) latest = { key, search: searchFor(secrets.flatMap(formsOf)) };
  return latest.search;
}
