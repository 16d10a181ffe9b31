/** The task-by-arm grid and its filters. */
import { outOf, plural, seconds } from "../../../util/format.js";
import type { TaskRow } from "../data.js";
import { currentView, go, link, onView, toTask } from "./address.js";
import { badge, element, menu, note, row, tableOf } from "./dom.js";
import { listed, OUTCOMES } from "./filters.js";

const DISAGREEMENT =
  "Arms disagree on a task when their rates of success, over graded trials, lie half or more " +
  "apart: 3/3 against 1/3, but not against 2/3.";
/** A phone's row holds this many arms, and the rest go on further lines. */
const ARMS_ACROSS = 3;

export function grid(arms: string[], tasks: TaskRow[]): HTMLElement {
  const count = element("output", { class: "note" });
  const body = element("tbody");
  const sites = [...new Set(tasks.flatMap((task) => task.site ?? []))].sort();
  const rows = new Map(tasks.map((task) => [task, taskRow(task, sites.length > 1)]));
  const whole = element(
    "div",
    { class: "grid", style: `--across: ${Math.min(arms.length, ARMS_ACROSS)}` },
    arms.length > 1 && note(DISAGREEMENT),
    element("div", { class: "filters" }, ...filters(sites, arms.length > 1), count),
    tableOf(["Task", ...arms], body),
  );
  let shown: TaskRow[] | undefined;
  onView((view) => {
    const kept = listed(tasks, view);
    // Rows that are put back lose the focus, which a closing task returns to its link.
    if (shown?.length === kept.length && shown.every((task, at) => task === kept[at])) return;
    shown = kept;
    if (kept.length < tasks.length) whole.classList.add("filtered");
    body.replaceChildren(...kept.map((task) => rows.get(task)!));
    count.textContent = `${kept.length} of ${plural(tasks.length, "task")}`;
  });
  return whole;
}

function filters(sites: string[], severalArms: boolean): (HTMLElement | false)[] {
  const search = element("input", { type: "search", autocomplete: "off" });
  // Back undoes a search at once, not letter by letter.
  search.addEventListener("input", () =>
    go({ q: search.value }, Boolean(search.value && currentView().q)),
  );
  const [siteMenu, site] = menu(
    "Site",
    [["", "All"], ...sites.map((name): [string, string] => [name, name])],
    (value) => go({ site: value }),
  );
  const [outcomeMenu, outcome] = menu(
    "Outcome",
    [["", "Any"], ...[...OUTCOMES].map(([name, { title }]): [string, string] => [name, title])],
    (value) => go({ outcome: value }),
  );
  const disagree = element("input", { type: "checkbox", autocomplete: "off" });
  disagree.addEventListener("input", () => go({ disagree: disagree.checked ? "1" : "" }));
  onView((view) => {
    search.value = view.q ?? "";
    site.value = view.site ?? "";
    outcome.value = OUTCOMES.has(view.outcome ?? "") ? view.outcome! : "";
    disagree.checked = Boolean(view.disagree);
  });
  return [
    element("label", {}, "Task", search),
    sites.length > 1 && siteMenu,
    outcomeMenu,
    severalArms && element("label", {}, disagree, "Arms disagree"),
  ];
}

function taskRow(task: TaskRow, withSite: boolean): HTMLElement {
  const name = link(toTask(task.id), {}, task.id);
  const about = [withSite && task.site, task.disagreement && "arms disagree"]
    .filter(Boolean)
    .join(" · ");
  return row([element("div", {}, name, element("small", {}, about)), ...task.arms.map(cell)]);
}

function cell(arm: TaskRow["arms"][number]): HTMLElement {
  const noCredit = arm.success + arm.partial === 0;
  const kind = arm.success === arm.graded ? "success" : noCredit ? "failure" : "mixed";
  const figures = [
    arm.partial > 0 && `mean score ${arm.meanScore?.toFixed(2)}`,
    arm.medianAgentSeconds !== null && seconds(arm.medianAgentSeconds),
    arm.medianCalls !== null && plural(arm.medianCalls, "call"),
  ];
  return element(
    "div",
    { class: "badges" },
    arm.graded > 0 && badge(kind, outOf(arm.success, arm.graded)),
    arm.timedOut > 0 && badge("timeout", `${arm.timedOut} timed out`),
    arm.infra > 0 && badge("infra", `${arm.infra} infra`),
    arm.ungraded > 0 && badge("ungraded", `${arm.ungraded} ungraded`),
    arm.notRun > 0 && badge("not_run", `${arm.notRun} not run`),
    element("small", {}, figures.filter(Boolean).join(" · ")),
  );
}
