/** A run in a few lines of plain text: the result, the failures, and what to do next. */
import type { Fact } from "../analysis/compare/facts.js";
import type { Report } from "../analysis/compare/model.js";
import { sum } from "../stats/summary.js";
import { pairName, plural } from "../util/format.js";
import { groupBy } from "../util/group.js";
import { columns } from "../util/text.js";
import { toConsole } from "./console.js";
import {
  bullets,
  firstFew,
  paragraphs,
  section,
  tableBlock,
  type Item,
  type Link,
} from "./document.js";
import { caveats, shortfall } from "./prose.js";
import { resultTable, splitTable } from "./tables.js";
import { describeAdvice, MOST_ATTEMPTS_ADVISED } from "./words/comparison.js";
import { findingOf } from "./words/findings.js";
import { headlineOf } from "./words/headline.js";

const CASES_SHOWN = 3;
const FAILURES_SHOWN = 8;
const PAIRS_SHOWN = 3;

/** The list of failures already tells these. */
const TOLD_BY_FAILURES: Fact["kind"][] = ["disagreement", "timeout"];

export interface SummaryOptions {
  /** What commands call the run. */
  run: string;
  /** A resume has something to do. */
  unfinished: boolean;
  links: Link[];
}

export function summaryText(report: Report, options: SummaryOptions): string {
  const lacking = shortfall(report);
  const diagnosis = report.diagnosis.filter(({ kind }) => !TOLD_BY_FAILURES.includes(kind));
  const tables = report.totals.graded > 0 ? [resultTable(report), splitTable(report)] : [];
  return toConsole([
    paragraphs([headlineOf(report), ...(lacking ? [`Incomplete run: ${lacking}`] : [])]),
    tables.map((table) => tableBlock(table)),
    paragraphs(caveats(report)),
    section("Worth a look", bullets(diagnosis.map(itemOf))),
    section("Failures", bullets(failureLines(report))),
    section("Warnings", bullets(report.warnings.map(itemOf))),
    section("Next", paragraphs([...adviceLines(report), ...columns(commands(report, options))])),
  ]);
}

function itemOf(fact: Fact): Item {
  const { text, items } = findingOf(fact);
  // The cases of false claims are among the failures.
  return { text, items: fact.kind === "overclaimed" ? [] : firstFew(items, CASES_SHOWN) };
}

/** A line for each task and arm, with the reason of its first failed trial. */
function failureLines({ failures, arms, tasks }: Report): string[] {
  const groups = [...groupBy(failures, ({ arm, task }) => `${arm} ${task}`).values()];
  let left = sum(arms.map((arm) => arm.graded - arm.success));
  const lines = groups.slice(0, FAILURES_SHOWN).map((same) => {
    const { arm, task, reason } = same[0]!;
    const own = tasks.find(({ id }) => id === task)!.arms.find(({ name }) => name === arm)!;
    const failed = own.graded - own.success;
    left -= failed;
    const share = own.graded > 1 ? `, ${failed} of ${own.graded} attempts` : "";
    return `${task} (${arm}${share}): ${reason}`;
  });
  return left > 0 ? [...lines, `and ${plural(left, "more failed trial")}`] : lines;
}

function adviceLines({ comparisons }: Report): string[] {
  const advised = comparisons.filter(({ advice }) => advice !== null);
  const alike = [...groupBy(advised, ({ advice }) => describeAdvice(advice!))];
  return alike
    .slice(0, PAIRS_SHOWN)
    .map(([text, pairs]) =>
      pairs.length === comparisons.length ? text : `${pairs.map(pairName).join(", ")}: ${text}`,
    );
}

function commands(report: Report, { run, unfinished, links }: SummaryOptions): string[][] {
  const [failure] = report.failures;
  const wanted = report.comparisons
    .flatMap(({ advice }) => (advice?.kind === "more_attempts" ? advice.attempts : []))
    .filter((count) => count <= MOST_ATTEMPTS_ADVISED && count > (report.run?.attempts ?? 0));
  return [
    unfinished && ["To finish the run:", `bench run --resume ${run}`],
    failure !== undefined && [
      "To see a failure:",
      `bench show ${run} ${failure.task} --arm ${failure.arm}`,
    ],
    !unfinished &&
      wanted.length > 0 && [
        "To add attempts:",
        `bench run --resume ${run} --attempts ${Math.max(...wanted)}`,
      ],
    ["The whole report:", `bench report ${run}`],
    ...links.map(({ title, url }) => [`${title}:`, url]),
  ].filter((row) => row !== false);
}
