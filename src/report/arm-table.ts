/** The table of arms: the suite's columns and the core's, less those that say nothing. */
import type { ArmSummary, Configuration } from "../analysis/compare/arms.js";
import type { Report } from "../analysis/compare/model.js";
import type { Count } from "../analysis/compare/named-scores.js";
import { SCORES } from "../formats/checks.js";
import type { Column, FIGURES } from "../formats/scoring.js";
import { sum } from "../stats/summary.js";
import {
  clip,
  compact,
  DASH,
  dollars,
  outOf,
  rangeOutOf,
  seconds,
  successOutOf,
  twoPlaces,
  type Table,
} from "../util/format.js";

interface ArmColumn {
  title: string;
  cell(arm: ArmSummary): string;
  /** What the viewer sorts it by. Default: its `amount`, or else its text. */
  value?(arm: ArmSummary): number | null;
  /** For a column that counts mishaps or spending, and so is dull when there were none. */
  amount?(arm: ArmSummary): number | null;
}

type Cells = Omit<ArmColumn, "title">;

function counting(amount: (arm: ArmSummary) => number): Cells {
  return { cell: (arm) => String(amount(arm)), amount };
}

function share(count: Count | undefined): string {
  return count ? outOf(count.count, count.of) : DASH;
}

function rate(count: Count | undefined): number | null {
  return count?.of ? count.count / count.of : null;
}

function showing(
  value: (arm: ArmSummary) => number | null,
  show: (value: number | null) => string,
): Cells {
  return { cell: (arm) => show(value(arm)), value };
}

const whole = (value: number | null): string => String(value ?? DASH);

const FIGURE_CELLS: Record<(typeof FIGURES)[number], Cells> = {
  configuration: {
    cell: ({ configurations }) => {
      const all = configurations.map(describeConfiguration).join("; ");
      return configurations.length > 1 ? clip(`mixed: ${all}`, 300) : all || DASH;
    },
  },
  success: { value: (arm) => arm.successRate, cell: successOutOf },
  infra: counting((arm) => arm.infra),
  retries: counting((arm) => arm.retries),
  ungraded: counting((arm) => arm.ungraded),
  medianAgentTime: showing((arm) => arm.medianAgentSeconds, seconds),
  medianDuration: showing((arm) => arm.medianDurationSeconds, seconds),
  medianCalls: showing((arm) => arm.medianCalls, whole),
  cost: {
    cell: ({ costUsd, unknownCostTries }) =>
      `${costUsd !== null && unknownCostTries > 0 ? "≥ " : ""}${dollars(costUsd)}`,
    value: (arm) => arm.costUsd,
    amount: (arm) => (arm.unknownCostTries > 0 ? null : arm.costUsd),
  },
};

const TOKENS: ArmColumn = {
  title: "Median tokens",
  ...showing((arm) => arm.medianTokens || null, compact),
};

const JUDGED: ArmColumn = {
  title: "Judged success",
  value: ({ judged }) => judged && rate({ count: judged.success, of: sum(Object.values(judged)) }),
  cell: ({ judged }) =>
    judged ? rangeOutOf(judged.success, judged.unjudged, sum(Object.values(judged))) : DASH,
};

const PER_SUCCESS: ArmColumn[] = [
  { title: "Time per success", ...showing((arm) => arm.secondsPerSuccess, seconds) },
  { title: "Cost per success", ...showing((arm) => arm.costPerSuccessUsd || null, dollars) },
];

function describeConfiguration({ agent, version, model, hash }: Configuration): string {
  return [version ? `${agent} ${clip(version, 24)}` : agent, model, hash]
    .filter(Boolean)
    .join(", ");
}

export interface ArmTable extends Table {
  /** What each cell of `rows` sorts by. */
  values: (number | string | null)[][];
}

export function armTable(report: Report): ArmTable {
  const shown = columnsOf(report).filter((column) => !isZero(column, report));
  return {
    head: ["Arm", ...shown.map((column) => column.title)],
    rows: report.arms.map((arm) => [arm.name, ...shown.map((column) => column.cell(arm))]),
    values: report.arms.map((arm) => [
      arm.name,
      ...shown.map(({ value, amount, cell }) => (value ?? amount ?? cell)(arm)),
    ]),
  };
}

