/** Grades a run's finished trials again, from their records alone. */
import pMap from "p-map";
import { InputError } from "../util/errors.js";
import { ModelError } from "../models/index.js";
import { parseModel } from "../models/name.js";
import { ANSWERED } from "../formats/checks.js";
import { JUDGEMENTS, type Judgements } from "../formats/judgements.js";
import { createRedactor, secretsIn } from "../records/redact/index.js";
import type { Run } from "../records/run.js";
import { asRecorded } from "../records/scores.js";
import type { TrialSummary } from "../formats/record.js";
import { clip } from "../util/format.js";
import { writeJson } from "../util/files.js";
import { groupBy } from "../util/group.js";
import { hashOf, order } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { type Asker, createAsker } from "./asker.js";
import { defaultJudgeModel } from "./default-model.js";
import { type AnswerPlace, judgeInputOf } from "./input.js";
import { comparingPrompt, gradingPrompt, type Prompt } from "./prompts.js";
import { withReply } from "./usage.js";

const QUESTIONS_AT_ONCE = 4;
const SAVE_EVERY_MS = 2000;
const MAX_REASON_CHARS = 1000;
/** Distinct answers of one arm that are compared with the others'. */
const ANSWERS_PER_ARM = 5;
/** The key of a question that got no reply. It matches no prompt, so it is asked again. */
const NO_REPLY = "";

export interface JudgeOptions {
  /** `provider/name`. Default: the model that judged the run before, else one whose key is set. */
  model?: string;
  /** The run's judgements.json. It is written as verdicts arrive, so a kill wastes few. */
  file: string;
}

interface Judge {
  run: Run;
  place: AnswerPlace;
  asker: Asker;
  /** Starts as the earlier judgements, and is filled in place. */
  result: Judgements;
  clean(reason: string): string;
}

/** Asks only what `run.judgements` has no answer to. An outage leaves trials "unjudged". */
export async function judgeRun(
  host: Host,
  scored: Run,
  options: JudgeOptions,
): Promise<Judgements> {
  const run = asRecorded(scored);
  const judge = openJudge(host, run, options.model);
  const { asker, result } = judge;
  const earlier = run.judgements;
  // Verdicts that were paid for are not given up for a model that never answered.
  const worthSaving = (): boolean =>
    asker.answered > 0 || !asker.lastFailure || !earlier || earlier.model === result.model;
  let savedAt = 0;
  const thenSave = async (work: Promise<void>): Promise<void> => {
    await work;
    if (asker.answered === 0 || Date.now() - savedAt < SAVE_EVERY_MS) return;
    writeJson(options.file, result);
    savedAt = Date.now();
  };

  // A trial that is ungraded for want of a claim has an answer to judge all the same.
  const graded = run.trials
    .flatMap(({ status, record }) => (status !== "infra" && record) || [])
    .filter(({ status, rewards }) => status === "graded" || ANSWERED in rewards);
  const byTask = groupBy(graded, (record) => record.task);
  const limit = { concurrency: QUESTIONS_AT_ONCE };
  host.log.info(`Judging with ${result.model}. Graded trials: ${graded.length}.`);
  await pMap(graded, (record) => thenSave(grade(judge, record)), limit);
  await pMap(byTask, ([task, records]) => thenSave(compare(judge, task, records)), limit);

  if (worthSaving()) writeJson(options.file, result);
  if (asker.lastFailure) {
    const why = judge.clean(asker.lastFailure.message);
    host.log.warn(`Some questions went unanswered; judge the run again to retry them. ${why}`);
  }
  return result;
}

/** Whether judging again could settle more trials. */
export function hadOutage({ verdicts }: Judgements): boolean {
  return Object.values(verdicts).some(({ key }) => key === NO_REPLY);
}

function openJudge(host: Host, run: Run, chosen: string | undefined): Judge {
  const model = chosen?.trim() || run.judgements?.model || defaultJudgeModel(host.env);
  parseModel(model);
  const place = run.scoring.answer;
  if (!place) {
    throw new InputError(
      `The suite ${run.plan?.benchmark.suite ?? "of this run"} keeps no answer for a judge to ` +
        "check. Judge a run of a suite that declares `answer`.",
    );
  }
  const earlier = run.judgements?.model === model ? structuredClone(run.judgements) : undefined;
  const { text } = createRedactor({
    secrets: secretsIn(host.env, run.plan?.secretNames),
    strict: run.plan?.redaction === "strict",
  });
  const spent = run.judgements?.usage;
  const result = earlier ?? {
    ...JUDGEMENTS,
    model,
    usage: spent,
    verdicts: {},
    contradictions: {},
  };
  // Earlier verdicts whose cost was not counted leave the total unknown.
  const none = { inputTokens: 0, outputTokens: 0, costUsd: run.judgements ? null : 0 };
  if (!run.judgements) result.usage = none;
  return {
    run,
    place,
    asker: createAsker(model, host.env, (tokens) => {
      result.usage = withReply(result.usage ?? none, model, tokens);
    }),
    result,
    clean: (reason) => clip(text(reason).trim(), MAX_REASON_CHARS),
  };
}

function keyOf({ result }: Judge, { system, prompt }: Prompt<unknown>): string {
  return hashOf([result.model, system, prompt], 16);
}

async function grade(judge: Judge, record: TrialSummary): Promise<void> {
  const { verdicts } = judge.result;
  const evidence = judgeInputOf(judge.run, record, judge.place);
  if ("verdict" in evidence) {
    verdicts[record.id] = { ...evidence, key: hashOf(evidence, 16) };
    return;
  }
  const prompt = gradingPrompt(evidence);
  const key = keyOf(judge, prompt);
  if (verdicts[record.id]?.key === key) return;
  const reply = await judge.asker.ask(prompt);
  if (reply instanceof ModelError) {
    verdicts[record.id] = {
      verdict: "unjudged",
      reason: judge.clean(reply.message),
      key: NO_REPLY,
    };
    return;
  }
  const verdict = reply.verdict === "unclear" ? "unjudged" : reply.verdict;
  verdicts[record.id] = { verdict, reason: judge.clean(reply.reason), key };
}

async function compare(judge: Judge, task: string, records: TrialSummary[]): Promise<void> {
  const { contradictions } = judge.result;
  const answered = records.flatMap((record) => {
    const evidence = judgeInputOf(judge.run, record, judge.place);
    return "answer" in evidence ? [{ arm: record.arm, ...evidence }] : [];
  });
  const arms = [...groupBy(answered, ({ arm }) => arm)]
    .map(([name, own]) => {
      const answers = [...new Set(own.map(({ answer }) => answer))].slice(0, ANSWERS_PER_ARM);
      return { name, answers, place: hashOf(answers) };
    })
    // By content, so that the order does not tell which arm is the baseline.
    .sort((a, b) => order(a.place, b.place));
  if (arms.length < 2) return;
  const prompt = comparingPrompt(
    answered[0]!.goal,
    arms.map(({ answers }) => answers),
  );
  const key = keyOf(judge, prompt);
  if (contradictions[task]?.key === key) return;
  delete contradictions[task];
  const reply = await judge.asker.ask(prompt);
  if (reply instanceof ModelError) return;
  const reason = reply.reason.replace(
    /AGENT_(\d+)/g,
    (label, number: string) => arms[Number(number) - 1]?.name ?? label,
  );
  contradictions[task] = { reason: reply.contradiction ? judge.clean(reason) : null, key };
}
