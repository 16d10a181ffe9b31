/** One task, with the arms side by side. */
import { barX } from "@observablehq/plot";
import { plural, seconds } from "../../../util/format.js";
import type { TaskSummary } from "../../../analysis/compare/tasks.js";
import {
  LANES,
  type Passage,
  type Span,
  type Step,
  type StepList,
  type TrialView,
} from "../data.js";
import { badge, button, element, menu, note } from "./dom.js";
import { chart } from "./figure.js";

const OUTCOMES = {
  success: "Succeeded",
  failure: "Failed",
  infra: "Infra error",
  ungraded: "Ungraded",
  not_run: "Not run",
};

export function openTask(task: TaskSummary, trials: TrialView[]): void {
  const attempts = [...new Set(trials.map((trial) => trial.attempt))];
  const ofAttempt = (attempt?: number): TrialView[] =>
    trials.filter((trial) => trial.attempt === attempt);
  const [attemptMenu, chosen] = menu(
    "Attempt",
    attempts.map(
      (attempt) =>
        `${attempt}: ${ofAttempt(attempt)
          .map((trial) => OUTCOMES[trial.outcome])
          .join(", ")}`,
    ),
  );
  const columns = element("div", { class: "columns" });
  const show = (): void =>
    columns.replaceChildren(...sideBySide(ofAttempt(attempts[chosen.selectedIndex])));
  const differs = (attempt: number): boolean =>
    new Set(ofAttempt(attempt).map((trial) => trial.outcome)).size > 1;
  chosen.selectedIndex = Math.max(0, attempts.findIndex(differs));
  chosen.addEventListener("input", show);
  show();
  const { goal, facts } = trials.find((trial) => trial.goal) ?? {};
  const dialog: HTMLDialogElement = element(
    "dialog",
    { "aria-label": task.id },
    element(
      "header",
      {},
      element("h2", {}, task.id),
      button("plain", () => dialog.close(), "Close"),
    ),
    goal && element("p", { class: "goal" }, goal),
    facts && note(`The answer must hold: ${facts}`),
    attempts.length > 1 && element("div", { class: "filters" }, attemptMenu),
    columns,
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}

function sideBySide(trials: TrialView[]): HTMLElement[] {
  const longest = trials
    .flatMap((trial) => trial.timeline)
    .reduce((end, span) => Math.max(end, span.to), 1);
  return trials.map((trial) =>
    element(
      "article",
      { "aria-label": trial.arm },
      element("h3", {}, trial.arm),
      element(
        "p",
        {},
        badge(trial.outcome, OUTCOMES[trial.outcome]),
        element("small", {}, trial.figures.join(" · ")),
      ),
      trial.timeline.length > 0 && timeline(trial.timeline, longest),
      trial.trimmed && note("Trimmed to keep this file small. The trial's record has all of it."),
      ...trial.results.map(passage),
      trial.settings.length > 0 &&
        element(
          "details",
          {},
          element("summary", {}, "Rewards and browser settings"),
          ...trial.settings.map(passage),
        ),
      ...trial.lists.map((list, index) => stepList(list, index === 0)),
    ),
  );
}

const LANE_COLOURS = {
  "Set-up": "var(--muted)",
  Agent: "var(--arm-0)",
  Model: "var(--arm-0)",
  "Tool calls": "var(--arm-1)",
  Verifier: "var(--muted)",
};

/** Every arm is drawn to `longest`, so that lengths can be compared. */
function timeline(spans: Span[], longest: number): HTMLElement {
  const lanes = LANES.filter((lane) => spans.some((span) => span.lane === lane));
  const labelled = (lane: string): string => {
    const within = spans.filter((span) => span.lane === lane);
    return `${lane} ${seconds(within.reduce((total, span) => total + span.to - span.from, 0))}`;
  };
  return chart(`Timeline: ${lanes.map(labelled).join(", ")}`, {
    height: 32 + 20 * lanes.length,
    marginTop: 4,
    marginLeft: 104,
    marginBottom: 24,
    x: {
      domain: [0, longest],
      ticks: 4,
      tickFormat: (tick) => `${tick} s`,
      grid: true,
      label: null,
    },
    y: { domain: lanes, tickFormat: labelled, tickSize: 0, label: null, padding: 0.25 },
    marks: [
      barX(spans, {
        x1: "from",
        x2: "to",
        y: "lane",
        insetRight: -0.5,
        fill: (span: Span) => LANE_COLOURS[span.lane],
        title: (span: Span) => `${span.name}: ${seconds(span.to - span.from)}`,
      }),
    ],
  });
}

function passage({ label, text }: Passage): HTMLElement {
  return element(
    "div",
    { class: "passage" },
    label && element("h4", {}, label),
    element("pre", {}, text),
  );
}

function stepList({ title, total, steps }: StepList, open: boolean): HTMLElement {
  const items = steps.map(step);
  const missing = total - steps.length;
  if (missing > 0)
    items.splice(
      steps.length / 2,
      0,
      element("li", {}, note(`${plural(missing, "step")} trimmed.`)),
    );
  const summary = element("summary", {}, `${title} (${total})`);
  return element(
    "details",
    open ? { open: "" } : {},
    summary,
    element("ol", { class: "steps" }, ...items),
  );
}

function step({ title, failed, passages }: Step): HTMLElement {
  return element(
    "li",
    failed ? { class: "failed" } : {},
    element("b", {}, title),
    ...passages.map(passage),
  );
}
