/** The report's tables, as plain text that Markdown and HTML share. */
import type { ArmSummary } from "../analysis/compare/arms.js";
import type { Comparison } from "../analysis/compare/comparison.js";
import type { Effect } from "../analysis/compare/effect.js";
import {
  clip,
  DASH,
  dollars,
  compact,
  pairName,
  plural,
  points,
  seconds,
  successOutOf,
  times,
  withInterval,
  type Table,
} from "../util/format.js";
import type { Report } from "../analysis/compare/model.js";
import type { Tally } from "../analysis/compare/tally.js";
import { distinctTools } from "./tool-use.js";

/** Leaves out each column that has no figure in any row. */
function withoutEmptyColumns({ head, rows }: Table): Table {
  const kept = head.map((_, column) => rows.some((row) => row[column] !== DASH));
  const keep = (row: string[]): string[] => row.filter((_, column) => kept[column]);
  return { head: keep(head), rows: rows.map(keep) };
}

/** An interval so wide that the verdict is "not enough data" would only be noise. */
export function effectText(effect: Effect, show: typeof times): string {
  if (effect.estimate === null) return DASH;
  if (effect.clarity !== "not_enough_data") return withInterval(effect, show);
  return `${show(effect.estimate)} (too little data)`;
}

/** A row for each pair and question that has data. */
export function pairTable({ comparisons }: Report): Table {
  const rows = comparisons.flatMap((pair) => {
    const row = (scope: string, own: Comparison["onTheseTasks"], more: Effect[]): string[][] => {
      const { successDiff, scoreDiff, speedup } = own;
      const effects = [successDiff, scoreDiff, speedup, ...more];
      if (effects.every(({ clarity }) => clarity === "not_enough_data")) return [];
      const cells = [
        effectText(successDiff, points),
        pair.partialCredit ? effectText(scoreDiff, points) : DASH,
        effectText(speedup, times) +
          (pair.timedTasks > 0 ? ` on ${plural(pair.timedTasks, "task")}` : ""),
        ...[more[0], more[1]].map((effect) => (effect ? effectText(effect, times) : DASH)),
      ];
      return [[pairName(pair), scope, String(pair.pairedTasks), ...cells]];
    };
    return [
      ...row("these tasks", pair.onTheseTasks, []),
      ...row("tasks like these", pair, [pair.timeToSuccess, pair.tokenRatio]),
    ];
  });
  const measures = ["Success, points", "Mean score, points", "Speedup", "Mean speedup", "Tokens"];
  return withoutEmptyColumns({ head: ["Pair", "On", "Tasks", ...measures], rows });
}

/** The few figures of each arm that fit a terminal. */
export function resultTable({ arms, score }: Report): Table {
  const partial = arms.some((arm) => arm.partial > 0);
  const success = score.selfReported ? "Claimed success" : "Success";
  return withoutEmptyColumns({
    head: [
      "Arm",
      success,
      "Mean score",
      "Median time",
      "Time per success",
      "Cost",
      "Cost per success",
    ],
    rows: arms.map((arm) => [
      arm.name,
      successOutOf(arm),
      (partial && arm.meanScore?.toFixed(2)) || DASH,
      seconds(arm.medianAgentSeconds),
      seconds(arm.secondsPerSuccess),
      `${arm.costUsd && arm.unknownCostTries > 0 ? "≥ " : ""}${dollars(arm.costUsd || null)}`,
      dollars(arm.costPerSuccessUsd || null),
    ]),
  });
}

/** No rows unless the run spans several splits. */
export function splitTable({ arms, splits }: Report): Table {
  const rows = splits.map(({ name, tasks, arms: own }) => [
    name ?? "no split",
    String(tasks),
    ...own.map((arm) => taskCell({ ...arm, medianCalls: null })),
  ]);
  return {
    head: ["Split", "Tasks", ...arms.map(({ name }) => name)],
    rows: rows.length > 1 ? rows : [],
  };
}

export function toolTable(arm: ArmSummary): Table {
  const tools = distinctTools(arm);
  const repeats = tools.some(({ repeated }) => repeated);
  return withoutEmptyColumns({
    head: [
      "Tool",
      "Calls",
      "Failed",
      "Repeated",
      "Median time",
      "Median result",
      "Definition tokens",
      "Result tokens in all",
    ],
    rows: tools.map(({ name, calls, failed, medianMs, medianResultChars: size, ...more }) => [
      name,
      String(calls),
      String(failed),
      repeats ? String(more.repeated ?? DASH) : DASH,
      medianMs !== null && medianMs < 1000
        ? `${Math.round(medianMs)} ms`
        : seconds(medianMs && medianMs / 1000),
      size === null ? DASH : `${compact(Math.round(size))} characters`,
      compact(more.definitionTokens),
      compact(more.resultTokens),
    ]),
  });
}

export function failureTable({ failures }: Report): Table {
  const several = failures.some((failure) => failure.attempt > 1);
  return withoutEmptyColumns({
    head: ["Task", "Arm", "Attempt", "Reason"],
    rows: failures.map(({ task, arm, attempt, reason }) => [
      task,
      arm,
      several ? String(attempt) : DASH,
      reason,
    ]),
  });
}

export function taskTable({ arms, tasks }: Report): Table {
  return {
    head: ["Task", ...arms.map((arm) => arm.name)],
    rows: tasks.map((task) => [task.id, ...task.arms.map(taskCell)]),
  };
}

function taskCell(arm: Tally): string {
  const parts = [
    arm.graded + arm.undecided > 0 && successOutOf(arm),
    arm.partial > 0 && `mean score ${arm.meanScore?.toFixed(2)}`,
    arm.medianAgentSeconds !== null && seconds(arm.medianAgentSeconds),
    arm.medianCalls !== null && plural(arm.medianCalls, "call"),
    arm.infra > 0 && `${arm.infra} infra`,
    arm.ungraded > arm.undecided && `${arm.ungraded - arm.undecided} ungraded`,
    arm.notRun > 0 && `${arm.notRun} not run`,
  ];
  return parts.filter(Boolean).join(", ") || DASH;
}

const MAX_SETTING_LENGTH = 300;

export function settingsTable({ settings }: Report): Table {
  const pairs = (values: Record<string, unknown>): string =>
    Object.entries(values)
      .map(([key, value]) => `${key} = ${JSON.stringify(value)}`)
      .join(", ");
  return {
    head: ["Task", "Arm", "Browser settings", "Site guidance", "Provenance"],
    rows: settings.map(({ task, arm, browser, steering, provenance }) => [
      task,
      arm,
      ...[pairs(browser), steering, pairs(provenance)].map((text) =>
        text ? clip(text, MAX_SETTING_LENGTH) : DASH,
      ),
    ]),
  };
}
