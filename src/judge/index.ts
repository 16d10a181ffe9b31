/** A judge at work on one run: it grades trials and compares answers, from their records alone. */
import { randomBytes } from "node:crypto";
import pMap from "p-map";
import { JUDGEMENTS, NO_REPLY, type Judgements } from "../formats/judgements.js";
import type { TrialDetail, TrialSummary } from "../formats/record.js";
import type { JudgeModel } from "../formats/scoring.js";
import { ModelError, type Tokens } from "../models/index.js";
import { credentialsFor } from "../models/name.js";
import { priceOf } from "../models/price.js";
import type { Picture } from "../records/attachments.js";
import { createRedactor, secretsIn } from "../records/redact/index.js";
import type { Run } from "../records/run.js";
import { ASSUMED_USD, mayBeBilled } from "../records/unpriced.js";
import { pairKey, totalOf, type Pair } from "../records/verdicts.js";
import { clip } from "../util/format.js";
import { hashOf } from "../util/hash.js";
import type { Host } from "../util/host.js";
import { type Asker, createAsker, isFinal } from "./asker.js";
import { askVerdict } from "./grade.js";
import { judgeInputOf, picturesShown, type JudgeInput } from "./input.js";
import { comparingPrompt, gradingPrompt, type Prompt } from "./prompts.js";

export const QUESTIONS_AT_ONCE = 4;
/** A longer question of unknown price counts as several. */
const TOKENS_PER_QUESTION = 30_000;
const MAX_REASON_CHARS = 1000;
/** The key of a reply that could not be read. Nothing is owed, but `bench judge` asks again. */
const UNUSABLE = "unusable";

export interface JudgeOptions {
  model: JudgeModel;
  /** What `result` starts as. Another model's verdicts are dropped, and their cost is kept. */
  earlier?: Judgements | null;
  signal?: AbortSignal;
  /** It starts no question once it has spent this much. */
  budgetUsd?: number;
  /** Called whenever `result` has changed. */
  onChange(): void;
}

type Comparison = Omit<Judgements["contradictions"][string], "task" | "trials">;

export class Judge {
  readonly result: Judgements;
  readonly asker: Asker;
  /** By this judge, as far as prices are known. */
  spentUsd = 0;
  /** What the cost cap counts for its other replies. */
  assumedUsd = 0;
  private readonly session = randomBytes(6).toString("hex");
  private readonly redact: (text: string) => string;
  /** By question: many pairs of trials have the same two answers. */
  private readonly compared = new Map<string, Comparison | Promise<Comparison | undefined>>();

  constructor(
    host: Host,
    private readonly run: Pick<Run, "plan" | "scoring" | "judgements">,
    private readonly options: JudgeOptions,
  ) {
    const { model, earlier, signal, budgetUsd = Infinity } = options;
    const same = earlier?.model === model.model ? earlier : undefined;
    const charges = { ...earlier?.charges };
    this.result = {
      ...JUDGEMENTS,
      ...model,
      usage: totalOf(Object.values(charges)),
      charges,
      verdicts: { ...same?.verdicts },
      contradictions: { ...same?.contradictions },
    };
    const known = run.judgements?.model === model.model ? run.judgements.contradictions : {};
    for (const { key, reason, unknown } of Object.values(known)) {
      this.compared.set(key, { key, reason, unknown });
    }
    const names = [...(run.plan?.secretNames ?? []), ...credentialsFor(model).map((c) => c.name)];
    const strict = run.plan?.redaction === "strict";
    this.redact = createRedactor({ secrets: secretsIn(host.env, names), strict }).text;
    this.asker = createAsker({
      ...model,
      env: host.env,
      log: host.log,
      signal,
      onReply: (tokens) => this.charge(tokens),
      reasonToStop: () => {
        const isFree = !mayBeBilled(model) && this.spentUsd === 0;
        if (isFree || this.spentUsd + this.assumedUsd < budgetUsd) return undefined;
        return "The cost cap is reached. Raise max-cost.";
      },
    });
  }

