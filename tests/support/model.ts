/** A stand-in for Anthropic's Messages API and OpenAI's Responses API, for structured answers. */
import { type Reply, type Request, serve } from "./http.js";

export const MODEL_KEYS = { anthropic: "dummy-anthropic-key", openai: "dummy-openai-key" };

export interface Asked {
  provider: "anthropic" | "openai";
  model: string;
  system: string;
  prompt: string;
  /** The JSON Schema that the answer must fit. */
  schema: { properties: Record<string, unknown>; required?: string[] };
}

/** Return one from a responder to fail the request. The client is told to retry at once. */
export class ModelFault {
  constructor(
    readonly status: number,
    readonly message = "The service is overloaded.",
  ) {}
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
  };
  return { ...server, asked, env };
}

function failure({ status, message }: ModelFault): Reply {
  const json = { type: "error", error: { type: "api_error", message } };
  return { status, json, headers: { "retry-after-ms": "1" } };
}

const textOf = (content: string | { text: string }[] = "") =>
  typeof content === "string" ? content : content.map((part) => part.text).join("\n");
const asText = (answer: unknown) => (typeof answer === "string" ? answer : JSON.stringify(answer));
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
      schema: json.output_config?.format?.schema ?? json.tools?.[0].input_schema,
    };
  },
  write(answer, { json }) {
    // Models without native structured output are made to call a tool instead.
    const tool = typeof answer !== "string" && json.tools?.[0];
    const part = tool
      ? { type: "tool_use", id: "toolu_1", name: tool.name, input: answer }
      : { type: "text", text: asText(answer) };
    const stop = { stop_reason: tool ? "tool_use" : "end_turn", stop_sequence: null };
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
    return { provider: "openai", model: json.model, system, prompt: said(["user"]), schema };
  },
  write(answer, { json }) {
    const content = [{ type: "output_text", text: asText(answer), annotations: [] }];
    const output = [{ type: "message", id: "msg_1", role: "assistant", content }];
    return { id: "resp_1", created_at: 1, model: json.model, output, usage };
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

const APIS: Record<string, Api> = { "/v1/messages": anthropic, "/v1/responses": openai };
