/** The independent judge: checked before a run, and asked after it. Its SDKs load on first use. */
import { z } from "zod";
import { buildReport } from "../analysis/compare/model.js";
import type { Judgements } from "../formats/judgements.js";
import { defaultJudgeModel } from "../judge/default-model.js";
import { modelCredential } from "../models/name.js";
import { requireCredentials, type Planned } from "../plan/credentials.js";
import { bindSuite } from "../catalog/bind.js";
import { runFolder } from "../records/layout.js";
import { rescore } from "../records/scores.js";
import { loadRun } from "../records/store.js";
import { InputError, PreflightError } from "../util/errors.js";
import type { Host } from "../util/host.js";
import { within } from "../util/wait.js";
import { recordAgain } from "./history.js";
import { openStoredRun, type StoredRun } from "./open-run.js";
import { writeReports } from "./report.js";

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
  patience = new AbortController().signal,
): Promise<Judgements> {
  const { judgeRun } = await import("../judge/index.js");
  const saved = (): Judgements | null => loadRun(dir).judgements;
  run.judgements ??= saved();
  try {
    const judging = judgeRun(host, run, { file: runFolder(dir).judgements, model });
    return (run.judgements = await within(patience, judging));
  } catch (error) {
    run.judgements = saved();
    throw error;
  } finally {
    Object.assign(run, rescore(run));
  }
}

export interface Judged {
  summary: string;
  html: string;
  /** Judging again could settle more trials. */
  hadOutage: boolean;
}

/** Judges a finished run, and writes its reports again. */
export async function judgeStoredRun(host: Host, name: string, model?: string): Promise<Judged> {
  const { hadOutage } = await import("../judge/index.js");
  const { summarize } = await import("../report/markdown/judge.js");
  const stored = openStoredRun(host, name);
  const judgements = await addJudgements(host, stored, model);
  // A model that never answered has not replaced the verdicts on disk.
  const judged = openStoredRun(host, name);
  const report = buildReport(judged.run);
  await writeReports(judged.dir, judged.run, report, recordAgain(host, judged, report));
  return {
    summary: summarize(stored.run, judgements),
    html: runFolder(stored.dir).html,
    hadOutage: hadOutage(judgements),
  };
}