  /** Asks nothing if the verdict that it has is of the same text. `record` is as recorded. */
  async grade(
    record: TrialSummary,
    detail: TrialDetail | null,
    pictures: Picture[],
  ): Promise<void> {
    const { verdicts } = this.result;
    const input = judgeInputOf(record, detail, this.run.scoring.answer);
    if ("verdict" in input) {
      verdicts[record.id] = { ...input, key: hashOf(input, 16) };
      return this.options.onChange();
    }
    // Pictures are no part of the key: a machine that lacks them must not overrule one that had them.
    const key = this.keyOf(gradingPrompt(input));
    if (verdicts[record.id]?.key === key) return;
    const reply = await askVerdict(this.asker, input, picturesShown(this.run, pictures));
    if (reply instanceof ModelError) {
      const failed = { reason: this.clean(reply.message), key: keyAfter(reply, key) };
      // A verdict that was paid for is not given up for an outage.
      if (failed.key !== NO_REPLY || !verdicts[record.id]?.key) {
        verdicts[record.id] = { verdict: "unjudged", ...failed };
      }
    } else {
      const verdict = reply.verdict === "unclear" ? "unjudged" : reply.verdict;
      verdicts[record.id] = { verdict, reason: this.clean(reply.reason), key };
    }
    this.options.onChange();
  }

  /** `pairsOf` is asked twice, as a conflict between arms calls for further pairs within one. */
  async compare(run: Run, pairsOf: (run: Run) => Pair[]): Promise<void> {
    const tried = new Set<string>();
    for (let round = 0; round < 2; round++) {
      const contradictions = { ...run.judgements?.contradictions, ...this.result.contradictions };
      const pairs = pairsOf({ ...run, judgements: { ...this.result, contradictions } });
      const fresh = pairs.filter((pair) => !tried.has(pairKey(pair)));
      for (const pair of fresh) tried.add(pairKey(pair));
      await pMap(fresh, (pair) => this.comparePair(run, pair), { concurrency: QUESTIONS_AT_ONCE });
    }
  }

  /** Why questions went unanswered, if any did. */
  get lastError(): string | undefined {
    return this.asker.lastFailure && this.clean(this.asker.lastFailure.message);
  }

  private async comparePair(run: Run, pair: Pair): Promise<void> {
    const inputs = pair
      .map((record) => judgeInputOf(record, run.detail(record.id), run.scoring.answer))
      .filter((input) => "answer" in input);
    const found = await this.askComparison(inputs);
    if (!found) return;
    const { task } = pair[0];
    const { contradictions } = this.result;
    // What an earlier release found of the whole task gives way to its pairs.
    delete contradictions[task];
    contradictions[pairKey(pair)] = { task, trials: pair.map(({ id }) => id), ...found };
    this.options.onChange();
  }

  private async askComparison([first, second]: JudgeInput[]): Promise<Comparison | undefined> {
    if (!first || !second) return { reason: null, unknown: true, key: "no answer" };
    if (first.answer === second.answer) return { reason: null, key: "same answer" };
    const prompt = comparingPrompt(first.goal, [first.answer, second.answer]);
    const key = this.keyOf(prompt);
    const ask = async (): Promise<Comparison | undefined> => {
      const reply = await this.asker.ask(prompt);
      if (reply instanceof ModelError) {
        return isFinal(reply)
          ? { reason: null, unknown: true, key: keyAfter(reply, key) }
          : undefined;
      }
      const reason = this.clean(reply.reason) || "The judge gave no reason.";
      return { reason: reply.contradiction ? reason : null, key };
    };
    if (!this.compared.has(key)) this.compared.set(key, ask());
    return this.compared.get(key);
  }

  private charge(tokens: Tokens | null): void {
    const { charges } = this.result;
    const { model } = this.options;
    const { input: inputTokens = 0, output: outputTokens = 0 } = tokens ?? {};
    const costUsd = tokens && priceOf(model, tokens);
    // A reply of unknown price has an entry apart, so that the cap still counts the others.
    const name = costUsd === null ? `${this.session}-unpriced` : this.session;
    charges[name] = totalOf([charges[name] ?? [], { inputTokens, outputTokens, costUsd }].flat());
    if (costUsd !== null) this.spentUsd += costUsd;
    else if (mayBeBilled(model)) {
      const questions = Math.max(1, (inputTokens + outputTokens) / TOKENS_PER_QUESTION);
      this.assumedUsd += questions * ASSUMED_USD.question;
      charges[name].assumedUsd = this.assumedUsd;
    }
    this.result.usage = totalOf(Object.values(charges));
  }

  private keyOf({ system, prompt }: Prompt<unknown>): string {
    return hashOf([this.result.model, system, prompt], 16);
  }

  private clean(reason: string): string {
    return clip(this.redact(reason).trim(), MAX_REASON_CHARS);
  }
}

function keyAfter(error: ModelError, key: string): string {
  if (!isFinal(error)) return NO_REPLY;
  return error.fault === "refusal" ? key : UNUSABLE;
}
