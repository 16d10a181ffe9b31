/** What a reader should know, though it decides nothing, and why the gate's last wave ended. */
import type { Scope } from "../../formats/gate.js";
import type { ShardOutcome } from "../../formats/outcome.js";
import { ofShard, waveOf } from "../../formats/waves.js";
import { spentOn, type Run } from "../../records/run.js";
import { decidingScore } from "../../records/scores.js";
import { plural } from "../../util/format.js";
import { isCancelled, timeDoubt, type GateCounts } from "./counts.js";
import { replayNotes } from "./replays.js";
import { MOST_ROUNDS } from "./rule.js";

export function scopeNotes({
  base,
  head,
  uncovered,
  unoffered = [],
  uncommitted,
  notes = [],
}: Scope): string[] {
  const untested = (why: string, names: string[]): string[] =>
    names.length > 0 ? [`Not tested, as ${why}: ${names.join(", ")}.`] : [];
  const edits = uncommitted ? ", a snapshot of the working tree" : "";
  return [
    ...untested("these changed sites have no task", uncovered),
    ...untested("no task is offered these changed tools", unoffered),
    ...notes,
    `Base is ${base.slice(0, 7)} and head is ${head.slice(0, 7)}${edits}.`,
  ];
}

export function notesOn(run: Run, counts: GateCounts): string[] {
  const { trials, graded, tools } = counts;
  const notes = lastStops(run).map(({ message }) => message);
  const cause = timeDoubt(counts)?.cause.replace(/^./, (first) => first.toUpperCase());
  if (cause) notes.push(`${cause}, so time cannot fail or clear head.`);
  for (const side of ["base", "head"] as const) {
    const left = trials[side].filter((trial) => trial.status !== "graded" && !trial.undecided);
    const kinds = [...new Set(left.map((trial) => trial.status.replace("_", " ")))].sort();
    if (left.length > 0) {
      notes.push(`Left out under ${side}: ${plural(left.length, "trial")} (${kinds.join(", ")}).`);
    }
  }
  const records = [...graded.base, ...graded.head];
  if (records.length > 0 && !records.some(({ calls }) => calls)) {
    notes.push("No trial has a call log, so only success and time were judged.");
  }
  const unlogged = records.filter(({ calls }) => calls?.unlogged).length;
  if (unlogged > 0) {
    notes.push(
      `The call log lacks calls that the agent's own log shows in ${plural(unlogged, "trial")}.`,
    );
  }
  const unobserved = records.filter((record) => record.pageTools?.unobserved).length;
  if (unobserved > 0) {
    notes.push(`Some calls of registered tools went unobserved in ${plural(unobserved, "trial")}.`);
  }
  for (const { tool, worked } of tools) {
    if (worked.base.total === 0 && worked.head.total > 0 && worked.head.hits === 0) {
      notes.push(`Tool ${tool} never worked under head. Base never called it, so no test applies.`);
    }
  }
  notes.push(...run.problems.map(({ source, reason }) => `Could not use ${source}: ${reason}`));
  notes.push(...replayNotes(run));
  const { selfReported, onClaims } = decidingScore(run);
  if (selfReported) notes.push("Success is the agent's own claim.");
  else if (onClaims > 0)
    notes.push(`Success rests on the agent's own claim at ${plural(onClaims, "task")}.`);
  const undecided = run.trials.filter((trial) => trial.undecided).length;
  if (undecided > 0) {
    notes.push(
      `The judge left ${plural(undecided, "trial")} undecided. The figures of a pass count them against head.`,
    );
  }
  return [...new Set(notes)];
}

type Stop = NonNullable<ShardOutcome["stopped"]>;

/** The latest outcome of each shard of the last wave. A shard that stored no outcome gives undefined. */
function lastOutcomes({ plan, outcomes }: Run): (ShardOutcome | undefined)[] {
  if (!plan) return [];
  const { number, shards } = waveOf(plan);
  const inOrder = outcomes.toSorted((a, b) => Date.parse(a.finishedAt) - Date.parse(b.finishedAt));
  return shards.map(({ index }) => ofShard(inOrder, number, index).at(-1));
}

/** A later wave makes up for whatever stopped an earlier one. */
function lastStops(run: Run): Stop[] {
  return lastOutcomes(run).flatMap((outcome) => outcome?.stopped ?? []);
}

/** Whether the work that is left is down to a limit or an outage, and not to a cancel or a lost runner. */
export function ranIntoLimit(run: Run): boolean {
  const { plan } = run;
  const reasons = lastStops(run).map(({ reason }) => reason);
  const wasCut =
    run.trials.some(({ record }) => isCancelled(record)) ||
    reasons.includes("cancelled") ||
    lastOutcomes(run).includes(undefined);
  if (!plan || wasCut) return false;
  const mayGoOn = Boolean(plan.gate?.firstWave) && waveOf(plan).number < MOST_ROUNDS;
  return (
    spentOn(run) >= (plan.limits.maxCostUsd ?? Infinity) ||
    reasons.some((reason) => reason === "infra" || !mayGoOn)
  );
}
