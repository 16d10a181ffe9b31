/** A stand-in for Anthropic's Messages API and OpenAI's Responses and Chat Completions, for structured answers. */
import { type Reply, type Request, serve } from "./http.js";

export const MODEL_KEYS = { anthropic: "dummy-anthropic-key", openai: "dummy-openai-key" };

export interface Asked {
  provider: "anthropic" | "openai" | "compatible";
  model: string;
  system: string;
  prompt: string;
  pictures: Buffer[];
  maxTokens?: number;
  /** The JSON Schema that the answer must fit. */
  schema: { properties: Record<string, unknown>; required?: string[] };
}

/** Return one from a responder to fail the request. */
export class ModelFault {
  constructor(
    readonly status: number,
    readonly message = "The service is overloaded.",
    readonly headers: Record<string, string> = {},
  ) {}
}

/** Return one from a responder for a reply that the model refused to write, or that was cut off. */
export class Stopped {
  constructor(
    readonly why: "refusal" | "length",
    readonly text = "",
  ) {}
}

/** The texts of a question's parts with this tag. */
export const partsOf = ({ prompt }: Asked, tag: string) =>
  [...prompt.matchAll(new RegExp(`<(${tag}-\\w{12})>\\n([^]*?)\\n</\\1>`, "g"))].map((m) => m[2]!);

/** Passes an answer whose price is in a tool result. Answers conflict when their prices differ. */
export function fairJudge(asked: Asked) {
  if ("ready" in asked.schema.properties) return { ready: true };
  const prices = partsOf(asked, "answer").map((text) => /\$\d+/.exec(text)?.[0]);
  if ("contradiction" in asked.schema.properties) {
    return { reason: `They say ${prices.join(" and ")}.`, contradiction: new Set(prices).size > 1 };
  }
  const seen = partsOf(asked, "tool-result").some((text) => text.includes(prices[0]!));
  const reason = seen ? `Saw ${prices[0]}.` : "The price is not there.";
  return { reason, verdict: seen ? "success" : "failure" };
}

/**
 * `respond` gives the model's answer: an object, raw text or a `ModelFault`. Pass `env` to the code
 * under test; `asked` holds every accepted question.
 */
export async function serveModel(respond: (asked: Asked) => unknown) {
  const asked: Asked[] = [];
  const server = await serve(async (request) => {
    const api = request.method === "POST" ? APIS[request.url.pathname] : undefined;
    if (!api) return failure(new ModelFault(404, "No such endpoint."));
    const question = api.read(request);
    if (question instanceof ModelFault) return failure(question);
    asked.push(question);
    const answer = await respond(question);
    return answer instanceof ModelFault ? failure(answer) : { json: api.write(answer, request) };
  });
  const env = {
    ANTHROPIC_API_KEY: MODEL_KEYS.anthropic,
    ANTHROPIC_BASE_URL: server.url,
    OPENAI_API_KEY: MODEL_KEYS.openai,
    OPENAI_BASE_URL: `${server.url}/v1`,
    BENCH_RETRY_SECONDS: "0.001",
  };
  return { ...server, asked, env };
}

function failure({ status, message, headers }: ModelFault): Reply {
  const json = { type: "error", error: { type: "api_error", message } };
  return { status, json, headers };
}

const textOf = (content: string | { text: string }[] = "") =>
  typeof content === "string" ? content : content.flatMap((part) => part.text ?? []).join("\n");
const picturesIn = (request: unknown) =>
  [...JSON.stringify(request).matchAll(/(?:;base64,|"data":")([^"]+)/g)].map(([, data]) =>
    Buffer.from(data!, "base64"),
  );
const asText = (answer: unknown) =>
  answer instanceof Stopped
    ? answer.text
    : typeof answer === "string"
      ? answer
      : JSON.stringify(answer);
const whyStopped = (answer: unknown) => (answer instanceof Stopped ? answer.why : "done");
const usage = { input_tokens: 100, output_tokens: 10 };

interface Api {
  read(request: Request): Asked | ModelFault;
  write(answer: unknown, request: Request): unknown;
}

