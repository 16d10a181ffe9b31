/** One question to a model, with an answer that fits a schema. */
import { generateText, NoObjectGeneratedError, NoOutputGeneratedError, Output } from "ai";
import type { z } from "zod";
import { BenchError, messageOf, PreflightError } from "../util/errors.js";
import type { Env } from "../util/host.js";
import { addressIn, connect, failureOf, PROVIDER_OPTIONS } from "./connect.js";
import { modelCredential, parseModel } from "./name.js";

export { modelCredential };

/** For one question, retries included. */
const TIME_LIMIT_SECONDS = 180;
const HTTP_RETRIES = 2;
/** Reasoning models spend part of this before they answer. */
const MAX_OUTPUT_TOKENS = 8192;

/** `input` includes `cached`. */
export interface Tokens {
  input: number;
  cached: number;
  output: number;
}

export interface Question<Answer> {
  /** `anthropic/<name>` or `openai/<name>`. */
  model: string;
  system: string;
  prompt: string;
  /** An object. OpenAI demands every key: write `.nullable()`, never `.optional()`. */
  schema: z.ZodType<Answer>;
  /** The provider's key and base URL are read from here alone. */
  env: Env;
  signal?: AbortSignal;
  /** Called for each reply, as one that is unusable is paid for too. Null when it had no count. */
  onReply?: (tokens: Tokens | null) => void;
}

/** The model gave no usable answer. The message never holds the key. */
export class ModelError extends BenchError {
  constructor(
    message: string,
    /** The provider refused the key or the model, so every other question would fail too. */
    readonly refused: boolean,
  ) {
    super(message);
  }
}

/** Retries an outage or a rate limit twice, and an answer that does not fit the schema once. */
export async function askModel<Answer>(question: Question<Answer>): Promise<Answer> {
  const { model, system, prompt, schema, env, signal } = question;
  const credential = modelCredential(model);
  const address = addressIn(env, parseModel(model));
  const key = address.apiKey;
  if (!key) throw new PreflightError(`Set ${credential.name}: needed for ${credential.purpose}.`);
  const timeLimit = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000);
  const ask = async (): Promise<Answer> => {
    const result = await generateText({
      model: connect(address),
      system,
      prompt,
      output: Output.object({ schema }),
      maxOutputTokens: MAX_OUTPUT_TOKENS,
      maxRetries: HTTP_RETRIES,
      abortSignal: signal ? AbortSignal.any([signal, timeLimit]) : timeLimit,
      providerOptions: PROVIDER_OPTIONS,
      onStepFinish: ({ usage: { inputTokens: input, outputTokens: output, inputTokenDetails } }) =>
        question.onReply?.(
          input === undefined || output === undefined
            ? null
            : { input, cached: inputTokenDetails.cacheReadTokens ?? 0, output },
        ),
    });
    return result.output;
  };
  try {
    return await ask().catch((error: unknown) =>
      isMalformed(error) ? ask() : Promise.reject(error),
    );
  } catch (error) {
    signal?.throwIfAborted();
    const { cause, status } = failureOf(error);
    const why = timeLimit.aborted
      ? `gave no answer in ${TIME_LIMIT_SECONDS} s`
      : isMalformed(cause)
        ? "twice gave an answer that does not fit the schema"
        : `failed${status ? ` with HTTP ${status}` : ""}: ${messageOf(cause)}`;
    const message = `${model} ${why}`.replaceAll(key, `[${credential.name}]`).slice(0, 500);
    throw new ModelError(message, status === 401 || status === 403 || status === 404);
  }
}

function isMalformed(error: unknown): boolean {
  return NoObjectGeneratedError.isInstance(error) || NoOutputGeneratedError.isInstance(error);
}
