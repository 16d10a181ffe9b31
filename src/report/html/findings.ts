/** Findings, with each case tied to the task and attempt that it names. */
import type { Finding } from "../../analysis/compare/finding.js";
import type { Fact } from "../../analysis/compare/facts.js";
import { findingOf } from "../words/findings.js";
import type { Case, FindingView } from "./data.js";

const MAX_CASES = 200;
/** After a task's id: ` (arm, attempt 2)`, `, attempt 2` or `: arm (attempts 2, 3)`. */
const ATTEMPT = /^(?: \(.*?, |, |: [^:]*? \()attempts? (\d+)/;

/** `tasks` are those that the page can open. */
export function findingViews(findings: Finding[], tasks: ReadonlySet<string>): FindingView[] {
  return findings.map(({ text, items }) => {
    const more = items.length - MAX_CASES;
    const cases = items.slice(0, MAX_CASES).map((item) => caseOf(item, tasks));
    return {
      text,
      cases: more > 0 ? [...cases, { text: `and ${more} more, in the JSON output` }] : cases,
    };
  });
}

export function factViews(facts: Fact[], tasks: ReadonlySet<string>): FindingView[] {
  return findingViews(facts.map(findingOf), tasks);
}

function caseOf(text: string, tasks: ReadonlySet<string>): Case {
  const task = [...text.matchAll(/: | \(|, |$/g)]
    .map(({ index }) => text.slice(0, index))
    .findLast((start) => tasks.has(start));
  if (task === undefined) return { text };
  const attempt = ATTEMPT.exec(text.slice(task.length))?.[1];
  return { text, task, ...(attempt && { attempt: Number(attempt) }) };
}
