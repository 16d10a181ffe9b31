/** Blocks, shards and estimates for a selection. Free: no credential, look-up or configurator. */
import { environmentOf } from "../environments/index.js";
import { mean, sum } from "../stats/summary.js";
import { simulate } from "./balance.js";
import { NO_DURATIONS } from "./durations.js";
import type { PlannedTask, Wave } from "../formats/plan.js";
import type { Selection } from "./select.js";
import { trialsToJudge } from "./judge.js";
import { nextWave } from "./wave.js";
import { blocksOf } from "../formats/waves.js";
import { InputError } from "../util/errors.js";
import type { Durations } from "../formats/durations.js";
import type { Host } from "../util/host.js";

/** The first wave, and what it is likely to take. */
export interface Preview extends Wave {
  tasks: PlannedTask[];
  trials: number;
  /** From the first shard's start to the last one's end. */
  estimatedSeconds: number;
  /** How many tasks have a past duration. The rest count at their time limit, plus set-up. */
  tasksWithDurations: number;
  /** Null unless every arm has a past cost. */
  agentCostUsd: number | null;
  browserCostUsd: number | null;
  /** Null when the judge's price is not listed. */
  judgeCostUsd: number | null;
}

export function previewPlan(selection: Selection, durations: Durations = NO_DURATIONS): Preview {
  const { arms, attempts, limits } = selection;
  const environment = environmentOf(selection);
  const overheadSeconds = environment.sandbox.overheadSeconds(selection);
  const past = new Map(Object.entries(durations.seconds));
  const tasks = selection.tasks.map(({ id, site, split, score, timeLimitSeconds, ...task }) => ({
    id,
    site: site ?? null,
    ...(split && { split }),
    ...(score && { score }),
    ...(task.expectedTools && { expectedTools: task.expectedTools }),
    timeLimitSeconds,
    estimatedSeconds: past.get(id) ?? timeLimitSeconds + overheadSeconds,
  }));
  const goal = { attempts, limits, shards: selection.shards };
  const wave = nextWave({ ...selection, tasks }, [], [], goal);
  if ("reason" in wave) throw new InputError(wave.message);
  const blocks = blocksOf(wave);

  const costs = arms.flatMap((arm) => durations.costUsd[arm.name] ?? []);
  const secondsPerArm = sum(tasks.map((task) => task.estimatedSeconds)) * attempts;
  const shardJobs = wave.shards.map((shard) => ({ seconds: shard.estimatedSeconds, trials: 1 }));
  const prices = arms.flatMap((arm) => environment.browser.usdPerSecond(arm.browser) ?? []);
  const browserCostUsd = secondsPerArm * sum(prices);
  const [judged, usdPerTrial = null] = [trialsToJudge(selection), selection.judge?.usdPerTrial];
  const judgeCostUsd = judged && usdPerTrial && judged * usdPerTrial;
  const otherCostUsd = browserCostUsd + (judgeCostUsd ?? 0);
  const isCapGiven = selection.request.maxCostUsd !== undefined;
  if (selection.isMatrix && isCapGiven)
    refuseOverCap(selection, durations, blocks.length, otherCostUsd);
  return {
    ...wave,
    tasks,
    trials: blocks.length * arms.length,
    estimatedSeconds: simulate(shardJobs, wave.maxParallel).end,
    tasksWithDurations: tasks.filter((task) => past.has(task.id)).length,
    agentCostUsd: costs.length === arms.length ? sum(costs) * blocks.length : null,
    browserCostUsd: prices.length === arms.length ? browserCostUsd : null,
    judgeCostUsd,
  };
}

/** One flag multiplies a run, and one that the cap cuts short leaves every pair with few tasks. */
function refuseOverCap(
  { arms, limits }: Selection,
  { costUsd }: Durations,
  blocks: number,
  otherCostUsd: number,
): void {
  const usual = mean(Object.values(costUsd)) ?? 0;
  const estimate = otherCostUsd + blocks * sum(arms.map(({ name }) => costUsd[name] ?? usual));
  if (limits.maxCostUsd === null || estimate <= limits.maxCostUsd) return;
  throw new InputError(
    `--max-cost: these ${arms.length} arms may cost $${estimate.toFixed(2)}, over the cap of ` +
      `$${limits.maxCostUsd.toFixed(2)}. Vary less, run fewer tasks with --sample, or raise the cap.`,
  );
}

/** Lets the sandbox and the browser refuse a run, or warn of what may go wrong at its size. */
export function reviewRun(host: Host, selection: Selection, { trials }: Preview): void {
  const { arms, images, tasks } = selection;
  const { review, sandbox } = environmentOf(selection);
  const longest = tasks.reduce((most, task) => Math.max(most, task.timeLimitSeconds), 0);
  const longestSeconds = longest + sandbox.overheadSeconds(selection);
  for (const warning of review({ arms, images, trials, longestSeconds })) host.log.warn(warning);
}
