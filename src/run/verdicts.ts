/** The judge outside a shard: checked before a run, and asked for what a run lacks. Its SDKs load on first use. */
import pMap from "p-map";
import * as z from "zod";
import { bindSuite } from "../catalog/bind.js";
import type { Judgements } from "../formats/judgements.js";
import type { Plan } from "../formats/plan.js";
import type { TrialSummary } from "../formats/record.js";
import type { JudgeModel } from "../formats/scoring.js";
import { defaultJudgeModel } from "../judge/default-model.js";
import type { Extras } from "../options/table.js";
import { requireCredentials, type Planned } from "../plan/credentials.js";
import { judgeCredentials, priced, trialsToJudge } from "../plan/judge.js";
import type { Selection } from "../plan/select.js";
import { runFolder } from "../records/layout.js";
import { spentOn, type Run } from "../records/run.js";
import { judgeDecides, rescore, type ScoreSource } from "../records/scores.js";
import type { StoredRun } from "../records/store.js";
import { comparisonsOwed, gradedByJudge, judgeableRecords, judgeOf } from "../records/verdicts.js";
import { judgeOwes, pairsToCompare, verdictsOwed, type Pair } from "../records/verdicts.js";
import { InputError, PreflightError } from "../util/errors.js";
import { writeJson } from "../util/files.js";
import { plural } from "../util/format.js";
import type { Host } from "../util/host.js";

/** A few tokens, which find a wrong key or model before the run is paid for. */
const TEST_QUESTION = {
  system: 'Answer the question with JSON alone: {"ready": true}.',
  prompt: "Are you ready?",
  schema: z.object({ ready: z.boolean() }),
};
const TEST_SECONDS = 30;
const SAVE_EVERY_MS = 2000;

/** The selection with the judge that `--judge` and `--judge-model` ask for. */
export async function withAskedJudge(
  host: Host,
  selection: Selection,
  { judge: all, judgeModel }: Extras,
): Promise<Selection> {
  if (!all && !judgeModel) return selection;
  await requireAnswers(host, selection);
  const own = selection.judge;
  const model = !judgeModel || judgeModel === own?.model ? own : { model: judgeModel };
  const judge = await priced({
    ...(model ?? { model: defaultJudgeModel(host.env) }),
    sample: all ? selection.tasks.length * selection.arms.length * selection.attempts : own?.sample,
    isNamed: true,
  });
  if (trialsToJudge({ ...selection, judge }) > 0) return { ...selection, judge };
  throw new InputError(
    "judge-model: has no effect, as the judge decides none of these tasks. Set judge too, or remove it.",
  );
}

/** For a resume, whose plan has no word of the judge that the extras ask for. */
export async function checkAskedJudge(host: Host, plan: Plan, extras: Extras): Promise<void> {
  if (!extras.judge && !extras.judgeModel) return;
  await requireAnswers(host, plan);
  const run = { scoring: plan.scoring, judgements: null };
  await checkJudge(host, judgeNamed(host, run, extras.judgeModel));
}

async function requireAnswers(host: Host, planned: Planned): Promise<void> {
  const suite = await bindSuite({ host, ...planned }, planned.benchmark);
  if (suite.plugin.answer) return;
  throw new InputError(
    `judge: the suite ${planned.benchmark.suite} keeps no answer for a judge to check. Remove it.`,
  );
}

/**
 * A judge that the user named is asked a test question; the default one has the arms' own key. One
 * that is down for now stops no run, as its verdicts can be had later.
 */
export async function checkJudge(
  host: Host,
  judge: JudgeModel & { isNamed?: boolean },
): Promise<void> {
  const credentials = judgeCredentials(judge);
  requireCredentials(host, credentials);
  if (judge.isNamed === false) return;
  const { askModel, ModelError } = await import("../models/index.js");
  const { model, baseUrl, apiKeyEnv } = judge;
  const signal = AbortSignal.timeout(TEST_SECONDS * 1000);
  try {
    await askModel({ ...TEST_QUESTION, model, baseUrl, apiKeyEnv, env: host.env, signal });
  } catch (error) {
    const isKnown = error instanceof ModelError;
    if (!isKnown && !signal.aborted) throw error;
    if (isKnown && error.fault === "access") {
      const what = [...credentials.map(({ name }) => name), "the model in [judge] or judge-model"];
      throw new PreflightError(
        `The judge could not answer a test question, so no trial was started. Check ${what.join(" and ")}. ${error.message}`,
      );
    }
    if (isKnown && error.fault !== "outage") return;
    const why = isKnown ? error.message : `It was given ${TEST_SECONDS} s.`;
    host.log.warn(`The judge did not answer a test question, so verdicts may be left owed. ${why}`);
  }
}

