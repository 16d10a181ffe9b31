/** Plans a run's waves (the first, what was left, added attempts), and says what a shard has left. */
import { environmentOf } from "../environments/index.js";
import type { Block, Limits, Plan, Shard, Spec, Wave } from "../formats/plan.js";
import { attemptsByTask, parseShardName, waveOf } from "../formats/waves.js";
import {
  isOutstanding,
  knownCostOf,
  spentOn,
  triesOf,
  type Run,
  type Spending,
  type Trial,
} from "../records/run.js";
import { InputError } from "../util/errors.js";
import { plural } from "../util/format.js";
import { groupBy } from "../util/group.js";
import { planShards } from "./shards.js";

/** What the run is to have once the wave has ended, and how it may get there. */
export interface Goal {
  limits: Limits;
  /** Attempts in all: for every task, or by task id. No task ever loses one. */
  attempts?: number | Record<string, number>;
  /** A fixed number of shards. */
  shards?: number;
  /** The wave's number, where a workflow fixes it. Default: the next. */
  number?: number;
}

export interface NoWave {
  reason: "done" | "budget";
  message: string;
}

/** What placing blocks needs of a spec. A preview has it before any spec is settled. */
type Placeable = Pick<Spec, "tasks" | "environment" | "browser" | "images"> & { arms: unknown[] };

/** Every trial that the goal wants and no record settles, on what is left of the budget. */
export function nextWave(
  spec: Placeable,
  waves: Wave[],
  trials: Trial[],
  goal: Goal,
  spent = spentOn({ trials }),
): Wave | NoWave {
  const blocks = [...blocksLeft(trials), ...blocksAdded(spec, waves, goal)];
  if (blocks.length === 0) return { reason: "done", message: "No trial is left to run." };

  const cap = goal.limits.maxCostUsd;
  if (cap !== null && spent >= cap) {
    const message = `The run has spent $${spent.toFixed(2)} of its $${cap.toFixed(2)} cap. Raise max-cost to go on, or set it to none.`;
    return { reason: "budget", message };
  }
  const placed = planShards({
    // Among tasks of equal length, every first attempt comes before any second, so that a run cut
    // short has covered as many tasks as it could.
    blocks: blocks.sort((a, b) => a.attempt - b.attempt),
    tasks: spec.tasks,
    arms: spec.arms.length,
    limits: goal.limits,
    overheadSeconds: environmentOf(spec).sandbox.overheadSeconds(spec),
    budgetUsd: cap === null ? null : cap - spent,
    count: goal.shards,
  });
  const number = goal.number ?? 1 + Math.max(0, ...waves.map((wave) => wave.number));
  return { number, createdAt: new Date().toISOString(), ...placed };
}

/** The plan with its next wave, under its own limits unless the goal has others. */
export function appendWave(
  plan: Plan,
  run: Spending & Pick<Run, "outcomes">,
  goal: Partial<Goal> = {},
): Plan | NoWave {
  // A plan of version 1 kept no note of its resumes, but their shards did.
  const taken = [
    ...plan.waves.map((wave) => wave.number),
    ...run.outcomes.map(({ shard }) => parseShardName(shard).wave),
  ];
  const { limits = plan.limits, number = 1 + Math.max(...taken) } = goal;
  const spent = spentOn({ ...run, plan });
  const wave = nextWave(plan, plan.waves, run.trials, { ...goal, limits, number }, spent);
  return "reason" in wave ? wave : { ...plan, limits, waves: [...plan.waves, wave] };
}

function blocksLeft(trials: Trial[]): Block[] {
  const left = groupBy(trials.filter(isOutstanding), ({ task, attempt }) => `${task} ${attempt}`);
  return [...left.values()].map((own) => ({
    task: own[0]!.task,
    attempt: own[0]!.attempt,
    arms: own.map(({ arm }) => arm),
  }));
}

function blocksAdded({ tasks }: Placeable, waves: Wave[], { attempts = 0 }: Goal): Block[] {
  const planned = attemptsByTask(waves);
  const wanted = new Map(
    typeof attempts === "number" ? tasks.map(({ id }) => [id, attempts]) : Object.entries(attempts),
  );
  return [...wanted].flatMap(([task, total]) => {
    const has = planned.get(task) ?? 0;
    const length = Math.max(0, total - has);
    return Array.from({ length }, (_, index) => ({ task, attempt: has + index + 1 }));
  });
}

/** Why a further wave must not start unasked, as after a dead key. An evicted runner is no reason. */
export function reasonToHalt(run: Run): string | undefined {
  const latest = new Map<string, Run["outcomes"][number]>();
  for (const outcome of run.outcomes.toSorted(
    (a, b) => Date.parse(a.finishedAt) - Date.parse(b.finishedAt),
  )) {
    // A shard that was run again overrules its earlier attempts.
    const { wave, index } = parseShardName(outcome.shard);
    latest.set(`${wave} ${index}`, outcome);
  }
  return [...latest.values()]
    .map((outcome) => outcome.stopped)
    .find((stopped) => stopped?.reason === "infra")?.message;
}

interface WorkLeft {
  /** The shard's blocks, less their finished trials. */
  blocks: Required<Block>[];
  /** By an earlier attempt of this shard. */
  spentUsd: number;
  /** Its share of the cap, or what other shards have left of the cap if that is less. */
  budgetUsd: number | null;
}

export function workLeft(plan: Plan, wave: Wave, shard: Shard, run: Run): WorkLeft {
  const trials = new Map(
    run.trials.map((trial) => [`${trial.arm} ${trial.task} ${trial.attempt}`, trial]),
  );
  let spentUsd = 0;
  const blocks = shard.blocks.map(({ task, attempt, arms = plan.arms.map(({ name }) => name) }) => {
    const own = arms.flatMap((arm) => trials.get(`${arm} ${task} ${attempt}`) ?? []);
    for (const record of own.flatMap(triesOf)) {
      // What earlier waves spent is already out of this wave's budget.
      if ((record.startedAt ?? "") >= wave.createdAt) spentUsd += knownCostOf(record);
    }
    return { task, attempt, arms: own.filter(isOutstanding).map(({ arm }) => arm) };
  });
  const capLeft = (plan.limits.maxCostUsd ?? Infinity) - spentOn(run) + spentUsd;
  const budgetUsd =
    shard.maxCostUsd === null ? null : Math.max(0, Math.min(shard.maxCostUsd, capLeft));
  return { blocks: blocks.filter(({ arms }) => arms.length > 0), spentUsd, budgetUsd };
}

/** `source` names the flag or input that gave `index`. */
export function shardOf(plan: Plan, index: number, source: string, wave?: number): Shard {
  const { shards, number } = waveOf(plan, wave);
  const shard = shards.find((candidate) => candidate.index === index);
  if (shard) return shard;
  const planned = plural(shards.length, "shard");
  throw new InputError(`${source}: is ${index}, but wave ${number} has ${planned}.`);
}

/** How many of the shard's trials are missing or hit infra errors. */
export function trialsLeft(plan: Plan, shard: Shard, run: Run): number {
  return workLeft(plan, waveOf(plan), shard, run).blocks.flatMap(({ arms }) => arms).length;
}
