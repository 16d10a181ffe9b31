/** Two runs side by side, for a terminal or a comment. */
import type { RunsReport } from "../../analysis/across/model.js";
import * as across from "../across.js";
import * as prose from "../prose.js";
import { armTable } from "../tables.js";
import { findingOf } from "../words/findings.js";
import { headlineOf } from "../words/headline.js";
import { failures, tasks, verdicts } from "./index.js";
import { findingsPart, fit, fullLists, paragraphs, section, tablePart } from "./parts.js";
import { escapeMarkdown, list } from "./text.js";

export function renderRunsMarkdown(report: RunsReport): string {
  const shortfall = prose.shortfall(report);
  const changes = across.setUpChanges(report);
  const warnings = report.warnings.map(findingOf);
  return fit([
    `# ${escapeMarkdown(prose.title(report))}`,
    paragraphs([headlineOf(report), prose.byline(report)]),
    shortfall ? `**Incomplete.** ${escapeMarkdown(shortfall)}` : "",
    ...section("What differs in configuration", [list(changes) || across.NO_DIFFERENCE]),
    ...section(
      "Tasks that changed outcome",
      report.changedTasks.length === 0
        ? [across.NO_CHANGE]
        : [
            `${across.changeCounts(report)}.`,
            tablePart(across.changeTable(report)),
            across.CHANGE_LEGEND,
          ],
    ),
    ...section("Comparison", [...verdicts(report), paragraphs(prose.caveats(report))]),
    ...section("Warnings", [findingsPart(warnings)]),
    ...section("Arms", [tablePart(armTable(report)), paragraphs(prose.armNotes(report))]),
    ...failures(report),
    ...tasks(report),
    ...fullLists(warnings),
  ]);
}
