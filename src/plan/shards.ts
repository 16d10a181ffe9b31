/** Chooses how many shards a wave has, and which blocks each runs. */
import { InputError } from "../util/errors.js";
import { improve, place, simulate, workOf, type Job } from "./balance.js";
import { MAX_SHARDS } from "../options/request.js";
import type { Block, Limits, PlannedTask, Wave } from "../formats/plan.js";

export interface Work {
  blocks: Block[];
  tasks: PlannedTask[];
  arms: number;
  limits: Limits;
  /** The most a trial spends outside its time limit. */
  overheadSeconds: number;
  /** What may still be spent; null for no cap. */
  budgetUsd: number | null;
  /** A fixed number of shards. */
  count?: number;
}

interface BlockJob extends Job {
  block: Block;
  /** A shard starts no block that, going by this, could end after its deadline. */
  worstSeconds: number;
}

/** Kept free of a shard's deadline for installing Harbor and preparing tasks. */
const START_UP_SHARE = 0.01;

export function planShards(wave: Work): Pick<Wave, "slots" | "maxParallel" | "shards"> {
  const { concurrency, maxBrowsers, deadlineMinutes } = wave.limits;
  const slots = Math.min(concurrency * wave.arms, maxBrowsers);
  const parallel = Math.floor(maxBrowsers / slots);
  const deadline = (deadlineMinutes ?? Infinity) * 60;
  const jobs = jobsOf(wave, deadline);
  const fits = (shards: BlockJob[][]): boolean =>
    shards.every((shard) => {
      const { starts } = simulate(shard, slots);
      return shard.every((job, index) => {
        const start = starts[index] ?? 0;
        const seconds = Math.max(job.worstSeconds, job.seconds);
        return start === 0 || start + seconds <= deadline * (1 - START_UP_SHARE);
      });
    });

  const most = Math.min(jobs.length, MAX_SHARDS);
  const trials = jobs.reduce((sum, job) => sum + job.trials, 0);
  const fewest = (): number => {
    const toUseBrowsers = Math.min(parallel, Math.ceil(trials / slots));
    const toHoldWork = Math.ceil(workOf(jobs) / (slots * deadline));
    for (let count = Math.min(most, Math.max(toUseBrowsers, toHoldWork)); count <= most; count++) {
      if (fits(place(jobs, count, slots))) return count;
    }
    throw new InputError(
      `These ${trials} trials need over ${MAX_SHARDS} shards, GitHub's limit for a matrix. ` +
        "Raise --concurrency or --deadline, give --durations, or select fewer tasks or attempts.",
    );
  };

  const placed = place(jobs, Math.min(most, wave.count ?? fewest()), slots);
  const improved = improve(placed, slots);
  const chosen = fits(improved) || !fits(placed) ? improved : placed;
  const work = workOf(jobs);
  return {
    slots,
    maxParallel: Math.min(parallel, chosen.length),
    shards: chosen.map((shard, index) => ({
      index: index + 1,
      estimatedSeconds: Math.round(simulate(shard, slots).end * 1000) / 1000,
      maxCostUsd: wave.budgetUsd === null ? null : (wave.budgetUsd * workOf(shard)) / work,
      blocks: shard.map((job) => job.block),
    })),
  };
}

function jobsOf({ blocks, tasks, arms, overheadSeconds }: Work, deadline: number): BlockJob[] {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  return blocks.map((block) => {
    const task = byId.get(block.task);
    if (!task) throw new Error(`The plan has no task ${block.task}`);
    const worstSeconds = task.timeLimitSeconds + overheadSeconds;
    if (worstSeconds >= deadline) {
      const minutes = (seconds: number): number => Number((seconds / 60).toFixed(1));
      throw new InputError(
        `--deadline: task "${task.id}" could never fit a shard of ${minutes(deadline)} minutes: its ` +
          `time limit is ${minutes(task.timeLimitSeconds)}, and set-up may take ${minutes(overheadSeconds)} ` +
          `more. Raise the deadline above ${minutes(worstSeconds)}, or leave the task out.`,
      );
    }
    return {
      block,
      seconds: task.estimatedSeconds,
      trials: block.arms?.length ?? arms,
      worstSeconds,
    };
  });
}
