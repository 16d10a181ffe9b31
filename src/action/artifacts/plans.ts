/** A wave's plan travels between jobs as an artifact. */
import { join } from "node:path";
import { BenchError, messageOf } from "../../util/errors.js";
import { readPlan } from "../../plan/create.js";
import type { Plan } from "../../formats/plan.js";
import { runFolder, runLayout } from "../../records/layout.js";
import { writeJson } from "../../util/files.js";
import { download, inTempDir, uploadFiles, type Artifact } from "./client.js";
import type { Action } from "../context.js";
import { parsePlanName, planName } from "../../formats/artifact-names.js";

export interface PlanArtifact extends Artifact {
  /** The run attempt that made the plan. */
  attempt: number;
}

export async function uploadPlan({ host, attempt }: Action, plan: Plan): Promise<void> {
  await inTempDir(host, (root) => {
    const file = runFolder(root).plan;
    writeJson(file, plan);
    const name = planName(plan.runId, { wave: plan.wave, attempt });
    return uploadFiles(host, name, { root, files: [file] });
  });
}

/** A re-run may have planned the wave again; the latest plan is the one its matrix follows. */
export function findPlan(all: Artifact[], runId: string, wave: number): PlanArtifact | undefined {
  return all
    .flatMap((artifact) => {
      const name = parsePlanName(runId, artifact.name);
      return name?.wave === wave ? { ...artifact, attempt: name.attempt } : [];
    })
    .sort((a, b) => b.attempt - a.attempt)[0];
}

export function downloadPlan({ host }: Action, artifact: Artifact, runId: string): Promise<Plan> {
  return inTempDir(host, async (temp) => {
    const dir = join(temp, "plan");
    await download(artifact, dir);
    const plan = readPlan(runFolder(dir).plan);
    if (plan.runId !== runId) throw new BenchError(`is the plan of run ${plan.runId}.`);
    return plan;
  });
}

/** Makes runs/<id> on this runner, with the wave's plan in it. */
export async function openPlan(
  action: Action,
  all: Artifact[],
  { runId, wave }: { runId: string; wave: number },
): Promise<Plan> {
  const fix = `Start a new run. "bench sweep --run ${runId}" deletes any browser this one left.`;
  const artifact = findPlan(all, runId, wave);
  if (!artifact) {
    throw new BenchError(
      `Run ${runId} has no plan for wave ${wave} among this workflow run's artifacts: it has ` +
        `expired, or was deleted. ${fix}`,
    );
  }
  const plan = await downloadPlan(action, artifact, runId).catch((error: unknown) => {
    throw new BenchError(
      `Artifact ${artifact.name}: ${messageOf(error)}\nRe-run the job. Failing that: ${fix}`,
    );
  });
  action.maskVariables(plan.secretNames);
  writeJson(runLayout(action.host.cwd, runId).plan, plan);
  return plan;
}
