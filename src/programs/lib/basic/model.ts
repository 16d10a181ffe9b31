/** One turn of the `basic` agent's model. */
import { type AssistantModelMessage, generateText, type JSONSchema7, jsonSchema } from "ai";
import type { LanguageModelUsage, ModelMessage, ToolCallPart } from "ai";
import { Agent } from "undici";
import {
  connect,
  failureOf,
  type ModelAddress,
  PROVIDER_OPTIONS,
} from "../../../models/connect.js";
import { ACCOUNT_FAULT, REJECTED } from "../../../models/connect.js";
import { describeCut, isContextFull, lostMessages, wasCut } from "../../../models/context.js";
import { NO_KEY } from "../../../models/name.js";
import { messageOf } from "../../../util/errors.js";
import { isTable } from "../../../util/hash.js";
import type { Offered } from "./toolbox.js";

const HTTP_RETRIES = 3;
/** Anthropic demands a limit. Other endpoints may count one against a small context. */
const ANTHROPIC_OUTPUT_TOKENS = 8192;

export interface Reply {
  /** For the conversation. */
  message: AssistantModelMessage;
  text: string;
  /** `input` is what the model wrote: not always an object, nor even JSON. */
  calls: Pick<ToolCallPart, "toolCallId" | "toolName" | "input">[];
  isCutOff: boolean;
  outputTokens: number | undefined;
}

/** Gives a reply, or why the conversation cannot go on. Throws when the provider is at fault. */
export type Model = (
  system: string,
  messages: ModelMessage[],
  offered: Map<string, Offered>,
) => Promise<Reply | { refusal: string }>;

/** Node's own fetch gives up after five minutes, which a model on a CPU may need for one reply. */
function patientFetch(): typeof globalThis.fetch {
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  return (url, init) => fetch(url, { ...init, dispatcher } as unknown as RequestInit);
}

export function modelAt(address: ModelAddress): Model {
  const model = connect(address, patientFetch());
  // Left to itself, OpenAI's Responses API makes every optional argument a required one.
  const strict = address.provider === "openai" ? false : undefined;
  const isCut = cutDetector(address);
  return async (system, messages, offered) => {
    const tools = [...offered].map(([name, { tool }]) => {
      const schema = { properties: {}, ...tool.inputSchema, $schema: undefined } as JSONSchema7;
      return [
        name,
        { description: tool.description, inputSchema: jsonSchema(schema), strict },
      ] as const;
    });
    try {
      const { response, text, toolCalls, finishReason, usage } = await generateText({
        model,
        system,
        messages,
        tools: Object.fromEntries(tools),
        maxRetries: HTTP_RETRIES,
        maxOutputTokens: address.provider === "anthropic" ? ANTHROPIC_OUTPUT_TOKENS : undefined,
        providerOptions: {
          ...PROVIDER_OPTIONS,
          anthropic: { cacheControl: { type: "ephemeral" } },
        },
      });
      if (isCut(messages, offered, usage)) {
        return { refusal: `The model's context is full: ${describeCut(usage)}` };
      }
      const message = sendable(response.messages.find((one) => one.role === "assistant"));
      const isCutOff = finishReason === "length";
      return { message, text, calls: toolCalls, isCutOff, outputTokens: usage.outputTokens };
    } catch (error) {
      const { cause, status } = failureOf(error);
      const said = messageOf(cause);
      if (status && REJECTED.includes(status) && !ACCOUNT_FAULT.test(said)) {
        if (isContextFull(status, said)) return { refusal: `The model's context is full: ${said}` };
        // Before its first reply the model has done nothing, so the fault is in the set-up.
        if (messages.length > 1) return { refusal: `The next request was refused: ${said}` };
      }
      const how = status ? ` with HTTP ${status}` : "";
      throw new Error(`The request to ${address.name} failed${how}: ${said}`, { cause: error });
    }
  };
}

/** Tells from each reply's count whether the server left out part of the conversation. */
function cutDetector({
  provider,
  apiKey,
}: ModelAddress): (
  all: ModelMessage[],
  offered: Map<string, Offered>,
  usage: LanguageModelUsage,
) => boolean {
  let last: { usage: LanguageModelUsage; length: number; tools: string } | undefined;
  return (messages, offered, usage) => {
    if (provider !== "compatible") return false;
    const before = last;
    last = { usage, length: messages.length, tools: JSON.stringify([...offered]) };
    if (wasCut(textOf(messages), usage)) return true;
    // A hosted gateway may pass each request to another server, which counts in its own way.
    if (apiKey !== NO_KEY || before?.tools !== last.tools) return false;
    const added = messages.slice(before.length);
    // With new pictures, a server may rightly drop older ones, and the reasoning so far.
    if (added.some(({ role }) => role === "user")) return false;
    return lostMessages(before.usage, textOf(added), usage);
  };
}

/** The task and the tools' results, which every server has to count. */
function textOf(messages: ModelMessage[]): string {
  const texts = messages.flatMap(({ content }) => {
    if (typeof content === "string") return content;
    return content.flatMap((part) =>
      part.type === "tool-result" && "value" in part.output ? [part.output.value as string] : [],
    );
  });
  return texts.join("\n");
}

/** Providers refuse a conversation in which a call has an odd name, or arguments that are no object. */
function sendable(message?: AssistantModelMessage): AssistantModelMessage {
  const parts = Array.isArray(message?.content) ? message.content : [];
  const content = parts.map((part) => {
    if (part.type !== "tool-call") return part;
    const toolName = part.toolName.replace(/[^\w-]/g, "_").slice(0, 64) || "_";
    return { ...part, toolName, input: isTable(part.input) ? part.input : {} };
  });
  return { role: "assistant", content };
}
