/** `bench run`: a new run, a resume, or one shard of a stored plan. */
import { driveRun, type DriveOptions } from "../driver/drive.js";
import { importRun } from "../driver/import.js";
import { planRun } from "../driver/start.js";
import type { Plan } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import type { Extras } from "../options/table.js";
import { checkSameRequest } from "../plan/request.js";
import { select } from "../plan/select.js";
import { shardOf, trialsLeft } from "../plan/work-left.js";
import { withLock } from "../records/lock.js";
import type { StoredRun } from "../records/store.js";
import { checkExtras, concludeLocally, type Conclusion } from "../results/conclude.js";
import { withAskedJudge } from "../run/verdicts.js";
import type { Host } from "../util/host.js";

export interface RunCommand extends Pick<DriveOptions, "reporter"> {
  benchmark?: string;
  resume?: string;
  request: RunRequest;
  extras: Extras;
}

export async function runBenchmark(
  host: Host,
  command: RunCommand,
): Promise<StoredRun & Conclusion> {
  const { resume, request, extras, reporter } = command;
  const plan = await planOf(host, command);
  const stored = await driveRun(host, plan, { reporter, resume: resume ? request : undefined });
  return withLock(stored.dir, plan.runId, () => concludeLocally(host, stored, extras));
}

async function planOf(
  host: Host,
  { benchmark, resume, request, extras }: RunCommand,
): Promise<Plan> {
  if (resume) {
    return importRun(host, [resume], (plan) => {
      checkSameRequest(plan, request, benchmark);
      return checkExtras(host, plan, extras);
    });
  }
  const selection = await withAskedJudge(host, await select(host, benchmark, request), extras);
  await checkExtras(host, selection, extras);
  const { plan } = await planRun(host, selection);
  host.log.info(`Run        ${plan.runId}\n`);
  return plan;
}

/** Runs what a shard of the latest wave lacks. It touches no other shard's browsers. */
export async function runStoredShard(
  host: Host,
  name: string,
  index: number,
  options: Pick<DriveOptions, "reporter"> & { resume: RunRequest },
): Promise<{ runId: string; left: number }> {
  const plan = await importRun(host, [name]);
  const only = shardOf(plan, index, "--shard");
  const { run } = await driveRun(host, plan, { ...options, only });
  return { runId: plan.runId, left: trialsLeft(plan, only, run) };
}