const anthropic: Api = {
  read({ headers, json }) {
    if (headers["x-api-key"] !== MODEL_KEYS.anthropic) return new ModelFault(401, "Invalid key.");
    if (!headers["anthropic-version"]) return new ModelFault(400, "anthropic-version is missing.");
    if (!json.model?.startsWith("claude-")) return new ModelFault(404, `model: ${json.model}`);
    if (!json.max_tokens) return new ModelFault(400, "max_tokens is missing.");
    return {
      provider: "anthropic",
      model: json.model,
      system: textOf(json.system),
      prompt: textOf(json.messages.at(-1).content),
      pictures: picturesIn(json),
      maxTokens: json.max_tokens,
      schema: json.output_config?.format?.schema ?? json.tools?.[0].input_schema,
    };
  },
  write(answer, { json }) {
    // Models without native structured output are made to call a tool instead.
    const tool = typeof answer !== "string" && !(answer instanceof Stopped) && json.tools?.[0];
    const part = tool
      ? { type: "tool_use", id: "toolu_1", name: tool.name, input: answer }
      : { type: "text", text: asText(answer) };
    const reasons = {
      done: tool ? "tool_use" : "end_turn",
      refusal: "refusal",
      length: "max_tokens",
    };
    const stop = { stop_reason: reasons[whyStopped(answer)], stop_sequence: null };
    const message = { id: "msg_1", type: "message", role: "assistant", model: json.model };
    return { ...message, content: [part], ...stop, usage };
  },
};

const openai: Api = {
  read({ headers, json }) {
    if (headers.authorization !== `Bearer ${MODEL_KEYS.openai}`) {
      return new ModelFault(401, `Incorrect key: ${headers.authorization?.slice(7)}`);
    }
    if (!/^(gpt-|o\d)/.test(json.model)) return new ModelFault(404, `No model ${json.model}.`);
    const { schema, strict } = json.text.format;
    if (strict && !isStrict(schema)) {
      return new ModelFault(400, "A strict schema must require every key and allow no other.");
    }
    const said = (roles: string[]) =>
      textOf(json.input.find((item: { role: string }) => roles.includes(item.role))?.content);
    const system = said(["system", "developer"]);
    const seen = { pictures: picturesIn(json), maxTokens: json.max_output_tokens };
    return {
      provider: "openai",
      model: json.model,
      system,
      prompt: said(["user"]),
      schema,
      ...seen,
    };
  },
  write(answer, { json }) {
    const content = [
      whyStopped(answer) === "refusal"
        ? { type: "refusal", refusal: asText(answer) }
        : { type: "output_text", text: asText(answer), annotations: [] },
    ];
    const cut = whyStopped(answer) === "length" && {
      incomplete_details: { reason: "max_output_tokens" },
    };
    const output = [{ type: "message", id: "msg_1", role: "assistant", content }];
    return { id: "resp_1", created_at: 1, model: json.model, output, usage, ...cut };
  },
};

/** It takes any key and any model, as a local server does. */
const chat: Api = {
  read: ({ json }) => ({
    provider: "compatible",
    model: json.model,
    system: textOf(json.messages[0].content),
    prompt: textOf(json.messages.at(-1).content),
    pictures: picturesIn(json),
    maxTokens: json.max_tokens,
    schema: json.response_format?.json_schema.schema,
  }),
  write(answer, { json }) {
    const reasons = { done: "stop", refusal: "content_filter", length: "length" };
    const message = { role: "assistant", content: asText(answer) };
    const choices = [{ index: 0, message, finish_reason: reasons[whyStopped(answer)] }];
    const counts = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 };
    return { id: "chatcmpl-1", created: 1, model: json.model, choices, usage: counts };
  },
};

function isStrict(node: unknown): boolean {
  if (typeof node !== "object" || node === null) return true;
  const { type, properties = {}, required, additionalProperties } = node as Record<string, never>;
  const closed =
    additionalProperties === false &&
    Object.keys(properties).every((key) => ((required as string[]) ?? []).includes(key));
  return (type !== "object" || closed) && Object.values(node).every(isStrict);
}

const APIS: Record<string, Api> = {
  "/v1/messages": anthropic,
  "/v1/responses": openai,
  "/v1/chat/completions": chat,
};
