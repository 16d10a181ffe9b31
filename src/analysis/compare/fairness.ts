/** Warnings that the arms were not compared as their files say. */
import { environmentOf } from "../../environments/index.js";
import { succeeded, type Run, type Trial } from "../../records/run.js";
import { plural, trialName } from "../../util/format.js";
import { groupBy } from "../../util/group.js";
import type { Comparison } from "./comparison.js";
import { findingIfAny, type Finding } from "./finding.js";

const HOUR_MS = 3_600_000;

export function fairnessWarnings(run: Run, pairs: Comparison[]): Finding[] {
  return [...timeGaps(pairs), ...spreadBlocks(run), ...ignored(run), ...outOfRange(run)];
}

function timeGaps(pairs: Comparison[]): Finding[] {
  const items = pairs.flatMap((pair) => pair.timeGap?.text ?? []);
  return findingIfAny("time_gap", "Differences in time are in doubt.", items);
}

function spreadBlocks(run: Run): Finding[] {
  // Job directories were not run in blocks, but the same hazard holds for their paired trials.
  const items = [...groupBy(run.trials, (trial) => `${trial.task}, attempt ${trial.attempt}`)]
    .map(([block, trials]) => ({ block, spread: startSpread(trials) }))
    .filter(({ spread }) => spread > HOUR_MS)
    .map(({ block, spread }) => `${block}: ${(spread / HOUR_MS).toFixed(1)} hours apart`);
  const text =
    `In ${plural(items.length, "block")} the arms started over an hour apart, ` +
    "so the site may have changed between them.";
  return findingIfAny("spread_blocks", text, items);
}

function startSpread(trials: Trial[]): number {
  const starts = trials
    .filter(({ status, record }) => status !== "infra" && record?.startedAt)
    .map(({ record }) => Date.parse(record!.startedAt!));
  return starts.length > 1 ? Math.max(...starts) - Math.min(...starts) : 0;
}

function ignored({ plan }: Run): Finding[] {
  const items = (plan?.arms ?? []).flatMap(({ name, browser }) => {
    const perTask = Object.values(plan!.settings[name] ?? {}).map((task) => task.browser);
    const keys = new Set([browser, ...perTask].flatMap(environmentOf(plan!).ignoredSettings));
    return keys.size > 0 ? `${name}: ${[...keys].join(", ")}` : [];
  });
  const text = "Some browser settings do not apply to this run's browser, and had no effect.";
  return findingIfAny("ignored_settings", text, items);
}

function outOfRange({ trials }: Run): Finding[] {
  const items = trials
    .filter((trial) => trial.status === "graded" && !succeeded(trial))
    .filter(({ record }) => record!.score! < 0 || record!.score! > 1)
    .map((trial) => `${trialName(trial)}: ${trial.record!.score}`);
  const text = `${plural(items.length, "score lies", "scores lie")} outside 0 to 1. Only 1 is a success, and mean scores are not compared.`;
  return findingIfAny("score_out_of_range", text, items);
}
