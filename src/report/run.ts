/** The whole report of a run, or of two runs side by side, for a step summary or a comment. */
import type { RunsReport } from "../analysis/across/model.js";
import type { ArmSummary } from "../analysis/compare/arms.js";
import type { Report } from "../analysis/compare/model.js";
import type { Trend } from "../analysis/history/trend.js";
import { plural } from "../util/format.js";
import { armTable } from "./arm-table.js";
import {
  bullets,
  heading,
  linksBlock,
  notice,
  paragraphs,
  section,
  tableBlock,
  type Content,
  type Link,
} from "./document.js";
import { trendContent, trendFindings, worthShowing } from "./history.js";
import { toMarkdown } from "./markdown.js";
import { failureTable, pairTable, settingsTable, splitTable, taskTable } from "./tables.js";
import { TOOL_LEGEND, toolErrorTable, toolNotes, toolTable } from "./tool-use.js";
import { describeComparisons } from "./words/comparison.js";
import { findingList, findingOf, fullLists } from "./words/findings.js";
import { headlineOf } from "./words/headline.js";
import { plain } from "./words/sentence.js";
import * as across from "./across.js";
import * as prose from "./prose.js";

export interface MarkdownOptions {
  /** The most the result may take, in UTF-8. It says what it cut. */
  maxBytes?: number;
  links?: Link[];
  /** Shown from the second run on. */
  trend?: Trend;
}

export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const trend = worthShowing(options.trend);
  const shortfall = prose.shortfall(report);
  const [warnings, diagnosis] = [report.warnings.map(findingOf), report.diagnosis.map(findingOf)];
  const answers = plural(report.settings.length, "answer");
  // One task needs no table of tasks or pairs, and its failures are the news.
  const isOneTask = report.tasks.length === 1;
  const hasCalls = report.arms.some((arm) => arm.tools.length > 0);
  const content = [
    heading(prose.title(report)),
    headlineOf(report),
    comparisons(report),
    shortfall && notice("Incomplete run.", shortfall),
    paragraphs([...prose.caveats(report), prose.byline(report)]),
    linksBlock(options.links),
    isOneTask && failures(report),
    section("Warnings", findingList(warnings)),
    section("Worth a look", findingList(diagnosis)),
    arms(report),
    section("Splits", tableBlock(splitTable(report))),
    !isOneTask && section("Pairs", tableBlock(pairTable(report), { legend: prose.PAIR_LEGEND })),
    !isOneTask && failures(report),
    section("Tools", [report.arms.map(tools), !isOneTask && hasCalls && TOOL_LEGEND]),
    section("Trend", trend && trendContent(trend)),
    !isOneTask && report.totals.notRun < report.totals.trials && tasks(report),
    section("Configurator answers", tableBlock(settingsTable(report), { fold: answers })),
    fullLists([...warnings, ...diagnosis, ...(trend ? trendFindings(trend) : [])]),
  ];
  return toMarkdown(content, options.maxBytes);
}

export function renderRunsMarkdown(report: RunsReport): string {
  const shortfall = prose.shortfall(report);
  const warnings = report.warnings.map(findingOf);
  const differences = bullets(across.setUpChanges(report));
  const changes = tableBlock(across.changeTable(report), { legend: across.CHANGE_LEGEND });
  return toMarkdown([
    heading(prose.title(report)),
    paragraphs([headlineOf(report), prose.byline(report)]),
    shortfall && notice("Incomplete.", shortfall),
    section("What differs in configuration", differences || across.NO_DIFFERENCE),
    section(
      "Tasks that changed outcome",
      changes ? [`${across.changeCounts(report)}.`, changes] : across.NO_CHANGE,
    ),
    section("Comparison", [comparisons(report), paragraphs(prose.caveats(report))]),
    section("Warnings", findingList(warnings)),
    arms(report),
    failures(report),
    tasks(report),
    fullLists(warnings),
  ]);
}

function comparisons(report: Report): Content {
  const worded = report.totals.graded > 0 ? describeComparisons(report) : [];
  return worded.map(({ lead, results }) => [notice(plain(lead)), bullets(results)]);
}

function arms(report: Report): Content {
  return section("Arms", [tableBlock(armTable(report)), paragraphs(prose.armNotes(report))]);
}

function failures(report: Report): Content {
  const listed = tableBlock(failureTable(report), {
    fold: plural(report.failures.length, "trial"),
  });
  return section("Why trials failed", [listed, prose.unlistedFailures(report)]);
}

function tools(arm: ArmSummary): Content {
  if (arm.tools.length + arm.unusedTools.length === 0) return null;
  const [errors, used] = [toolErrorTable(arm), toolTable(arm)];
  const content = [
    tableBlock(errors, {
      fold: plural(errors.rows.length, "cause of failure", "causes of failure"),
    }),
    tableBlock(used, { fold: plural(used.rows.length, "tool") }),
    paragraphs(toolNotes(arm)),
  ];
  return section(arm.name, content, 3);
}

function tasks(report: Report): Content {
  const fold = plural(report.tasks.length, "task");
  return section("Tasks", tableBlock(taskTable(report), { fold, legend: prose.TASK_LEGEND }));
}
