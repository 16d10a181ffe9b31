/** The plan travels between jobs as an artifact: one for each wave, which holds all waves so far. */
import { join } from "node:path";
import { BenchError, messageOf } from "../../util/errors.js";
import { readPlan } from "../../records/store.js";
import type { Plan } from "../../formats/plan.js";
import { runFolder, runLayout } from "../../records/layout.js";
import { writeJson } from "../../util/files.js";
import { CorruptArtifact, download, inTempDir, uploadFiles, type Artifact } from "./client.js";
import type { Action } from "../context.js";
import { planArtifacts, planName } from "../../formats/artifact-names.js";
import { waveOf } from "../../formats/waves.js";

/** `wave` orders it among the others, and is given when a plan has changed and gained no wave. */
export async function uploadPlan(
  { host, attempt }: Action,
  plan: Plan,
  wave = waveOf(plan).number,
): Promise<void> {
  await inTempDir(host, (root) => {
    const file = runFolder(root).plan;
    writeJson(file, plan);
    const name = planName(plan.runId, { wave, attempt });
    return uploadFiles(host, name, { root, files: [file] });
  });
}

function downloadPlan({ host }: Action, artifact: Artifact, runId: string): Promise<Plan> {
  return inTempDir(host, async (temp) => {
    const dir = join(temp, "plan");
    await download(artifact, dir);
    const plan = readPlan(runFolder(dir).plan);
    if (plan.runId !== runId) throw new BenchError(`is the plan of run ${plan.runId}.`);
    return plan;
  });
}

/**
 * Makes runs/<id> on this runner, with the newest plan in it. With `onUnusable`, a plan that cannot
 * be had is passed over for the one before it, which lacks its wave.
 */
export async function openPlan(
  action: Action,
  all: Artifact[],
  runId: string,
  onUnusable?: (artifact: Artifact, error: unknown) => void,
): Promise<Plan> {
  const fix = `Start a new run. "bench sweep --run ${runId}" deletes any browser this one left.`;
  const artifacts = planArtifacts(all, runId);
  for (const artifact of artifacts) {
    const plan = await downloadPlan(action, artifact, runId).catch((error: unknown) => {
      if (onUnusable && artifact !== artifacts.at(-1)) return onUnusable(artifact, error);
      throw new BenchError(
        `Artifact ${artifact.name}: ${messageOf(error)}\nRe-run the job. Failing that: ${fix}`,
      );
    });
    if (!plan) continue;
    action.maskVariables(plan.secretNames);
    writeJson(runLayout(action.host.cwd, runId).plan, plan);
    return plan;
  }
  throw new BenchError(
    `Run ${runId} has no plan among this workflow run's artifacts: it has expired, or was ` +
      `deleted. ${fix}`,
  );
}

/** For deciding what to run: only a plan that is beyond repair is passed over. */
export function openPlanToGoOn(action: Action, all: Artifact[], runId: string): Promise<Plan> {
  return openPlan(action, all, runId, ({ name }, error) => {
    const why = `${name}: ${messageOf(error)}`;
    if (!(error instanceof CorruptArtifact))
      throw new BenchError(`Artifact ${why}\nRe-run the job.`);
    action.host.log.warn(`Going on without ${why}`);
  });
}
