/** The tracking issue's text, and its comments. */
import type { HistoryFact } from "../analysis/history/facts.js";
import type { Trend } from "../analysis/history/trend.js";
import { flagFinding, trendContent, trendFindings } from "./history.js";
import { escapeMarkdown, link, toMarkdown } from "./markdown.js";
import { findingList, fullLists } from "./words/findings.js";

/** GitHub refuses more than 65,536 characters. The rest is room for the hidden marks. */
const MAX_BYTES = 50_000;

const HOW_IT_ENDS =
  "This issue closes when the results recover. Close it yourself to accept them as the new level.";

function lastRun({ runs }: Trend): string {
  const last = runs.at(-1);
  const name = `run ${last?.runId}`;
  return last?.url ? link(name, last.url) : escapeMarkdown(name);
}

export function issueTitle({ benchmark }: Trend): string {
  return `Benchmark ${benchmark} needs a look`;
}

export function issueBody(trend: Trend): string {
  return [
    trend.flags.length > 0 ? HOW_IT_ENDS : "Nothing is flagged.",
    `Rewritten after each run; last after ${lastRun(trend)}.`,
    toMarkdown([trendContent(trend), fullLists(trendFindings(trend))], MAX_BYTES),
  ].join("\n\n");
}

/** `notify` has checked handles, which are the only mentions that the comment can hold. */
export function findingsComment(trend: Trend, facts: HistoryFact[], notify: string[]): string {
  const findings = facts.map(flagFinding);
  const body = toMarkdown([findingList(findings), HOW_IT_ENDS, fullLists(findings)], MAX_BYTES);
  return `${[...notify, `New in ${lastRun(trend)}:`].join(" ")}\n\n${body}`;
}

export function recoveryComment(trend: Trend): string {
  return `Nothing is flagged after ${lastRun(trend)}.`;
}
