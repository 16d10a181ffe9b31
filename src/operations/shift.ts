/** One machine's time of running trials: a single shard while others have the rest, or a whole wave. */
import type { ShardOutcome } from "../formats/outcome.js";
import type { Plan, Shard } from "../formats/plan.js";
import { waveOf } from "../formats/waves.js";
import { readPlan, loadRun } from "../records/store.js";
import { runLayout } from "../records/layout.js";
import { isOutstanding, type OpenedRun, type Run, type Trial } from "../records/run.js";
import { runShard, shardName, type Progress } from "../run/shard.js";
import { InputError, messageOf } from "../util/errors.js";
import { plural } from "../util/format.js";
import type { Host } from "../util/host.js";
import { untilSignal, type Front } from "../driver/process.js";
import { lockLost, lockRun } from "../records/lock.js";
import { runWave } from "./run-wave.js";
import { salvageRecords, sweepRun } from "../driver/sweep.js";

/** All that is needed to clean up after a shift that was killed. */
export interface Shift {
  runId: string;
  /** Names its uploads. */
  name: string;
  /** Its own shard, when other machines have the rest. It may sweep nothing else. */
  shard?: string;
}

export interface Assignment {
  plan: Plan;
  /** The wave's number. Default: the latest. */
  wave?: number;
  /** Default: every shard of the wave. */
  only?: Shard;
  /** GitHub's run attempt. */
  attempt?: number;
  /** When the deadline starts to count, in epoch milliseconds. */
  startedAt?: number;
}

/** What a front does beside the trials. */
export interface Attendant {
  update(progress: Progress): void;
  /** Called as the sweep starts. `isClean` gives whether the shift left nothing to recover. */
  close(isClean: Promise<boolean>): unknown;
}

export interface ShiftEnd {
  run: OpenedRun;
  /** How many of the assignment's trials are missing or hit infra errors. */
  left: number;
  stopped: ShardOutcome["stopped"];
}

/** `source` names the flag or input that gave `index`. */
export function shardOf(plan: Plan, index: number, source: string, wave?: number): Shard {
  const { shards, number } = waveOf(plan, wave);
  const shard = shards.find((candidate) => candidate.index === index);
  if (shard) return shard;
  const planned = plural(shards.length, "shard");
  throw new InputError(`${source}: is ${index}, but wave ${number} has ${planned}.`);
}

/** Locks the run, runs the trials until they end or a signal comes, and sweeps however that went. */
export async function workShift(
  host: Host,
  assignment: Assignment,
  attend: (shift: Shift, signal: AbortSignal) => Attendant,
): Promise<ShiftEnd> {
  const { plan, only } = assignment;
  const shift = shiftOf(assignment);
  const unlock = await lockRun(host, plan.runId);
  const lost = lockLost(host, plan.runId);
  const stopped = await untilSignal(host.log, async (cancel) => {
    const attendant = attend(shift, cancel);
    const signal = AbortSignal.any([cancel, lost]);
    const request = { ...assignment, signal, onProgress: attendant.update };
    let ended = false;
    try {
      const outcome = only
        ? await runShard(host, { ...request, index: only.index })
        : (await runWave(host, request)).outcomes.at(-1);
      lost.throwIfAborted();
      ended = true;
      return outcome?.stopped ?? null;
    } finally {
      const sweep = async (): Promise<boolean> => {
        if (lost.aborted) return false;
        const { failures } = await sweepRun(host, plan, { shard: shift.shard, signal });
        return ended && !signal.aborted && failures.length === 0;
      };
      const isClean = sweep();
      await Promise.all([attendant.close(isClean), isClean]);
    }
  }).finally(unlock);
  const run = loadRun(runLayout(host.cwd, plan.runId).dir, plan);
  const left = (only ? trialsOf(only, run) : run.trials).filter(isOutstanding).length;
  return { run, left, stopped };
}

export function shiftOf({ plan, wave, only, attempt }: Assignment): Shift {
  const name = shardName(waveOf(plan, wave), only?.index ?? 1, attempt);
  return { runId: plan.runId, name, shard: only && name };
}

/** Finishes what a killed shift could not. `save` runs beside the sweep, once the records are whole. */
export async function recoverShift(
  { host, maskVariables }: Front,
  shift: Shift,
  save: (plan: Plan) => Promise<void>,
): Promise<void> {
  const plan = readPlan(runLayout(host.cwd, shift.runId).plan);
  maskVariables(plan.secretNames);
  try {
    // A killed process's lock outlasts the last writes of its Harbor process.
    const unlock = await lockRun(host, plan.runId);
    await unlock();
    const salvaged = await salvageRecords(host, plan, shift);
    host.log.info(`Recovered ${plural(salvaged, "record")}.`);
  } catch (error) {
    host.log.warn(`Cannot recover unrecorded trials: ${messageOf(error)}`);
  }
  const sweeping = sweepRun(host, plan, shift);
  try {
    await save(plan);
  } finally {
    host.log.info(`Deleted ${plural((await sweeping).browsers, "leftover browser")}.`);
  }
}

function trialsOf(shard: Shard, run: Run): Trial[] {
  const blocks = new Map(shard.blocks.map((block) => [`${block.task} ${block.attempt}`, block]));
  return run.trials.filter(({ task, attempt, arm }) => {
    const block = blocks.get(`${task} ${attempt}`);
    return block && (block.arms?.includes(arm) ?? true);
  });
}
