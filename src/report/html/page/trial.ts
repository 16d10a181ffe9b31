/** One trial within a task's window: why it failed, and its column. */
import type { CheckResult } from "../../../formats/checks.js";
import type { Passage, TrialView } from "../data.js";
import { badge, element, fold, note, type Child } from "./dom.js";
import { filmstrip } from "./filmstrip.js";
import { passage, step } from "./steps.js";
import { timeline } from "./timeline.js";

export const OUTCOME_NAMES = {
  success: "Succeeded",
  failure: "Failed",
  infra: "Infra error",
  ungraded: "Ungraded",
  not_run: "Not run",
};

function heading({ outcome, timedOut }: TrialView, name: string): Child[] {
  return [
    element("h3", {}, name),
    badge(outcome, OUTCOME_NAMES[outcome]),
    timedOut && badge("timeout", "Timed out"),
  ];
}

const OPEN_CHECKS = 3;

export function reason(trial: TrialView, name: string): HTMLElement {
  const failed = trial.checks.filter(({ ok }) => !ok);
  const rest = failed.slice(OPEN_CHECKS);
  return element(
    "section",
    { class: `reason of-${trial.outcome}`, "aria-label": `Why ${name} did not succeed` },
    element("div", { class: "badges" }, ...heading(trial, name)),
    trial.reason && element("p", {}, trial.reason),
    ...failed.slice(0, OPEN_CHECKS).map(check),
    rest.length > 0 && fold(`${rest.length} more that failed`, false, ...rest.map(check)),
  );
}

function check({ check: name, ok, wanted, saw }: CheckResult): HTMLElement {
  const side = (label: string, text: string): HTMLElement[] => [
    element("dt", {}, label),
    element("dd", {}, text || "nothing"),
  ];
  return element(
    "div",
    { class: "check" },
    element("b", { class: ok ? "success" : "failure" }, `${ok ? "✓" : "✕"} ${name}`),
    element("dl", {}, ...side("Wanted", wanted), ...side("Saw", saw)),
  );
}

/** Timelines are drawn to `longest`, so that their lengths can be compared. */
export function column(trial: TrialView, name: string, longest: number): HTMLElement {
  const { checks, turns } = trial;
  const folded = (title: string, all: Passage[], open = false): Child =>
    all.length > 0 && fold(title, open, ...all.map(passage));
  const hasCalls = trial.film.some(({ kind }) => kind === "call" || kind === "turn");
  const passed = checks.filter(({ ok }) => ok).length;
  return element(
    "article",
    { "aria-label": trial.arm },
    element("header", { class: "badges" }, ...heading(trial, name)),
    note(trial.figures.join(" · ")),
    trial.trimmed && note("Trimmed to keep this file small. The trial's record has all of it."),
    trial.video &&
      element(
        "p",
        { class: "note" },
        element("a", { href: trial.video, target: "_blank", rel: "noreferrer" }, "Watch the video"),
      ),
    filmstrip(trial),
    trial.timeline.length > 0 && timeline(trial.timeline, longest),
    checks.length > 0 &&
      fold(`Checks: ${passed} of ${checks.length} held`, false, ...checks.map(check)),
    folded("Notes and errors", trial.results, trial.outcome === "infra"),
    folded("Output of the agent and its servers", trial.serverLogs, trial.outcome === "infra"),
    folded("Rewards and browser settings", trial.settings),
    turns.length > 0 &&
      fold("Trajectory", !hasCalls, element("div", { class: "turns" }, ...turns.map(step))),
  );
}
