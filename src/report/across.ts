/** What a comparison of two runs says beyond a run's report, as plain text. */
import type { RunsReport } from "../analysis/across/model.js";
import type { TaskOutcome } from "../analysis/across/outcomes.js";
import type { Difference } from "../analysis/compare/arm-differences.js";
import type { Report } from "../analysis/compare/model.js";
import { clip, DASH, plural, shortValue, some, successOutOf, type Table } from "../util/format.js";
import { groupBy } from "../util/group.js";

const MAX_VALUE_LENGTH = 150;

export const NO_DIFFERENCE = "No difference in configuration is recorded.";
export const NO_CHANGE = "No task that both runs graded changed its outcome.";
export const CHANGE_LEGEND =
  "Successes out of graded trials. One task's change may be chance. The reason is that of a failed trial in the run that did worse.";

/** A line for each difference, with the arms that share it. */
export function setUpChanges({ differences, comparisons, tasks }: RunsReport): string[] {
  const ofArms = comparisons.flatMap(({ arm, differences, changedParts }) =>
    [
      ...differences.map(describe),
      ...changedParts.map(({ part, tasks: own }) => {
        const where = own.length === tasks.length ? "every task" : some(own, 3);
        return `the contents of ${part} changed, in ${where}`;
      }),
    ].map((text) => ({ arm, text })),
  );
  return [
    ...differences.map(describe),
    ...[...groupBy(ofArms, ({ text }) => text)].map(
      ([text, own]) => `${own.map(({ arm }) => arm).join(", ")}: ${text}`,
    ),
  ];
}

function describe({ setting, baseline, treatment }: Difference): string {
  const [before, after] = [baseline, treatment].map((v) => clip(shortValue(v), MAX_VALUE_LENGTH));
  return before === after ? `${setting} changed` : `${setting} was ${before}, and is ${after}`;
}

export function changeCounts({ changedTasks }: RunsReport): string {
  const worse = changedTasks.filter(({ change }) => change === "worse").length;
  return `${plural(changedTasks.length, "outcome")} changed: ${changedTasks.length - worse} better, ${worse} worse`;
}

export function changeTable({ changedTasks }: RunsReport): Table {
  return {
    head: ["Task", "Arm", "Run 1", "Run 2", "Change", "Why it failed"],
    rows: changedTasks.map(({ task, arm, before, after, change, reason }) => [
      task,
      arm,
      outcomeText(before),
      outcomeText(after),
      change,
      reason ?? DASH,
    ]),
  };
}

export function outcomeText({ partial, meanScore, ...counts }: TaskOutcome): string {
  return successOutOf(counts) + (partial > 0 ? `, mean score ${meanScore!.toFixed(2)}` : "");
}

export function isAcrossRuns(report: Report): report is RunsReport {
  return report.runs !== undefined;
}
