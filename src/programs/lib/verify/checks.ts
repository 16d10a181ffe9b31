/** Evaluates a task's `expect`. What cannot be evaluated is never a failed check. */
import { setTimeout as sleep } from "node:timers/promises";
import type { CheckResult } from "../../../formats/checks.js";
import type { Expectation } from "../../../tasks/checks/files.js";
import type { Outcome, Subjects } from "../../../tasks/checks/kinds.js";
import { checksOn, type Expect } from "../../../tasks/checks/schema.js";
import { madeCalls } from "./calls.js";
import { runCommand } from "./command.js";
import { type Tabs, withTabs } from "./tabs.js";
import { answerText, excerpt } from "./texts.js";
import { Unclear } from "./verifier.js";

/** A page may still be working on the last click. It gets this long, or longer if the click is new. */
const WAIT_MS = 4000;
const WAIT_AFTER_USE_MS = 10_000;
const PAUSE_MS = 400;

type Result = Outcome & Pick<CheckResult, "check" | "wanted">;

const fails = ({ ok }: Result): boolean => ok === false;
const holds = ({ ok }: Result): boolean => ok === true;

/** `others` are results that the caller has found. Throws `Unclear` if a doubt decides the score. */
export async function runChecks(
  expectation: Expectation,
  answer: () => string,
  others: CheckResult[],
): Promise<CheckResult[]> {
  const { expect } = expectation;
  const needs = (subject: keyof Subjects): boolean => checksOn(subject, expect).length > 0;
  const run: { [Subject in keyof Subjects]: (isLost: boolean) => Promise<Result[]> } = {
    answer: () => resultsOn("answer", expect, answerText(answer(), expectation)),
    calls: async () => resultsOn("calls", expect, await madeCalls()),
    tab: (isLost) => withTabs((tabs) => tabResults(expect, tabs, isLost)),
    site: () => resultsOn("site", expect, { run: runCommand }),
  };
  const results: Result[] = [];
  for (const subject of (Object.keys(run) as (keyof Subjects)[]).filter(needs)) {
    results.push(...(await run[subject]([...results, ...others].some(fails))));
  }
  results.push(...others);
  // One check that fails settles the score, whatever the unclear ones would have said.
  return results.flatMap(({ check, ok, wanted, saw, threw }) => {
    if (typeof ok === "boolean") return { check, ok, wanted, saw: excerpt(saw), threw };
    if (results.some(fails)) return [];
    throw new Unclear(`It is unclear whether the check ${check} holds. ${ok.unclear}`);
  });
}

async function resultsOn<Subject extends keyof Subjects>(
  name: Subject,
  expect: Expect,
  subject: Subjects[Subject],
): Promise<Result[]> {
  const results: Result[] = [];
  for (const { name: check, kind, value } of checksOn(name, expect)) {
    results.push({ check, wanted: kind.wanted(value), ...(await kind.test(value, subject)) });
  }
  return results;
}

/** With `isLost` the score is 0 already, and nothing is worth waiting for. */
async function tabResults(expect: Expect, tabs: Tabs, isLost: boolean): Promise<Result[]> {
  const deadline = Math.max(Date.now() + WAIT_MS, tabs.usedAt + WAIT_AFTER_USE_MS);
  const look = async (): Promise<Result[]> => resultsOn("tab", expect, await tabs.last());
  let results = await look();
  while (!isLost && tabs.isOpen && results.some(fails) && Date.now() < deadline) {
    await sleep(PAUSE_MS);
    results = await look();
  }
  if (isLost || !results.some(fails)) return results;
  for (const { open, why } of tabs.others) {
    if ((await resultsOn("tab", expect, await open())).some(fails)) continue;
    const unclear = `It fails in the tab that the agent used last, but not in ${why}.`;
    return results.map((result) => (holds(result) ? result : { ...result, ok: { unclear } }));
  }
  return results;
}
