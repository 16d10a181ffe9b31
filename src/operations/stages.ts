/** A run in separate steps, as the workflows take them: store a plan, run each shard, conclude. */
import { existsSync } from "node:fs";
import type { Plan, Shard } from "../formats/plan.js";
import { waveOf } from "../formats/waves.js";
import { readPlan } from "../records/store.js";
import type { RunRequest } from "../formats/request.js";
import { select } from "../plan/select.js";
import { runFolderOf } from "../records/find.js";
import { runFolder, runLayout } from "../records/layout.js";
import { InputError } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { adoptRun } from "./adopt.js";
import { concludeLocally, type Conclusion } from "../results/conclude.js";
import type { Extras } from "../options/table.js";
import type { Front } from "../driver/process.js";
import { lockRun } from "../records/lock.js";
import { openStoredRun, type StoredRun } from "../results/open.js";
import { preflight } from "../driver/preflight.js";
import { resultsOf } from "./run-wave.js";
import { shardOf, shiftOf, workShift, type Attendant, type ShiftEnd } from "./shift.js";
import { planRun } from "../driver/start.js";
import { salvageRecords, sweepRun } from "../driver/sweep.js";

/** Does all that a run does before its first trial, and leaves the plan in runs/<id>. */
export async function storePlan(host: Host, benchmark: string, request: RunRequest): Promise<Plan> {
  return (await planRun(host, await select(host, benchmark, request), request)).plan;
}

export interface ShardOrder {
  run: string;
  /** In the latest wave. */
  index: number;
  allowLocalAgents?: boolean;
}

/** Running it again runs only what it lacks. It touches no other shard's browsers. */
export async function runStoredShard(
  { host, maskVariables }: Front,
  { run, index, allowLocalAgents }: ShardOrder,
  watch: (plan: Plan, shard: Shard) => Attendant,
): Promise<ShiftEnd> {
  const plan = await bringHome(host, [run]);
  maskVariables(plan.secretNames);
  const only = shardOf(plan, index, "--shard");
  await whileTidy(host, plan, shiftOf({ plan, only }).shard, () =>
    preflight(host, plan, { browsers: waveOf(plan).slots, allowLocalAgents }),
  );
  return workShift(host, { plan, only }, () => watch(plan, only));
}

/**
 * Concludes a run whose shards have ended. A single folder from elsewhere is concluded where it
 * lies; several are merged into runs/<id>, and a run that ran here is cleaned up after first.
 */
export async function concludeStoredRun(
  { host, maskVariables }: Front,
  names: string[],
  extras: Extras,
): Promise<StoredRun & Conclusion> {
  const name = names.length > 1 ? (await bringHome(host, names)).runId : names[0]!;
  const stored = openStoredRun(host, name);
  const { plan } = stored;
  maskVariables(plan.secretNames);
  const home = runLayout(host.cwd, plan.runId);
  // The browsers of a run that was only pulled may still be at work for a workflow.
  const ranHere =
    stored.dir === home.dir && plan.arms.some(({ name }) => existsSync(home.jobDir(name)));
  if (!ranHere) return concludeLocally(host, stored, extras);
  return whileTidy(host, plan, undefined, () =>
    concludeLocally(host, { ...stored, run: resultsOf(host, plan) }, extras),
  );
}

/** Merges copies of one run into runs/<id>, and gives the plan that is then there. */
async function bringHome(host: Host, names: string[]): Promise<Plan> {
  const copies = names.map((name) => {
    const dir = runFolderOf(host, name);
    return { name, dir, plan: readPlan(runFolder(dir).plan) };
  });
  const { name, plan } = copies[0]!;
  const other = copies.find((copy) => copy.plan.id !== plan.id);
  if (other)
    throw new InputError(`${name} and ${other.name} are different runs. Name copies of one.`);
  for (const copy of copies) await adoptRun(host, copy.dir, copy.plan);
  return readPlan(runLayout(host.cwd, plan.runId).plan);
}

/** Does `work` under the run's lock, after cleaning up what a killed process left. */
async function whileTidy<T>(
  host: Host,
  plan: Plan,
  shard: string | undefined,
  work: () => Promise<T>,
): Promise<T> {
  const unlock = await lockRun(host, plan.runId);
  try {
    await salvageRecords(host, plan, { shard });
    await sweepRun(host, plan, { shard });
    return await work();
  } finally {
    await unlock();
  }
}
