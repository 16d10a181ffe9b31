/** How many trials of each arm run at once, when nobody has said. */
import { availableParallelism, totalmem } from "node:os";
import { environmentOf } from "../environments/index.js";
import type { Plan, PlannedArm } from "../formats/plan.js";
import { type Env, isLoopback, numberSetting } from "../util/host.js";

/** With less, a trial's browser and server wait for those of another, and its time is skewed. */
const CORES_PER_TRIAL = 2;
const BYTES_PER_TRIAL = 2 * 1024 ** 3;
/** Beyond this, a model provider's rate limit is more likely the bound than the machine is. */
const MOST_TRIALS = 8;

/** A browser elsewhere has limits and a price of its own, and a model here needs the cores. */
export function defaultConcurrency(
  env: Env,
  where: Pick<Plan, "environment" | "browser">,
  arms: Pick<PlannedArm, "baseUrl">[],
  bytes = totalmem(),
): number {
  const hasLocalModel = arms.some(({ baseUrl }) => baseUrl && isLoopback(baseUrl));
  if (environmentOf(where).browser.runsOn !== "sandbox" || hasLocalModel) return 1;
  const cores = numberSetting(env, "BENCH_CORES", availableParallelism(), "cores");
  const trials = Math.min(cores / CORES_PER_TRIAL, bytes / BYTES_PER_TRIAL, MOST_TRIALS);
  return Math.max(1, Math.floor(trials / arms.length));
}
