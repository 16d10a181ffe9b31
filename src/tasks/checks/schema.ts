/** A task's `[tasks.expect]`. */
import { Script } from "node:vm";
import { z } from "zod";
import { placeholderFault } from "../dates.js";
import { patternFault } from "./patterns.js";
import { hasWords } from "./phrases.js";

type FaultFinder = (value: string) => string | undefined;

/** One text or a list of them, read as a list. */
function oneOrMore(faultOf: FaultFinder): z.ZodOptional<z.ZodType<string[]>> {
  const error = 'must be text in quotes, or a list of such: ["Red Mug", "7.25"].';
  return z
    .union([z.string(), z.array(z.string())], { error })
    .transform((given, context) => {
      const values = [given].flat().map((value) => value.replaceAll("\r\n", "\n").trim());
      const empty = "is empty. Fill it in, or remove it.";
      if (values.length === 0) context.addIssue({ code: "custom", message: empty });
      values.forEach((value, index) => {
        const message = value ? faultOf(value) : empty;
        const path = Array.isArray(given) ? [index] : [];
        if (message) context.addIssue({ code: "custom", path, message });
      });
      return values;
    })
    .optional();
}

function phraseFault(phrase: string): string | undefined {
  return hasWords(phrase) ? placeholderFault(phrase) : "has no word or number to look for.";
}

/** Compiles the script, and runs none of it. */
function scriptFault(source: string): string | undefined {
  try {
    // The browser's console takes `await` at the top level, and Node's compiler does not.
    new Script(source.replace(/\bawait\b(?=\s*[\w$([])/g, ""));
    return undefined;
  } catch (error) {
    const fix =
      "Write JavaScript that ends in an expression, such as \"document.title === 'Cart'\".";
    return `${(error as Error).message}. ${fix}`;
  }
}

const fields = {
  answer: oneOrMore(phraseFault).describe(
    "Each is in the answer, as whole words or numbers. Case and spacing are ignored.",
  ),
  answer_matches: oneOrMore(patternFault).describe(
    "A regular expression that the answer matches. Start it with (?i) to ignore case.",
  ),
  url_matches: oneOrMore(patternFault).describe(
    "A regular expression that the address of the tab last used matches.",
  ),
  page: oneOrMore(phraseFault).describe("Each is in the visible text of the tab last used."),
  page_script: oneOrMore(scriptFault).describe(
    "JavaScript that is true in the tab last used. It may use await.",
  ),
};

export const expectSchema = z.strictObject(fields).refine((all) => Object.keys(all).length > 0, {
  error: `is empty, so it would pass anything. Add one of ${Object.keys(fields).join(", ")}.`,
  when: ({ issues }) => issues.length === 0,
});

export type Expect = z.infer<typeof expectSchema>;
