/** The window of the task that the address names, with the arms side by side. */
import type { RunData, TaskRow, TrialView } from "../data.js";
import { go, link, onView, toTask, type View } from "./address.js";
import { ACROSS, chosenGroup, trialGroups, type TrialGroup } from "./attempts.js";
import { button, dismiss, element, embedded, fold, menu, modal, note, SIGNS } from "./dom.js";
import type { Child } from "./dom.js";
import { listed } from "./filters.js";
import { column, OUTCOME_NAMES, reason } from "./trial.js";
import { showPicture } from "./viewer.js";

interface TaskWindow {
  id: string;
  dialog: HTMLDialogElement;
  /** Gives the trials that are shown. */
  show(view: View): TrialView[];
}

const close = (): void => go(toTask());

export function followTasks({ title, tasks }: RunData): void {
  let open: TaskWindow | undefined;
  onView((view) => {
    if (open?.id !== view.task) {
      const control = open && document.activeElement?.getAttribute("rel");
      showPicture([], view);
      dismiss(open?.dialog);
      open = view.task ? openTask(tasks, view.task, view) : undefined;
      // Enter then goes on from task to task.
      if (control) open?.dialog.querySelector<HTMLElement>(`a[rel="${control}"]`)?.focus();
    }
    showPicture(open?.show(view) ?? [], view);
    document.title = open ? `${open.id} · ${title}` : title;
  });
}

function openTask(tasks: TaskRow[], id: string, view: View): TaskWindow {
  const index = tasks.findIndex((task) => task.id === id);
  const task = tasks[index];
  const content = task ? taskContent(task, embedded<TrialView[]>(`task-${index}`)) : noSuchTask();
  const dialog = modal("task", id, close);
  dialog.append(
    element(
      "header",
      {},
      element("h2", {}, id),
      ...neighbours(listed(tasks, view), id),
      button("plain", close, "Close"),
    ),
    // It takes the focus, so that the arrow keys scroll.
    element("div", { class: "body", tabindex: "-1", autofocus: "" }, ...content.parts),
  );
  dialog.showModal();
  return { id, dialog, show: content.show };
}

function neighbours(tasks: TaskRow[], id: string): Child[] {
  const at = tasks.findIndex((task) => task.id === id);
  const step = (task: TaskRow | undefined, rel: string, label: string, sign: string): Child =>
    task && link(toTask(task.id), { class: "plain", rel, "aria-label": label, title: label }, sign);
  if (at < 0) return [];
  return [
    step(tasks[at - 1], "prev", "Previous task", "←"),
    step(tasks[at + 1], "next", "Next task", "→"),
  ];
}

type Content = Pick<TaskWindow, "show"> & { parts: Child[] };

function noSuchTask(): Content {
  return { parts: [element("p", {}, "This report has no task of that name.")], show: () => [] };
}

function taskContent(task: TaskRow, trials: TrialView[]): Content {
  const all = trialGroups(task, trials);
  const [attemptMenu, attempt] = menu("Attempt", all.map(choice), (name) => go({ attempt: name }));
  const chips = element("nav", { class: "chips", "aria-label": "Arms shown" });
  const stage = element("div");
  let drawn: { group?: TrialGroup; arm?: string; lacking?: string } = {};
  const show = (view: View): TrialView[] => {
    const group = chosenGroup(task, all, view);
    if (!group) return [];
    const only = group.trials.find((trial) => trial.arm === view.arm);
    const shown = only ? [only] : group.trials;
    const lacking = view.attempt === group.name ? undefined : view.attempt;
    if (group === drawn.group && only?.arm === drawn.arm && lacking === drawn.lacking) return shown;
    if (group !== drawn.group) chips.replaceChildren(...armChips(group));
    drawn = { group, arm: only?.arm, lacking };
    attempt.value = group.name;
    const current = only ? group.trials.indexOf(only) + 1 : 0;
    [...chips.children].forEach((chip, at) => (chip.ariaCurrent = String(at === current)));
    stage.replaceChildren(
      ...(lacking ? [note(`This task has no attempt ${lacking}.`)] : []),
      ...sideBySide(shown, group),
    );
    return shown;
  };
  const controls = [all.length > 1 && attemptMenu, task.arms.length > 1 && chips];
  const about = element(
    "div",
    { class: "about" },
    goal(trials),
    element("div", { class: "filters" }, ...controls),
  );
  return { parts: [about, stage], show };
}

/** Every arm's outcome at a glance. Each leads to that arm alone, at the window's full width. */
function armChips({ trials }: TrialGroup): HTMLElement[] {
  const chips = trials.map(({ arm, outcome }) =>
    link(
      { arm },
      { class: "plain", "aria-label": `${arm}: ${OUTCOME_NAMES[outcome]}` },
      element("b", { class: outcome }, `${SIGNS[outcome]} `),
      arm,
    ),
  );
  return [link({ arm: "" }, { class: "plain" }, "All arms"), ...chips];
}

function choice({ name, trials }: TrialGroup): [string, string] {
  const outcomes = trials.map(
    ({ outcome, timedOut }) =>
      `${SIGNS[outcome]} ${timedOut ? "Timed out" : OUTCOME_NAMES[outcome]}`,
  );
  return [name, `${name === ACROSS ? "Across attempts" : name}: ${outcomes.join(", ")}`];
}

function goal(trials: TrialView[]): HTMLElement {
  const { goal: text, facts } = trials.find((trial) => trial.goal) ?? {};
  const [first, ...rest] = text?.trim().split(/\n\s*\n/) ?? [];
  return element(
    "div",
    {},
    first && element("p", { class: "goal" }, first),
    rest.length > 0 && fold("The rest of the task", false, element("pre", {}, rest.join("\n\n"))),
    facts && note(`The answer must hold: ${facts}`),
  );
}

function sideBySide(trials: TrialView[], group: TrialGroup): HTMLElement[] {
  const longest = trials
    .flatMap((trial) => trial.timeline)
    .reduce((end, span) => Math.max(end, span.to), 1);
  const name = ({ arm, attempt }: TrialView): string =>
    group.name === ACROSS ? `${arm}, attempt ${attempt}` : arm;
  const failed = trials.filter((trial) => trial.outcome !== "success");
  return [
    element("div", { class: "why" }, ...failed.map((trial) => reason(trial, name(trial)))),
    element(
      "div",
      { class: "columns" },
      ...trials.map((trial) => column(trial, name(trial), longest)),
    ),
  ];
}
