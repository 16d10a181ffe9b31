/** The HTML report's script: lays out the data that the file carries. */
import type { Finding } from "../../../analysis/compare/finding.js";
import { splitVerdict } from "../../prose.js";
import type { TaskSummary } from "../../../analysis/compare/tasks.js";
import type { PageData, TrialView } from "../data.js";
import { armPlots } from "./arm-plots.js";
import { differences } from "./differences.js";
import { button, element, embedded, note, section, table, type Child } from "./dom.js";
import { grid } from "./grid.js";
import { openTask } from "./task.js";
import { trendPlots } from "./trend.js";

const data = embedded<PageData>("report");
const tasksById = new Map(data.tasks.map((task) => [task.id, task]));

function open(task: TaskSummary): void {
  openTask(task, embedded<TrialView[]>(`task-${data.tasks.indexOf(task)}`));
}

function switchTheme(): void {
  const { style } = document.documentElement;
  const dark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
}

function header(): HTMLElement {
  return element(
    "header",
    {},
    element(
      "div",
      {},
      element("h1", {}, data.title),
      data.description && element("p", {}, data.description),
      note(data.byline),
    ),
    button("plain", switchTheme, "Light or dark"),
  );
}

function verdict(text: string): HTMLElement {
  const { lead, results } = splitVerdict(text);
  const items = results.map((result) => element("li", {}, result));
  return element("div", { class: "verdict" }, element("p", {}, lead), element("ul", {}, ...items));
}

/** A case that begins with a task's id opens that task. */
function findingCase(item: string): HTMLElement {
  const task = tasksById.get(item.split(/: | \(|, /, 1)[0] ?? "");
  if (!task) return element("li", {}, item);
  return element(
    "li",
    {},
    button("link", () => open(task), task.id),
    item.slice(task.id.length),
  );
}

const OPEN_CASES = 3;

function findings(all: Finding[], className: string): Child {
  const shown = all.map(({ text, items }) =>
    items.length === 0
      ? element("p", {}, text)
      : element(
          "details",
          items.length <= OPEN_CASES ? { open: "" } : {},
          element("summary", {}, text),
          element("ul", {}, ...items.map(findingCase)),
        ),
  );
  return all.length > 0 && element("div", { class: `findings ${className}` }, ...shown);
}

function sections(): Child[] {
  const { arms, tasks, comparisons, trend, warnings, diagnosis } = data;
  const paired = comparisons.some((pair) => pair.pairedTasks > 0);
  const graded = arms.some((arm) => arm.graded > 0);
  const names = arms.map((arm) => arm.name);
  return [
    data.shortfall &&
      element(
        "p",
        { class: "findings warning" },
        element("b", {}, "Incomplete run. "),
        data.shortfall,
      ),
    element(
      "section",
      { "aria-label": "Verdict" },
      ...data.verdicts.map(verdict),
      ...data.caveats.map((text) => element("p", { class: "caveat" }, text)),
    ),
    paired && differences(comparisons),
    paired &&
      note("Bars are 95% intervals. Right of the dashed line, the first arm named did better."),
    warnings.length > 0 && section("Warnings", findings(warnings, "warning")),
    diagnosis.length > 0 && section("Worth a look", findings(diagnosis, "")),
    arms.length > 0 &&
      section(
        "Arms",
        table(data.armTable),
        ...data.armNotes.map(note),
        graded && armPlots(arms, tasks),
      ),
    trend && section("Trend", findings(trend.findings, "warning"), ...trendPlots(trend)),
    tasks.length > 0 &&
      section(
        "Tasks",
        note("Open a task to see its arms side by side."),
        ...data.sizeNotes.map(note),
        grid(names, tasks, open),
      ),
  ];
}

document.title = data.title;
document.body.prepend(element("main", {}, header(), ...sections()));
