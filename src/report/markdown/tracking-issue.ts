/** The tracking issue's text, and its comments. */
import type { HistoryFact } from "../../analysis/history/facts.js";
import type { Trend } from "../../analysis/history/trend.js";
import { flagFinding, trendFindings } from "../history.js";
import { trendParts } from "./history.js";
import { findingsPart, fit, fullLists } from "./parts.js";
import { escapeMarkdown, link } from "./text.js";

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
  const parts = [
    trend.flags.length > 0 ? HOW_IT_ENDS : "Nothing is flagged.",
    `Rewritten after each run; last after ${lastRun(trend)}.`,
    ...trendParts(trend),
    ...fullLists(trendFindings(trend)),
  ];
  return fit(parts, MAX_BYTES);
}

/** `notify` has checked handles, which are the only mentions that the comment can hold. */
export function findingsComment(trend: Trend, facts: HistoryFact[], notify: string[]): string {
  const findings = facts.map(flagFinding);
  const parts = [
    [...notify, `New in ${lastRun(trend)}:`].join(" "),
    findingsPart(findings),
    HOW_IT_ENDS,
    ...fullLists(findings),
  ];
  return fit(parts, MAX_BYTES);
}

export function recoveryComment(trend: Trend): string {
  return `Nothing is flagged after ${lastRun(trend)}.`;
}
