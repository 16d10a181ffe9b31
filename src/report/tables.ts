/** The report's tables, as plain text that Markdown and HTML share. */
import type { Effect } from "../analysis/compare/effect.js";
import type { Report } from "../analysis/compare/model.js";
import type { Tally } from "../analysis/compare/tally.js";
import {
  clip,
  DASH,
  dollars,
  pairName,
  plural,
  points,
  seconds,
  successOutOf,
  times,
  twoPlaces,
  withInterval,
  type Table,
} from "../util/format.js";

/** `columns` gives each title its cells. One that has no figure in any row is left out. */
export function tableOf<Row>(rows: Row[], columns: Record<string, (row: Row) => string>): Table {
  const kept = Object.entries(columns).filter(([, cell]) => rows.some((row) => cell(row) !== DASH));
  return {
    head: kept.map(([title]) => title),
    rows: rows.map((row) => kept.map(([, cell]) => cell(row))),
  };
}

/** An interval so wide that the verdict is "not enough data" would only be noise. */
function effectText(effect: Effect | null, show: typeof times): string {
  if (!effect || effect.estimate === null) return DASH;
  if (effect.clarity !== "not_enough_data") return withInterval(effect, show);
  return `${show(effect.estimate)} (too little data)`;
}

/** A row for each pair and question that has data. */
export function pairTable({ comparisons }: Report): Table {
  const rows = comparisons
    .flatMap((pair) => [
      { pair, on: "these tasks", ...pair.onTheseTasks, timeToSuccess: null, tokenRatio: null },
      { pair, on: "tasks like these", ...pair },
    ])
    .filter((row) =>
      [row.successDiff, row.scoreDiff, row.speedup, row.timeToSuccess, row.tokenRatio].some(
        (effect) => effect && effect.clarity !== "not_enough_data",
      ),
    );
  return tableOf(rows, {
    Pair: ({ pair }) => pairName(pair),
    On: ({ on }) => on,
    Tasks: ({ pair }) => String(pair.pairedTasks),
    "Success, points": (row) => effectText(row.successDiff, points),
    "Mean score, points": (row) =>
      effectText(row.pair.partialCredit ? row.scoreDiff : null, points),
    Speedup: ({ speedup, pair: { timedTasks } }) =>
      effectText(speedup, times) + (timedTasks > 0 ? ` on ${plural(timedTasks, "task")}` : ""),
    "Mean speedup": (row) => effectText(row.timeToSuccess, times),
    Tokens: (row) => effectText(row.tokenRatio, times),
  });
}

/** The few figures of each arm that fit a terminal. */
export function resultTable({ arms, score }: Report): Table {
  const partial = arms.some((arm) => arm.partial > 0);
  return tableOf(arms, {
    Arm: (arm) => arm.name,
    [score.selfReported ? "Claimed success" : "Success"]: successOutOf,
    "Mean score": (arm) => twoPlaces(partial ? arm.meanScore : null),
    "Median time": (arm) => seconds(arm.medianAgentSeconds),
    "Time per success": (arm) => seconds(arm.secondsPerSuccess),
    Cost: (arm) =>
      `${arm.costUsd && arm.unknownCostTries > 0 ? "≥ " : ""}${dollars(arm.costUsd || null)}`,
    "Cost per success": (arm) => dollars(arm.costPerSuccessUsd || null),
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

export function failureTable({ failures }: Report): Table {
  const several = failures.some((failure) => failure.attempt > 1);
  return tableOf(failures, {
    Task: ({ task }) => task,
    Arm: ({ arm }) => arm,
    Attempt: ({ attempt }) => (several ? String(attempt) : DASH),
    Reason: ({ reason }) => reason,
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
