/** The plan stage, from a selection to a stored plan. Every run begins here. */
import { rmSync } from "node:fs";
import { createPlan } from "../plan/create.js";
import { describePlan, describeCommits } from "../plan/describe.js";
import { durationsFor } from "../plan/durations.js";
import { trialsToJudge } from "../plan/judge.js";
import { checkJudge } from "../run/verdicts.js";
import { previewPlan, type Preview, reviewRun } from "../plan/preview.js";
import type { Plan } from "../formats/plan.js";
import type { Selection } from "../plan/select.js";
import { prepareBlocks } from "../prepare/prepare.js";
import { createPreparer } from "../prepare/preparer.js";
import { writeJson } from "../util/files.js";
import type { Host } from "../util/host.js";
import { pushImages } from "../environments/images.js";
import { environmentOf } from "../environments/index.js";
import { runLayout } from "../records/layout.js";
import { preflightOptionsOf, preflight } from "./preflight.js";
import { claimRawOutput } from "../records/raw-output.js";

/** Logs the estimates, runs the preflight, settles the plan, and writes runs/<id>/plan.json. */
export async function planRun(
  host: Host,
  selection: Selection,
  runId?: string,
): Promise<{ plan: Plan; preview: Preview }> {
  const preview = previewPlan(
    selection,
    durationsFor(host, selection, selection.request.durations),
  );
  host.log.info(describePlan(selection, preview));
  reviewRun(host, selection, preview);
  await preflight(host, selection, preflightOptionsOf(selection, preview));
  if (selection.judge && trialsToJudge(selection) > 0) await checkJudge(host, selection.judge);
  const plan = await createPlan(host, selection, preview, runId);
  for (const line of describeCommits(plan.arms.flatMap(({ refs }) => refs))) host.log.info(line);
  const layout = runLayout(host.cwd, plan.runId);
  if (plan.images.registry && environmentOf(plan).capabilities.isolated)
    await pushTaskImages(host, plan, layout.tasks("images"));
  writeJson(layout.plan, plan);
  return { plan, preview };
}

async function pushTaskImages(host: Host, plan: Plan, scratch: string): Promise<void> {
  const blocks = plan.tasks.map(({ id }) => ({ task: id, attempt: 1 }));
  await claimRawOutput(host, plan);
  try {
    const tasks = await prepareBlocks(await createPreparer(host, plan), plan, blocks, scratch);
    const dirs = [...tasks.values()].map(({ dir }) => dir);
    await pushImages(host, plan.images.registry!, dirs);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