/** The titles of the columns that were left out for being 0 in every arm. */
export function zeroColumns(report: Report): string[] {
  return columnsOf(report).flatMap((column) => (isZero(column, report) ? column.title : []));
}

function isZero(column: ArmColumn, { arms }: Report): boolean {
  return arms.every((arm) => column.amount?.(arm) === 0);
}

/** Those that have a figure for some arm. */
function columnsOf(report: Report): ArmColumn[] {
  const { columns, chosen, primaryScore } = report.scoring;
  const isFigure = (column: Column, name: string): boolean =>
    "figure" in column && column.figure === name;
  const deciding = columns.find(
    (column) =>
      isFigure(column, "success") ||
      ("reward" in column && column.reward === (chosen ?? primaryScore)),
  );
  const cost = columns.find((column) => isFigure(column, "cost"));
  const scores = scoreColumns(report);
  // A plan's own files say how an arm was set up, and a run of one task is no record to file.
  const isBrief = report.run !== null && report.tasks.length === 1;
  const wanted = columns.filter((column) => !(isBrief && isFigure(column, "configuration")));
  const all = wanted.flatMap((column) => [
    ...(column === cost ? [TOKENS] : []),
    ...expand(column, report),
    ...(column === deciding ? scores : []),
  ]);
  const success = { title: "Success", ...FIGURE_CELLS.success };
  return [
    ...all,
    ...(deciding ? [] : [...(chosen ? [success] : []), ...scores]),
    ...(cost ? [] : [TOKENS]),
    ...PER_SUCCESS,
  ].filter((column) => report.arms.some((arm) => column.cell(arm) !== DASH));
}

/** What stands beside success, whichever suite it is. */
function scoreColumns({ arms, score, scoring, judge }: Report): ArmColumn[] {
  const ownRewards = scoring.columns.flatMap((column) => ("reward" in column ? column.reward : []));
  const other = (title: string, name: string): ArmColumn[] => {
    const cell = (arm: ArmSummary): string => share(arm.scores[name]);
    const isRepeat = (key: string): boolean =>
      (key === name || name === SCORES.claimed) &&
      arms.every((arm) => share(arm.rewards[key]) === cell(arm));
    // Beside a judge's verdicts the three stand together, even if a later column says the same.
    return score.name === name || (!judge && ownRewards.some(isRepeat))
      ? []
      : [{ title, cell, value: (arm) => rate(arm.scores[name]) }];
  };
  const meanScore = { title: "Mean score", ...showing((arm) => arm.meanScore, twoPlaces) };
  const notRun = { title: "Not run", ...showing((arm) => arm.notRun, whole) };
  return [
    ...(arms.some((arm) => arm.partial > 0) ? [meanScore] : []),
    ...(arms.some((arm) => arm.notRun > 0) ? [notRun] : []),
    ...other("Checked success", SCORES.checked),
    ...other("Claimed success", SCORES.claimed),
    { title: "False claims", ...showing((arm) => arm.falseClaims, whole) },
    ...(score.name === SCORES.judge ? [] : [JUDGED]),
  ];
}

function expand(column: Column, report: Report): ArmColumn[] {
  if ("figure" in column) return [{ title: column.title, ...FIGURE_CELLS[column.figure] }];
  const { columns, checks } = report.scoring;
  if ("reward" in column) {
    const { title, reward, mishap } = column;
    const amount = (arm: ArmSummary): number | null => arm.rewards[reward]?.count ?? null;
    const value = (arm: ArmSummary): number | null => rate(arm.rewards[reward]);
    return [{ title, value, cell: (arm) => share(arm.rewards[reward]), ...(mishap && { amount }) }];
  }
  return checks
    .filter((check) => !columns.some((other) => "reward" in other && other.reward === check.reward))
    .flatMap((check) => expand(check, report));
}
