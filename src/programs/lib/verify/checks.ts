/** Evaluates a task's `expect`. What cannot be evaluated throws, and is never a failed check. */
import type { CheckResult } from "../../../formats/checks.js";
import { needsTab } from "../../../tasks/checks/files.js";
import { matches } from "../../../tasks/checks/patterns.js";
import { holdsPhrase } from "../../../tasks/checks/phrases.js";
import type { Expect } from "../../../tasks/checks/schema.js";
import type { Claim } from "./claim.js";
import { lastMessage } from "./last-message.js";
import { type Tab, withLastTab } from "./last-tab.js";

/** Far more than a record keeps, so that a secret is whole when it is looked for and masked. */
const SAW_CHARACTERS = 10_000;

export async function runChecks(expect: Expect, claim: Claim | undefined): Promise<CheckResult[]> {
  const results = expect.answer || expect.answer_matches ? answerChecks(expect, claim) : [];
  if (needsTab(expect)) results.push(...(await withLastTab((tab) => tabChecks(expect, tab))));
  if (claim && claim.outcome !== "success") {
    const saw = `the agent report ${claim.outcome}`;
    results.push({ check: "outcome", ok: false, wanted: "no report of failure", saw });
  }
  return results;
}

function answerChecks(expect: Expect, claim: Claim | undefined): CheckResult[] {
  const answer = claim?.evidence ?? lastMessage();
  const saw = quoted(answer) || "no answer";
  return [
    ...phraseChecks("answer", expect, answer, saw),
    ...patternChecks("answer_matches", expect, answer, saw),
  ];
}

async function tabChecks(expect: Expect, tab: Tab | undefined): Promise<CheckResult[]> {
  const noTab = "no open tab";
  const text = expect.page && (await tab?.text());
  const results = [
    ...patternChecks("url_matches", expect, tab?.url, tab?.url ?? noTab),
    ...phraseChecks("page", expect, text, tab ? quoted(text ?? "") || "an empty page" : noTab),
  ];
  for (const script of expect.page_script ?? []) {
    const { ok, saw } = (await tab?.test(script)) ?? { ok: false, saw: noTab };
    results.push({ check: "page_script", ok, wanted: script, saw: excerpt(saw) });
  }
  return results;
}

function phraseChecks(
  check: "answer" | "page",
  expect: Expect,
  text: string | undefined,
  saw: string,
): CheckResult[] {
  return (expect[check] ?? []).map((phrase) => {
    return { check, ok: holdsPhrase(text ?? "", phrase), wanted: `"${phrase}"`, saw };
  });
}

function patternChecks(
  check: "answer_matches" | "url_matches",
  expect: Expect,
  text: string | undefined,
  saw: string,
): CheckResult[] {
  return (expect[check] ?? []).map((source) => {
    const ok = Boolean(text && matches(text, source));
    return { check, ok, wanted: `a match for ${source}`, saw };
  });
}

function quoted(text: string): string {
  return text.trim() && `"${excerpt(text)}"`;
}

function excerpt(text: string): string {
  return text.trim().slice(0, SAW_CHARACTERS);
}
