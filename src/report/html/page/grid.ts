/** The task-by-arm grid and its filters. */
import { outOf, plural, seconds } from "../../../util/format.js";
import type { Tally } from "../../../analysis/compare/tally.js";
import type { TaskSummary } from "../../../analysis/compare/tasks.js";
import { badge, button, element, menu, row, tableOf } from "./dom.js";

type Test = (task: TaskSummary) => boolean;
const anyArm =
  (test: (arm: Tally) => boolean): Test =>
  (task) =>
    task.arms.some(test);

const OUTCOMES: [string, Test][] = [
  ["Any", () => true],
  ["All succeeded", (task) => task.arms.every((arm) => arm.success === arm.trials)],
  ["Some failed", anyArm((arm) => arm.success < arm.graded)],
  ["Every arm failed", (task) => task.allFailed],
  ["Infra error", anyArm((arm) => arm.infra > 0)],
  ["Ungraded", anyArm((arm) => arm.ungraded > 0)],
  ["Not run", anyArm((arm) => arm.notRun > 0)],
];

export function grid(
  arms: string[],
  tasks: TaskSummary[],
  open: (task: TaskSummary) => void,
): HTMLElement {
  const sites = [...new Set(tasks.flatMap((task) => task.site ?? []))].sort();
  const search = element("input", { type: "search" });
  const [siteMenu, site] = menu("Site", ["All", ...sites]);
  const [outcomeMenu, outcome] = menu(
    "Outcome",
    OUTCOMES.map(([name]) => name),
  );
  const disagree = element("input", { type: "checkbox" });
  const count = element("output", { class: "note" });
  const filters = element(
    "div",
    { class: "filters" },
    element("label", {}, "Task", search),
    sites.length > 1 && siteMenu,
    outcomeMenu,
    arms.length > 1 && element("label", {}, disagree, "Arms disagree"),
    count,
  );
  const matches: Test = (task) =>
    task.id.toLowerCase().includes(search.value.trim().toLowerCase()) &&
    (site.selectedIndex === 0 || task.site === sites[site.selectedIndex - 1]) &&
    (OUTCOMES[outcome.selectedIndex]?.[1](task) ?? true) &&
    (!disagree.checked || task.disagreement);
  const rows = tasks.map((task) => ({ task, shown: taskRow(task, open) }));
  const body = element("tbody");
  const refresh = (): void => {
    const kept = rows.filter(({ task }) => matches(task));
    body.replaceChildren(...kept.map(({ shown }) => shown));
    count.textContent = `${kept.length} of ${plural(tasks.length, "task")}`;
  };
  filters.addEventListener("input", refresh);
  refresh();
  return element("div", { class: "grid" }, filters, tableOf(["Task", ...arms], body));
}

function taskRow(task: TaskSummary, open: (task: TaskSummary) => void): HTMLElement {
  const name = button("link", () => open(task), task.id);
  const about = [task.site, task.disagreement && "arms disagree"].filter(Boolean).join(" · ");
  return row([element("div", {}, name, element("small", {}, about)), ...task.arms.map(cell)]);
}

function cell(arm: Tally): HTMLElement {
  const kind = arm.success === arm.graded ? "success" : arm.success === 0 ? "failure" : "mixed";
  const figures = [
    arm.medianAgentSeconds !== null && seconds(arm.medianAgentSeconds),
    arm.medianCalls !== null && plural(arm.medianCalls, "call"),
  ];
  return element(
    "div",
    {},
    arm.graded > 0 && badge(kind, outOf(arm.success, arm.graded)),
    arm.infra > 0 && badge("infra", `${arm.infra} infra`),
    arm.ungraded > 0 && badge("ungraded", `${arm.ungraded} ungraded`),
    arm.notRun > 0 && badge("not_run", `${arm.notRun} not run`),
    element("small", {}, figures.filter(Boolean).join(" · ")),
  );
}
