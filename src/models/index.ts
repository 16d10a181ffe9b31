/** One question to a model, with an answer that fits a schema. */
import { generateText, NoObjectGeneratedError, Output, type StepResult, type ToolSet } from "ai";
import type { z } from "zod";
import { PICTURE_TYPE } from "../formats/pictures.js";
import type { JudgeModel } from "../formats/scoring.js";
import { BenchError, messageOf, PreflightError } from "../util/errors.js";
import type { Env } from "../util/host.js";
import { retryingFetch } from "../util/http.js";
import { addressIn, connect, failureOf, type ModelAddress, PROVIDER_OPTIONS } from "./connect.js";
import { ACCOUNT_FAULT, REJECTED } from "./connect.js";
import { describeCut, isContextFull, isContextSize, wasCut } from "./context.js";
import { credentialsFor, modelOf, NO_KEY, parseModel } from "./name.js";
import { readReply } from "./reply.js";

/** For one question, retries included. A model on a CPU needs minutes to read one. */
const TIME_LIMIT_SECONDS = 600;
/** For a first reply, and for one after it was cut off. Reasoning spends part of them. */
const OUTPUT_TOKENS = { usual: 8192, more: 32_000 };

/** `input` includes those read from the cache and those written to it. */
export interface Tokens {
  input: number;
  cached: number;
  cacheWritten?: number;
  output: number;
}

export interface Question<Answer> extends JudgeModel {
  system: string;
  prompt: string;
  /** JPEGs, which follow the prompt. */
  pictures?: { caption: string; data: Buffer }[];
  /** An object. OpenAI demands every key: write `.nullable()`, never `.optional()`. */
  schema: z.ZodType<Answer>;
  /** The key, and the provider's base URL, are read from here alone. */
  env: Env;
  signal?: AbortSignal;
  /** Called for each reply, as one that is unusable is paid for too. Null when it had no count. */
  onReply?: (tokens: Tokens | null) => void;
}

export type ModelFault =
  /** It is down, overloaded or out of credit, and may answer later. */
  | "outage"
  /** The provider refused the key or the model, so every other question would fail too. */
  | "access"
  /** The question is more than its context holds. */
  | "too_long"
  /** The endpoint would not take this request. */
  | "rejected"
  /** The model read the question, and will not answer it. */
  | "refusal"
  /** Two replies were cut off, or did not fit the schema. */
  | "unusable";

/** The model gave no usable answer. The message never holds the key. */
export class ModelError extends BenchError {
  constructor(
    message: string,
    readonly fault: ModelFault,
  ) {
    super(message);
  }
}

const CONTENT_POLICY = /content.(?:policy|filter|management)|usage polic|flagged|safety/i;
const NO_PICTURES = /image|vision|multi-?modal/i;
const NO_SCHEMA = /response_format|json_schema|structured output/i;

type Reply = StepResult<ToolSet>;

/** Retries an outage, and asks once more after a reply that is cut off or does not fit the schema. */
export async function askModel<Answer>(question: Question<Answer>): Promise<Answer> {
  const { model, schema, signal } = question;
  const address = addressOf(question);
  const timeLimit = AbortSignal.timeout(TIME_LIMIT_SECONDS * 1000);
  const stop = signal ? AbortSignal.any([signal, timeLimit]) : timeLimit;
  const fail = (why: string, fault: ModelFault): ModelError => {
    const message = `${model} ${why}`.replaceAll(address.apiKey, "[key]");
    return new ModelError(message.slice(0, 500), fault);
  };
  const ask = async (settings: Settings): Promise<Reply> => {
    try {
      return await request({ ...question, signal: stop }, address, settings);
    } catch (error) {
      signal?.throwIfAborted();
      if (timeLimit.aborted) throw fail(`gave no answer in ${TIME_LIMIT_SECONDS} s`, "outage");
      const { cause, status } = failureOf(error);
      const said = messageOf(cause);
      const fault = faultOf(status, said, Boolean(question.pictures?.length));
      if (fault === "rejected" && settings.isStructured && NO_SCHEMA.test(said)) {
        return ask({ ...settings, isStructured: false });
      }
      throw fail(`failed${status ? ` with HTTP ${status}` : ""}: ${said}`, fault);
    }
  };

  let maxOutputTokens = OUTPUT_TOKENS.usual;
  for (let isLast = false; ; isLast = true) {
    const reply = await ask({ maxOutputTokens, isStructured: true });
    const { text, finishReason, rawFinishReason, usage } = reply;
    const isCut = wasCut(question.system + question.prompt, usage) || isContextSize(usage);
    if (address.provider === "compatible" && isCut) {
      throw fail(`did not read it all: ${describeCut(usage)}`, "too_long");
    }
    const ending = `finish reason: ${rawFinishReason ?? finishReason}`;
    if (finishReason === "content-filter") {
      throw fail(`refused to answer (${ending}). ${text}`.trim(), "refusal");
    }
    const answer = readReply(text, schema);
    if (answer !== undefined) return answer;
    const isCutOff = finishReason === "length";
    if (isLast) {
      const why = isCutOff
        ? `was cut off at its limit of ${maxOutputTokens} tokens (${ending})`
        : "twice gave an answer that does not fit the schema";
      throw fail(why, "unusable");
    }
    if (isCutOff) maxOutputTokens = OUTPUT_TOKENS.more;
  }
}

