/** The report's tables, as plain text that Markdown and HTML share. */
import type { Column, FIGURES } from "../formats/scoring.js";
import type { ArmSummary, Configuration } from "../analysis/compare/arms.js";
import type { Comparison } from "../analysis/compare/comparisons.js";
import {
  clip,
  DASH,
  dollars,
  outOf,
  pairName,
  plural,
  points,
  seconds,
  times,
  withInterval,
  type Table,
} from "../util/format.js";
import type { Report } from "../analysis/compare/model.js";
import type { Tally } from "../analysis/compare/tally.js";

interface ArmColumn {
  title: string;
  cell(arm: ArmSummary): string;
}

const FIGURE_CELLS: Record<(typeof FIGURES)[number], ArmColumn["cell"]> = {
  configuration: ({ configurations }) => {
    const all = configurations.map(describeConfiguration).join("; ");
    return configurations.length > 1 ? clip(`mixed: ${all}`, 300) : all || DASH;
  },
  success: (arm) => outOf(arm.success, arm.graded),
  infra: (arm) => String(arm.infra),
  retries: (arm) => String(arm.retries),
  ungraded: (arm) => String(arm.ungraded),
  medianAgentTime: (arm) => seconds(arm.medianAgentSeconds),
  medianDuration: (arm) => seconds(arm.medianDurationSeconds),
  medianCalls: (arm) => String(arm.medianCalls ?? DASH),
  cost: ({ costUsd, unknownCostTries }) =>
    `${costUsd !== null && unknownCostTries > 0 ? "≥ " : ""}${dollars(costUsd)}`,
};

const JUDGED: ArmColumn = {
  title: "Judged success",
  cell: ({ judged }) => (judged ? outOf(judged.success, judged.success + judged.failure) : DASH),
};

function describeConfiguration({ agent, version, model, hash }: Configuration): string {
  return [version ? `${agent} ${clip(version, 24)}` : agent, model, hash]
    .filter(Boolean)
    .join(", ");
}

export function armTable(report: Report): Table {
  const { columns, primaryScore } = report.scoring;
  const primary = columns.find(
    (column) =>
      ("figure" in column && column.figure === "success") ||
      ("reward" in column && column.reward === primaryScore),
  );
  const shown = columns.flatMap((column) => [
    ...expand(column, report),
    ...(report.judge && column === (primary ?? columns.at(-1)) ? [JUDGED] : []),
  ]);
  return {
    head: ["Arm", ...shown.map((column) => column.title)],
    rows: report.arms.map((arm) => [arm.name, ...shown.map((column) => column.cell(arm))]),
  };
}

function expand(column: Column, report: Report): ArmColumn[] {
  if ("figure" in column) return [{ title: column.title, cell: FIGURE_CELLS[column.figure] }];
  if ("reward" in column) {
    const cell = ({ rewards }: ArmSummary): string => {
      const reward = rewards[column.reward];
      return reward ? outOf(reward.count, reward.of) : DASH;
    };
    return [{ title: column.title, cell }];
  }
  const { columns, checks } = report.scoring;
  return checks
    .filter((check) => !columns.some((other) => "reward" in other && other.reward === check.reward))
    .flatMap((check) => expand(check, report));
}

/** An interval so wide that the verdict is "not enough data" would only be noise. */
function effectCell(effect: Comparison["speedup"], show: typeof times): string {
  const unbounded = { ...effect, low: null, high: null };
  return withInterval(effect.clarity === "not_enough_data" ? unbounded : effect, show);
}

export function pairTable({ comparisons }: Report): Table {
  return {
    head: ["Pair", "Tasks", "Success, points", "Median speedup", "Mean speedup"],
    rows: comparisons
      .filter((pair) => pair.pairedTasks > 0)
      .map((pair) => [
        pairName(pair),
        String(pair.pairedTasks),
        effectCell(pair.successDiff, points),
        effectCell(pair.speedup, times) +
          (pair.timedTasks > 0 ? ` on ${plural(pair.timedTasks, "task")}` : ""),
        effectCell(pair.timeToSuccess, times),
      ]),
  };
}

export function taskTable({ arms, tasks }: Report): Table {
  return {
    head: ["Task", ...arms.map((arm) => arm.name)],
    rows: tasks.map((task) => [task.id, ...task.arms.map(taskCell)]),
  };
}

function taskCell(arm: Tally): string {
  const parts = [
    arm.graded > 0 && outOf(arm.success, arm.graded),
    arm.medianAgentSeconds !== null && seconds(arm.medianAgentSeconds),
    arm.medianCalls !== null && plural(arm.medianCalls, "call"),
    arm.infra > 0 && `${arm.infra} infra`,
    arm.ungraded > 0 && `${arm.ungraded} ungraded`,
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
