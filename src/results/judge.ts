/** The independent judge: checked before a run, and asked after it. Its SDKs load on first use. */
import { z } from "zod";
import type { Judgements } from "../formats/judgements.js";
import { defaultJudgeModel } from "../judge/default-model.js";
import { modelCredential } from "../models/name.js";
import { requireCredentials, type Planned } from "../plan/credentials.js";
import { bindSuite } from "../catalog/bind.js";
import { runFolder } from "../records/layout.js";
import { rescore } from "../records/scores.js";
import { loadRun, type StoredRun } from "../records/store.js";
import { InputError, PreflightError } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { within } from "../util/wait.js";

/** A few tokens, which find a wrong key or model before the run is paid for. */
const TEST_QUESTION = {
  system: "Answer the question.",
  prompt: "Are you ready?",
  schema: z.object({ ready: z.boolean() }),
};

export async function checkJudge(host: Host, planned: Planned, model?: string): Promise<void> {
  const { benchmark } = planned;
  const suite = await bindSuite({ host, ...planned }, benchmark);
  if (!suite.plugin.answer) {
    throw new InputError(
      `judge: the suite ${benchmark.suite} keeps no answer for a judge to check. Remove it.`,
    );
  }
  const judge = model ?? defaultJudgeModel(host.env);
  requireCredentials(host, [modelCredential(judge)]);
  const { askModel, ModelError } = await import("../models/index.js");
  await askModel({ ...TEST_QUESTION, model: judge, env: host.env }).catch((error: unknown) => {
    if (!(error instanceof ModelError)) throw error;
    throw new PreflightError(
      `The judge could not answer a test question, so no trial was started. Check ` +
        `${modelCredential(judge).name} and judge-model. ${error.message}`,
    );
  });
}

/** Sets `run.judgements`: after a failure too, to the verdicts that had arrived. Scores follow. */
export async function addJudgements(
  host: Host,
  { dir, run }: StoredRun,
  model?: string,
  timeout = new AbortController().signal,
): Promise<Judgements> {
  const { judgeRun } = await import("../judge/index.js");
  const saved = (): Judgements | null => loadRun(dir).judgements;
  run.judgements ??= saved();
  try {
    const judging = judgeRun(host, run, { file: runFolder(dir).judgements, model });
    return (run.judgements = await within(timeout, judging));
  } catch (error) {
    run.judgements = saved();
    throw error;
  } finally {
    Object.assign(run, rescore(run));
  }
}