function addressOf({ env, ...chosen }: JudgeModel & { env: Env }): ModelAddress {
  const [credential] = credentialsFor(chosen);
  const apiKey = credential ? env[credential.name]?.trim() : NO_KEY;
  if (!apiKey) {
    throw new PreflightError(`Set ${credential?.name}: needed for ${credential?.purpose}.`);
  }
  const { baseUrl } = chosen;
  if (!baseUrl) return addressIn(env, parseModel(chosen.model));
  const { model: name = chosen.model, provider } = modelOf(chosen);
  return { provider: provider === "anthropic" ? provider : "compatible", name, baseUrl, apiKey };
}

interface Settings {
  maxOutputTokens: number;
  /** The endpoint is given the schema. If not, the model has only the prompt to go by. */
  isStructured: boolean;
}

async function request(
  { system, prompt, pictures = [], schema, env, signal, onReply }: Question<unknown>,
  address: ModelAddress,
  { maxOutputTokens, isStructured }: Settings,
): Promise<Reply> {
  let reply: Reply | undefined;
  const shown = pictures.flatMap(({ caption, data }) => [
    { type: "text" as const, text: caption },
    { type: "image" as const, image: data, mediaType: PICTURE_TYPE },
  ]);
  try {
    await generateText({
      model: connect(address, retryingFetch(env, { timeoutSeconds: TIME_LIMIT_SECONDS })),
      system,
      messages: [{ role: "user", content: [{ type: "text", text: prompt }, ...shown] }],
      ...(isStructured && { output: Output.object({ schema }) }),
      maxOutputTokens,
      maxRetries: 0,
      abortSignal: signal,
      providerOptions: PROVIDER_OPTIONS,
      onStepFinish: (step) => void (reply = step),
    });
  } catch (error) {
    // The SDK reads a reply more strictly than `readReply` does.
    if (!NoObjectGeneratedError.isInstance(error) || !reply) throw error;
  }
  const { inputTokens: input, outputTokens: output, inputTokenDetails: cache } = reply!.usage;
  const [cached, cacheWritten] = [cache.cacheReadTokens ?? 0, cache.cacheWriteTokens ?? 0];
  onReply?.(input && output !== undefined ? { input, cached, cacheWritten, output } : null);
  return reply!;
}

function faultOf(status: number | undefined, said: string, hadPictures: boolean): ModelFault {
  if (status === undefined || status === 429) return "outage";
  if (REJECTED.includes(status) && isContextFull(status, said)) return "too_long";
  // Servers turn a picture down with 400, 404 and 500 alike.
  if (hadPictures && NO_PICTURES.test(said)) return "rejected";
  if ([401, 403, 404].includes(status)) return "access";
  if (![...REJECTED, 415].includes(status) || ACCOUNT_FAULT.test(said)) return "outage";
  return CONTENT_POLICY.test(said) ? "refusal" : "rejected";
}
