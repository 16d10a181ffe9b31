/** The independent judge, as an option of the last job. */
import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../util/errors.js";
import { DEFAULT_JUDGE_MODEL } from "../../judge/default-model.js";
import { modelCredential } from "../../models/name.js";
import type { Plan } from "../../formats/plan.js";
import { bindSuite, type Selection } from "../../plan/select.js";
import type { Run } from "../../records/run.js";
import { loadRun } from "../../records/store.js";
import { requireCredentials } from "../../plan/credentials.js";
import { runFolder, runLayout } from "../../records/layout.js";
import type { Host } from "../../util/host.js";
import { within } from "../../util/wait.js";
import { download, inTempDir, listArtifacts } from "./client.js";
import { parseRunName } from "../../formats/artifact-names.js";

/** Well inside a job's six hours, so that the artifacts still go out. */
const PATIENCE_MS = 3 * 3_600_000;

export async function checkJudge(host: Host, selection: Selection, model?: string): Promise<void> {
  const { benchmark } = selection;
  const suite = await bindSuite({ host, ...selection }, benchmark);
  if (!suite.plugin.answer) {
    throw new InputError(
      `input judge: the suite ${benchmark.suite} keeps no answer for a judge to check. Remove it.`,
    );
  }
  requireCredentials(host, [modelCredential(model ?? DEFAULT_JUDGE_MODEL)]);
}

/** Sets `run.judgements`: after a failure too, to the verdicts that had arrived. */
export async function judge(host: Host, plan: Plan, run: Run, model?: string): Promise<void> {
  const { dir, judgements: file } = runLayout(host.cwd, plan.runId);
  const { judgeRun } = await import("../../judge/index.js");
  // Without them the judge is only asked again.
  await restoreJudgements(host, plan.runId, file).catch(() => {});
  if (existsSync(file)) run.judgements = loadRun(dir, plan).judgements;
  try {
    const judging = judgeRun(host, run, { file, model });
    run.judgements = await within(AbortSignal.timeout(PATIENCE_MS), judging);
  } catch (error) {
    run.judgements = loadRun(dir, plan).judgements;
    throw error;
  }
}

/** Verdicts that an earlier attempt paid for. */
async function restoreJudgements(host: Host, runId: string, file: string): Promise<void> {
  const [latest] = (await listArtifacts())
    .map((artifact) => ({ ...artifact, attempt: parseRunName(runId, artifact.name) ?? 0 }))
    .sort((a, b) => b.attempt - a.attempt);
  if (!latest?.attempt) return;
  await inTempDir(host, async (temp) => {
    const earlier = runFolder(join(temp, "run"));
    await download(latest, earlier.dir);
    copyFileSync(earlier.judgements, file);
  });
}
