/** The sentences for what a history has to tell. */
import {
  SLIDE_RUNS,
  type Change,
  type Fall,
  type HistoryFact,
} from "../../analysis/history/facts.js";
import { outOf, percent, plural, seconds } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import type { Finding } from "./findings.js";
import { arm, joined, say, task, type Sentence } from "./sentence.js";

const NAMED_TASKS = 3;

const MEASURES = {
  success: { title: "success", show: percent },
  score: { title: "the mean score", show: percent },
  seconds: { title: "the time to a success", show: seconds },
};

export function describeHistoryFact(fact: HistoryFact): Finding {
  const { kind } = fact;
  switch (fact.kind) {
    case "fall": {
      const { size } = new Set(fact.cases.map((fall) => fall.arm));
      const text = say`${plural(size, "arm is worse than its", "arms are worse than their")} accepted level.`;
      return { kind, text, items: fact.cases.map(describeFall) };
    }
    case "collapse": {
      const what = fact.noCredit ? "No trial has earned any credit" : "Every arm has been worse";
      const text = say`${what} since run ${fact.since}. Look first at what all trials share: the sites, the keys and the checks.`;
      return { kind, text, items: fact.cases.map(describeFall) };
    }
    case "died": {
      const items = fact.cases.map(
        (one) => say`${arm(one.arm)}: ${outOf(one.graded, one.planned)} trials graded`,
      );
      const how =
        items.length > 0
          ? `graded too few trials of ${plural(items.length, "arm")}`
          : "died before it had any result";
      return { kind, text: say`Run ${fact.runId} ${how}. Its log says why.`, items };
    }
    case "stale_task":
      return {
        kind,
        text: say`Every arm has failed ${plural(fact.cases.length, "task")} in at least two runs running: "bench check" tests tasks with no model.`,
        items: fact.cases.map((one) => say`${task(one.task)}: the last ${one.runs} runs`),
      };
  }
}

function describeFall(fall: Fall): Sentence {
  const { title, show } = MEASURES[fall.measure];
  const named = fall.worse.slice(0, NAMED_TASKS).map((id) => task(id));
  const more = fall.worse.length - named.length;
  const where = joined([joined(named, ", "), more > 0 && `${more} more`], " and ");
  const changes = describeChanges(
    fall.changes.filter((change) => !("arm" in change) || change.arm === fall.arm),
  );
  const now = fall.slide
    ? `has slid to ${show(fall.now)} over the last ${SLIDE_RUNS} runs`
    : `is ${show(fall.now)}`;
  return joined(
    [
      say`${arm(fall.arm)}: ${title} ${now}, against an accepted ${show(fall.level)}.`,
      `Flagged since run ${fall.since}.`,
      changes.length > 0 && `Changed in that run: ${changes.join("; ")}.`,
      where.length > 0 && say`Worse on ${where}.`,
    ],
    " ",
  );
}

/** A phrase for each change, with the arms that share it. */
export function describeChanges(changes: Change[]): string[] {
  return [...groupBy(changes, phraseOf)].map(([phrase, alike]) => {
    const arms = alike.flatMap((change) => ("arm" in change ? change.arm : []));
    return arms.length > 0 ? `${phrase} (${arms.join(", ")})` : phrase;
  });
}

function phraseOf(change: Change): string {
  switch (change.kind) {
    case "tasks":
      return change.from === change.to ? "other tasks" : `tasks ${change.from} → ${change.to}`;
    case "timing":
      return `agent time now ${change.timedServerStart ? "includes" : "leaves out"} the start of servers`;
    case "value":
      return `${change.name} ${change.from ?? "none"} → ${change.to ?? "none"}`;
    case "setting":
      return change.name === null ? "other settings" : `${change.name} changed`;
    default:
      return change.kind;
  }
}
