/** All that the gate has to say. `bench gate --format json` prints it, so its fields are promises. */
import { hasCallLog, offerOf } from "../../formats/calls.js";
import type { Run } from "../../records/run.js";
import { plural } from "../../util/format.js";
import type { Share } from "../../stats/proportions.js";
import { median } from "../../stats/summary.js";
import { eachSide, gatherEvidence, pooled, type Evidence, type Sides } from "./evidence.js";
import { headFailures, type Failure } from "./failures.js";
import { failingHits, failingSuccesses, failingTimeRatio } from "./sensitivity.js";
import { fisherFamily, timeRatio } from "./tests.js";
import { decide, type Decision } from "./verdict.js";

export const GATE = { format: "kernel-benchmarks/gate", version: 1 } as const;

export interface Contrast extends Sides<Share> {
  /** Head fails with this many hits or fewer. Null when the trials are too few for that. */
  failsAt: number | null;
}

export interface Measurements {
  success: Contrast;
  /** Head's time over base's, and the ratio at which it fails. */
  time: { ratio: number | null; failsAt: number | null };
  tasks: { task: string; success: Contrast; medianSeconds: Sides<number | null> }[];
  tools: { tool: string; worked: Contrast }[];
  /** Changed tools that no graded trial called under head. */
  uncalledTools: string[];
  failures: Failure[];
}

export interface GateResult extends Decision {
  format: typeof GATE.format;
  version: typeof GATE.version;
  /** Null when no trial was run. */
  measured: Measurements | null;
  /** Free checks of the changed files that failed. Any one fails the gate. */
  problems: string[];
  /** What a reader should know, though it decides nothing. */
  notes: string[];
}

function notesOn(run: Run, { trials, graded, tools }: Evidence): string[] {
  const notes = run.outcomes.flatMap((outcome) => outcome.stopped?.message ?? []);
  for (const side of ["base", "head"] as const) {
    const left = trials[side].filter((trial) => trial.status !== "graded");
    const kinds = [...new Set(left.map((trial) => trial.status.replace("_", " ")))].sort();
    if (left.length > 0) {
      notes.push(`Left out under ${side}: ${plural(left.length, "trial")} (${kinds.join(", ")}).`);
    }
  }
  const records = [...graded.base, ...graded.head];
  if (records.length > 0 && !records.some(hasCallLog)) {
    notes.push("No trial has a call log, so only success and time were judged.");
  }
  const unobserved = records.filter((record) => offerOf(record)?.unobserved).length;
  if (unobserved > 0) {
    notes.push(`Some calls of registered tools went unobserved in ${plural(unobserved, "trial")}.`);
  }
  for (const { tool, worked } of tools) {
    if (worked.base.total === 0 && worked.head.total > 0 && worked.head.hits === 0) {
      notes.push(`Tool ${tool} never worked under head. Base never called it, so no test applies.`);
    }
  }
  notes.push(...run.problems.map(({ source, reason }) => `Could not use ${source}: ${reason}`));
  if (run.scoring.selfReported) notes.push("Success is the agent's own claim.");
  return [...new Set(notes)];
}

function contrasts(family: Sides<Share>[]): Contrast[] {
  const fails = fisherFamily(family);
  return family.map((shares, index) => ({
    ...shares,
    failsAt: failingHits(shares, (worse) => fails(index, worse)),
  }));
}

/**
 * Judges a run's first pair of arms as base and head. `changedTools` is null when it is not known
 * which tools changed.
 */
export function gateResult(run: Run, changedTools: readonly string[] | null = null): GateResult {
  const evidence = gatherEvidence(run, changedTools);
  const decision = decide(evidence);
  const successes = evidence.tasks.map((task) => task.success);
  const seconds = evidence.tasks.map((task) => task.seconds);
  const ofTask = contrasts(successes);
  const called = evidence.tools.filter(({ worked }) => worked.base.total + worked.head.total > 0);
  const ofTool = contrasts(called.map((tool) => tool.worked));
  const uncalled = changedTools ? evidence.tools.filter((tool) => !tool.worked.head.total) : [];
  const measured = {
    success: { ...pooled(successes), failsAt: failingSuccesses(successes) },
    time: { ratio: timeRatio(seconds), failsAt: failingTimeRatio(seconds) },
    tasks: evidence.tasks.map((task, index) => ({
      task: task.task,
      success: ofTask[index]!,
      medianSeconds: eachSide(task.seconds, median),
    })),
    tools: called.map(({ tool }, index) => ({ tool, worked: ofTool[index]! })),
    uncalledTools: uncalled.map(({ tool }) => tool),
    failures: decision.verdict === "pass" ? [] : headFailures(run, evidence, decision.regressions),
  };
  return { ...GATE, ...decision, measured, problems: [], notes: notesOn(run, evidence) };
}
