/** Mode `all`: the three stages in one step, for a benchmark that fits one job. */
import { installHarbor } from "../cache.js";
import { conclude } from "./conclude.js";
import type { Action } from "../context.js";
import { extrasOf, requestOf } from "../options.js";
import { startBenchmark } from "./plan.js";
import { runTrials } from "./shift.js";

export async function runAll(action: Action): Promise<void> {
  const request = requestOf(action);
  // With one shard, the deadline is the step's.
  const plan = await startBenchmark(action, { ...request, shards: request.shards ?? 1 });
  await installHarbor(action.host);
  const { run } = await runTrials(action, { plan });
  const toFinish =
    "A re-run of this job starts a new run, and pays for every trial again. To finish this one, " +
    `download its folder as runs/${plan.runId} and use "bench run --resume ${plan.runId}".`;
  await conclude(action, { plan, run, extras: extrasOf(action), toFinish });
}
