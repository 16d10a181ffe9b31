/** The report for a terminal, a step summary or a comment. */
import { trendParts } from "./history.js";
import type { Trend } from "../../analysis/history/trend.js";
import { trendFindings, worthShowing } from "../history.js";
import { plural } from "../../util/format.js";
import type { ArmSummary } from "../../analysis/compare/arms.js";
import type { Report } from "../../analysis/compare/model.js";
import * as prose from "../prose.js";
import {
  armTable,
  failureTable,
  pairTable,
  settingsTable,
  splitTable,
  taskTable,
  toolTable,
} from "../tables.js";
import { distinctTools, TOOL_LEGEND, toolErrorTable, toolNotes } from "../tool-use.js";
import { findingOf } from "../words/findings.js";
import { headlineOf } from "../words/headline.js";
import { describeComparisons } from "../words/comparison.js";
import { plain } from "../words/sentence.js";
import {
  findingsPart,
  fit,
  foldedTablePart,
  fullLists,
  paragraphs,
  section,
  tablePart,
  type Part,
} from "./parts.js";
import { escapeMarkdown, link, list } from "./text.js";

export interface MarkdownOptions {
  /** The most the result may take, in UTF-8. It says what it cut. */
  maxBytes?: number;
  links?: { title: string; url: string }[];
  /** Shown from the second run on. */
  trend?: Trend;
}

export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const { maxBytes, links = [] } = options;
  const trend = worthShowing(options.trend);
  const shortfall = prose.shortfall(report);
  const [warnings, diagnosis] = [report.warnings.map(findingOf), report.diagnosis.map(findingOf)];
  // One task needs no table of tasks or pairs, and its failures are the news.
  const isOneTask = report.tasks.length === 1;
  const parts = [
    `# ${escapeMarkdown(prose.title(report))}`,
    escapeMarkdown(headlineOf(report)),
    ...verdicts(report),
    shortfall ? `**Incomplete run.** ${escapeMarkdown(shortfall)}` : "",
    paragraphs([...prose.caveats(report), prose.byline(report)]),
    links.map(({ title, url }) => link(title, url)).join(" · "),
    ...(isOneTask ? failures(report) : []),
    ...section("Warnings", [findingsPart(warnings)]),
    ...section("Worth a look", [findingsPart(diagnosis)]),
    ...section("Arms", [tablePart(armTable(report)), paragraphs(prose.armNotes(report))]),
    ...section("Splits", [tablePart(splitTable(report))]),
    ...(isOneTask ? [] : [...pairs(report), ...failures(report)]),
    ...section("Tools", [...report.arms.flatMap(tools), isOneTask ? "" : toolLegend(report)]),
    ...section("Trend", trend ? trendParts(trend) : []),
    ...(!isOneTask && report.totals.notRun < report.totals.trials ? tasks(report) : []),
    ...section("Configurator answers", [
      foldedTablePart(plural(report.settings.length, "answer"), settingsTable(report)),
    ]),
    ...fullLists([...warnings, ...diagnosis, ...(trend ? trendFindings(trend) : [])]),
  ];
  return fit(parts, maxBytes);
}

export function verdicts(report: Report): string[] {
  if (report.totals.graded === 0) return [];
  return describeComparisons(report).map(({ lead, results }) =>
    `**${escapeMarkdown(plain(lead))}**\n\n${list(results)}`.trimEnd(),
  );
}

export function failures(report: Report): Part[] {
  const part = foldedTablePart(plural(report.failures.length, "trial"), failureTable(report));
  return section("Why trials failed", [part, escapeMarkdown(prose.unlistedFailures(report) ?? "")]);
}

function pairs(report: Report): Part[] {
  return explained("Pairs", tablePart(pairTable(report)), prose.PAIR_LEGEND);
}

function tools(arm: ArmSummary): Part[] {
  if (arm.tools.length + arm.unusedTools.length === 0) return [];
  const errors = toolErrorTable(arm);
  return [
    `### ${escapeMarkdown(arm.name)}`,
    foldedTablePart(plural(errors.rows.length, "cause of failure", "causes of failure"), errors),
    foldedTablePart(plural(distinctTools(arm).length, "tool"), toolTable(arm)),
    paragraphs(toolNotes(arm)),
  ];
}

function toolLegend({ arms }: Report): string {
  return arms.some((arm) => arm.tools.length > 0) ? escapeMarkdown(TOOL_LEGEND) : "";
}

export function tasks(report: Report): Part[] {
  const part = foldedTablePart(plural(report.tasks.length, "task"), taskTable(report));
  return explained("Tasks", part, prose.TASK_LEGEND);
}

function explained(heading: string, part: Part, legend: string): Part[] {
  return part === "" ? [] : section(heading, [part, escapeMarkdown(legend)]);
}
