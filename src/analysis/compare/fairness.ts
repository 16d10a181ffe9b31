/** Warnings that the arms were not compared as their files say. */
import { environmentOf } from "../../environments/index.js";
import { succeeded, type Run, type Trial } from "../../records/run.js";
import { groupBy } from "../../util/group.js";
import type { Comparison } from "./comparison.js";
import { idOf, withCases, type Warning } from "./facts.js";
import { pageToolWarnings } from "./page-tools.js";
import { areTimedDifferently } from "./time-gap.js";

const HOUR_MS = 3_600_000;

export function fairnessWarnings(run: Run, pairs: Comparison[]): Warning[] {
  return [
    ...timeGaps(pairs),
    ...timedDifferently(run.trials),
    ...spreadBlocks(run),
    ...ignored(run),
    ...outOfRange(run),
    ...pageToolWarnings(run),
  ];
}

function timeGaps(pairs: Comparison[]): Warning[] {
  const cases = pairs.flatMap(({ baseline, treatment, timeGap: gap }) =>
    gap ? { baseline, treatment, gap } : [],
  );
  return withCases({ kind: "time_gap", cases });
}

export function timedDifferently(trials: Trial[]): Warning[] {
  return areTimedDifferently(trials) ? [{ kind: "timed_differently", cases: [] }] : [];
}

function spreadBlocks(run: Run): Warning[] {
  // Job directories were not run in blocks, but the same hazard holds for their paired trials.
  const blocks = groupBy(run.trials, (trial) => `${trial.attempt} ${trial.task}`);
  const cases = [...blocks.values()].flatMap((trials) => {
    const [{ task, attempt }, hours] = [trials[0]!, startSpread(trials) / HOUR_MS];
    return hours > 1 ? { task, attempt, hours } : [];
  });
  return withCases({ kind: "spread_blocks", cases });
}

function startSpread(trials: Trial[]): number {
  const starts = trials
    .filter(({ status, record }) => status !== "infra" && record?.startedAt)
    .map(({ record }) => record!.startedAt!)
    .sort();
  const [first = "", last = ""] = [starts[0], starts.at(-1)];
  // Parsing dates is slow, and those of one clock hour cannot be an hour apart.
  return first.slice(0, 13) === last.slice(0, 13) ? 0 : Date.parse(last) - Date.parse(first);
}

function ignored({ plan }: Run): Warning[] {
  const cases = (plan?.arms ?? []).flatMap(({ name, browser }) => {
    const perTask = Object.values(plan!.settings[name] ?? {}).map((task) => task.browser);
    const keys = new Set([browser, ...perTask].flatMap(environmentOf(plan!).ignoredSettings));
    return keys.size > 0 ? { arm: name, settings: [...keys] } : [];
  });
  return withCases({ kind: "ignored_settings", cases });
}

function outOfRange({ trials }: Run): Warning[] {
  const cases = trials
    .filter((trial) => trial.status === "graded" && !succeeded(trial))
    .filter(({ record }) => record!.score! < 0 || record!.score! > 1)
    .map((trial) => ({ ...idOf(trial), score: trial.record!.score! }));
  return withCases({ kind: "score_out_of_range", cases });
}
