/** `bench run`: a new run, a resume, or one shard of a stored plan. */
import { driveRun, type DriveOptions } from "../driver/drive.js";
import { importRun } from "../driver/import.js";
import { planRun } from "../driver/start.js";
import type { Plan } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import type { Extras } from "../options/table.js";
import { checkSameRequest } from "../plan/request.js";
import { select } from "../plan/select.js";
import { shardOf, trialsLeft } from "../plan/wave.js";
import { requireBraintrust } from "../report/braintrust/client.js";
import { concludeLocally, type Conclusion } from "../results/conclude.js";
import { checkAskedJudge, withAskedJudge } from "../run/verdicts.js";
import type { Host } from "../util/host.js";

export interface RunCommand extends Pick<DriveOptions, "reporter"> {
  benchmark?: string;
  resume?: string;
  request: RunRequest;
  extras: Extras;
}

export async function runBenchmark(host: Host, command: RunCommand): Promise<Conclusion> {
  const { resume, request, extras, reporter } = command;
  if (extras.publish) requireBraintrust(host.env);
  const options = { reporter, resume: resume ? request : undefined };
  const plan = await planOf(host, command);
  return driveRun(host, plan, options, (ended) => concludeLocally(host, ended, extras));
}

async function planOf(host: Host, command: RunCommand): Promise<Plan> {
  const { benchmark, resume, request, extras } = command;
  if (resume) {
    return importRun(host, [resume], (plan) => {
      checkSameRequest(plan, request, benchmark);
      return checkAskedJudge(host, plan, extras);
    });
  }
  const selection = await withAskedJudge(host, await select(host, benchmark, request), extras);
  const { plan } = await planRun(host, selection);
  host.log.info(`Run        ${plan.runId}\n`);
  return plan;
}

/** Runs what a shard of the latest wave lacks. It touches no other shard's browsers. */
export async function runStoredShard(
  host: Host,
  name: string,
  index: number,
  options: DriveOptions,
): Promise<{ runId: string; left: number }> {
  const plan = await importRun(host, [name]);
  const only = shardOf(plan, index, "--shard");
  const { run } = await driveRun(host, plan, { ...options, only });
  return { runId: plan.runId, left: trialsLeft(plan, only, run) };
}
