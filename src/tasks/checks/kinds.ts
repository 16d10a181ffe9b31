/**
 * Every kind of check, declared once: how it is written, what it reads, and when it holds. The task
 * file's schema and the verifier are both made from this table.
 */
import { Script } from "node:vm";
import * as z from "zod";
import { dateIn, placeholderFault, resolveDates } from "../dates.js";
import { type Calls, callsSchema, testCalls, wantedCalls } from "./calls.js";
import type { Holds } from "./holds.js";
import { patternFault } from "./patterns.js";
import { hasWords } from "./text/tokens.js";

export interface Outcome {
  ok: Holds;
  saw: string;
  /** The check's own code failed. */
  threw?: boolean;
}

export interface Text {
  holds(phrase: string): Outcome;
  matches(pattern: string): Outcome;
}

/** What checks can read. The verifier provides each, and opens only those that a task needs. */
export interface Subjects {
  answer: Text;
  calls: Calls;
  tab: {
    address: Pick<Text, "matches">;
    text(): Promise<Pick<Text, "holds">>;
    run(script: string): Promise<Outcome>;
  };
  site: { run(command: string): Promise<Outcome> };
}

/** A task gives each kind a list of values, and each value is one check. */
export interface Kind<Value, Subject extends keyof Subjects> {
  reads: Subject;
  schema: z.ZodType<Value[]>;
  /** Its values may hold dates such as `{{today}}`. */
  withDates?(value: Value, today: string): Value;
  wanted(value: Value): string;
  test(value: Value, subject: Subjects[Subject]): Outcome | Promise<Outcome>;
}

const kind = <Value, Subject extends keyof Subjects>(
  parts: Kind<Value, Subject>,
): Kind<Value, Subject> => parts;

type Written = Pick<Kind<string, never>, "schema" | "withDates">;
type FaultFinder = (value: string) => string | undefined;

export const KINDS = {
  answer: kind({
    ...phrases("Each is in the answer, as whole words, numbers or dates."),
    reads: "answer",
    wanted: (phrase) => `"${phrase}"`,
    test: (phrase, answer) => answer.holds(phrase),
  }),
  answer_not: kind({
    ...phrases("None is in the answer. It stops an answer that lists every choice."),
    reads: "answer",
    wanted: (phrase) => `no "${phrase}"`,
    test(phrase, answer) {
      const { ok, saw } = answer.holds(phrase);
      return { ok: typeof ok === "boolean" ? !ok : ok, saw };
    },
  }),
  answer_matches: kind({
    ...code(
      "A regular expression that the answer matches. Start it with (?i) to ignore case.",
      patternFault,
    ),
    reads: "answer",
    wanted: (pattern) => `a match for ${pattern}`,
    test: (pattern, answer) => answer.matches(pattern),
  }),
  calls: kind({
    schema: callsSchema.describe(
      "Calls of MCP tools or page tools that succeeded, in this order. Others may come between.",
    ),
    reads: "calls",
    wanted: wantedCalls,
    test: testCalls,
  }),
  url_matches: kind({
    ...code("A regular expression that the address of the tab last used matches.", patternFault),
    reads: "tab",
    wanted: (pattern) => `a match for ${pattern}`,
    test: (pattern, tab) => tab.address.matches(pattern),
  }),
  page: kind({
    ...phrases("Each is in the text that a person would see in the tab last used."),
    reads: "tab",
    wanted: (phrase) => `"${phrase}"`,
    test: async (phrase, tab) => (await tab.text()).holds(phrase),
  }),
  page_script: kind({
    ...code("JavaScript that is true in the tab last used. It may use await.", scriptFault),
    reads: "tab",
    wanted: (script) => script,
    test: (script, tab) => tab.run(script),
  }),
  command: kind({
    ...code(
      "Bash that exits 0 in the served copy after the agent, with $PORT and $CHECKS. " +
        "Its last line is what the check saw.",
      () => undefined,
    ),
    reads: "site",
    wanted: (command) => /^# +(.+)\n/.exec(command)?.[1] ?? `exit code 0 from ${command}`,
    test: (command, site) => site.run(command),
  }),
};

function phrases(description: string): Written {
  const faultOf: FaultFinder = (phrase) =>
    hasWords(phrase) ? placeholderFault(phrase) : "has no word or number to look for.";
  return { schema: oneOrMore(faultOf).describe(description), withDates: resolveDates };
}

/** Code takes no dates, since it would need each in the one form that the site uses. */
function code(description: string, faultOf: FaultFinder): Written {
  const schema = oneOrMore((source) => {
    const date = dateIn(source);
    return date
      ? `${date} is not filled in here. Put it in answer or page, which find a date in any form.`
      : faultOf(source);
  });
  return { schema: schema.describe(description) };
}

/** One text or a list of them, read as a list. */
function oneOrMore(faultOf: FaultFinder): z.ZodType<string[]> {
  const error = 'must be text in quotes, or a list of such: ["first", "second"].';
  return z.union([z.string(), z.array(z.string())], { error }).transform((given, context) => {
    const values = [given].flat().map((value) => value.replaceAll("\r\n", "\n").trim());
    const empty = "is empty. Fill it in, or remove it.";
    if (values.length === 0) context.addIssue({ code: "custom", message: empty });
    values.forEach((value, index) => {
      const message = value ? faultOf(value) : empty;
      const path = Array.isArray(given) ? [index] : [];
      if (message) context.addIssue({ code: "custom", path, message });
    });
    return values;
  });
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