/** The model of that name, at the endpoint that the run knows for it. By default, the run's judge. */
export function judgeNamed(host: Host, run: ScoreSource, name?: string): JudgeModel {
  const known = [judgeOf(run), judgeOf({ ...run, judgements: null })];
  const model = name?.trim() || known[0]?.model || defaultJudgeModel(host.env);
  return known.find((one) => one?.model === model) ?? { model };
}

interface Work {
  model: JudgeModel;
  records: TrialSummary[];
  pairsOf(run: Run): Pair[];
  /** Default: what is left of the run's cost cap. */
  budgetUsd?: number;
  signal?: AbortSignal;
}

/**
 * Gets the verdicts and comparisons that the run is owed, within its cost cap, and gathers those of
 * its shards in judgements.json. No shard of it may be running.
 */
export async function settleVerdicts(
  host: Host,
  stored: StoredRun,
  signal?: AbortSignal,
): Promise<void> {
  const { dir, run } = stored;
  if (judgeOwes(run)) {
    const [model, records] = [judgeNamed(host, run), verdictsOwed(run)];
    await ask(host, stored, { model, records, pairsOf: comparisonsOwed, signal });
  } else if (run.judgements && run.scoring.judge) {
    writeJson(runFolder(dir).judgements, run.judgements);
  }
}

/**
 * Judges every finished trial, or with `sample` those that the judge decides and so many others. It
 * asks only what this model has not answered. Gives its verdicts, even if none was worth keeping.
 */
export async function judgeAgain(
  host: Host,
  stored: StoredRun,
  { sample, ...work }: Pick<Work, "model" | "budgetUsd" | "signal"> & { sample?: number },
): Promise<Judgements> {
  const { run } = stored;
  if (!run.scoring.answer) {
    throw new InputError(
      `The suite ${stored.plan.benchmark.suite} keeps no answer for a judge to check. ` +
        "Judge a run of a suite that declares `answer`.",
    );
  }
  const [missing] = judgeCredentials(work.model).filter(({ name }) => !host.env[name]?.trim());
  if (missing) throw new PreflightError(`Set ${missing.name}: needed for ${missing.purpose}.`);
  const judged = { ...run, scoring: { ...run.scoring, judge: work.model } };
  const isWanted = sample === undefined ? () => true : gradedByJudge(judged, sample);
  const isCompared = (task: string): boolean => sample === undefined || judgeDecides(judged, task);
  return ask(host, stored, {
    ...work,
    records: judgeableRecords(run).filter(isWanted),
    pairsOf: (soFar) => pairsToCompare(soFar, isCompared),
  });
}

/** Sets `run.judgements`, after a failure too, and the scores follow. */
async function ask(host: Host, { dir, plan, run }: StoredRun, work: Work): Promise<Judgements> {
  const { Judge, QUESTIONS_AT_ONCE } = await import("../judge/index.js");
  const { model, records, signal } = work;
  const earlier = run.judgements;
  let savedAt = 0;
  const save = (): void => {
    const { answered, lastFailure } = judge.asker;
    // Verdicts that were paid for, and a score, are not given up for a model that never answered.
    if (answered === 0 && lastFailure && judgeOf(run)?.model !== model.model) return;
    writeJson(runFolder(dir).judgements, judge.result);
    run.judgements = judge.result;
    savedAt = Date.now();
  };
  const budgetUsd = work.budgetUsd ?? (plan.limits.maxCostUsd ?? Infinity) - spentOn(run);
  const onChange = (): void => {
    if (judge.asker.answered > 0 && Date.now() - savedAt >= SAVE_EVERY_MS) save();
  };
  const judge = new Judge(host, run, { model, earlier, signal, budgetUsd, onChange });
  if (records.length > 0) {
    host.log.info(`Judging ${plural(records.length, "trial")} with ${model.model}.`);
  }
  try {
    const grade = (record: TrialSummary): Promise<void> => {
      const detail = run.detail(record.id);
      return judge.grade(record, detail, detail ? run.pictures(record.id, detail) : []);
    };
    await pMap(records, grade, { concurrency: QUESTIONS_AT_ONCE });
    await judge.compare({ ...run, judgements: judge.result }, work.pairsOf);
  } finally {
    save();
    Object.assign(run, rescore(run));
  }
  if (judge.lastError)
    host.log.warn(`Some questions to the judge went unanswered. ${judge.lastError}`);
  return judge.result;
}
