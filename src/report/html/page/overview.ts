/** A run's page: the result first, then what explains it. */
import { plural } from "../../../util/format.js";
import { TASK_LEGEND } from "../../prose.js";
import type { RunData } from "../data.js";
import { armPlots } from "./arm-plots.js";
import { differences } from "./differences.js";
import { element, fold, note, section, table, type Child } from "./dom.js";
import { cases, findings } from "./findings.js";
import { grid } from "./grid.js";
import { trendParts } from "./trend.js";

const LONG_HEADLINE = 200;
const OPEN_FAILURES = 5;
const OPEN_TOOL_ROWS = 40;

export function overview(data: RunData): Child[] {
  const { arms, tasks, trend, warnings, diagnosis } = data;
  return [
    verdict(data),
    differences(data.comparisons),
    warnings.length > 0 && section("Warnings", findings(warnings, "warning")),
    diagnosis.length > 0 && section("Worth a look", findings(diagnosis)),
    data.failures.length > 0 && failures(data),
    arms.length > 0 &&
      section(
        "Arms",
        table(data.armTable, "cards"),
        ...data.armNotes.map(note),
        armPlots(arms, tasks),
      ),
    data.tools.length > 0 && tools(data),
    trend && section("Trend", ...trendParts(trend, false)),
    tasks.length > 0 &&
      section(
        "Tasks",
        note(`${TASK_LEGEND} Open a task to see its arms side by side.`),
        ...data.sizeNotes.map(note),
        grid(
          arms.map((arm) => arm.name),
          tasks,
        ),
      ),
  ];
}

function verdict({ headline, shortfall, verdicts, caveats }: RunData): HTMLElement {
  const pairs = verdicts.map(({ lead, results }) => {
    const items = results.map((result) => element("li", {}, result));
    return items.length > 0
      ? fold(lead, verdicts.length === 1, element("ul", {}, ...items))
      : element("p", {}, lead);
  });
  return element(
    "section",
    { class: "verdict", "aria-label": "Verdict" },
    element(
      "p",
      { class: headline.length > LONG_HEADLINE ? "headline long" : "headline" },
      headline,
    ),
    shortfall &&
      element("p", { class: "shortfall" }, element("b", {}, "Incomplete run. "), shortfall),
    ...pairs,
    element("p", {}, caveats.join(" ")),
  );
}

function failures({ failures: all, unlistedFailures }: RunData): HTMLElement {
  const rest = all.slice(OPEN_FAILURES);
  return section(
    "Why trials failed",
    element(
      "div",
      { class: "findings reasons" },
      cases(all.slice(0, OPEN_FAILURES)),
      rest.length > 0 && fold(`${rest.length} more`, false, cases(rest)),
    ),
    unlistedFailures && note(unlistedFailures),
  );
}

function tools(data: RunData): HTMLElement {
  const rows = data.tools.flatMap((arm) => arm.table.rows).length;
  const tables = data.tools.map(({ arm, table: own }) =>
    fold(`${arm}: ${plural(own.rows.length, "tool")}`, rows <= OPEN_TOOL_ROWS, table(own)),
  );
  return section("Tools", element("div", { class: "tools" }, ...tables));
}
