/** OpenAI's Chat Completions, which most other providers and local servers offer too. */
import { after, textOf, type Api, type Content, type Said } from "./api.js";

interface ToolCall {
  index?: number;
  id?: string;
  function?: { name?: string; arguments?: string };
  custom?: { name?: string; input?: string };
}

interface Message {
  role?: string;
  content?: Content;
  refusal?: string | null;
  tool_calls?: ToolCall[] | null;
  tool_call_id?: string;
}

interface Completion extends Pick<Said, "model" | "usage" | "error"> {
  choices?: { index?: number; message?: Message; delta?: Message }[];
}

export const chat: Api<{ messages: Message[] }, Completion, Completion> = {
  usage: { provider: "openai", flavor: "chat" },

  readRequest({ messages }) {
    const fresh = after(messages, ({ role }) => role === "assistant");
    const from = (role: string): Message[] => fresh.filter((message) => message.role === role);
    return {
      prompt: from("user")
        .map(({ content }) => textOf(content))
        .join("\n\n"),
      outputs: from("tool").map(({ tool_call_id: id = "", content }) => ({
        id,
        text: textOf(content),
        ok: null,
      })),
    };
  },

  readReply({ choices, model, usage, error }) {
    const message = choices?.[0]?.message ?? {};
    const calls = (message.tool_calls ?? []).map((call) => ({
      id: call.id ?? "",
      name: call.function?.name ?? call.custom?.name ?? "",
      arguments: call.function?.arguments ?? call.custom?.input ?? "",
    }));
    const text = textOf(message.content) || (message.refusal ?? "");
    return { text, calls, model, usage, error };
  },

  joinEvents(chunks) {
    const deltas = chunks.flatMap(
      ({ choices }) => choices?.find(({ index }) => !index)?.delta ?? [],
    );
    const message = {
      content: deltas.map((delta) => textOf(delta.content) || delta.refusal).join(""),
      tool_calls: joinCalls(deltas.flatMap((delta) => delta.tool_calls ?? [])),
    };
    return {
      choices: [{ message }],
      model: chunks.findLast(({ model }) => model)?.model,
      usage: chunks.findLast(({ usage }) => usage)?.usage,
      error: chunks.findLast(({ error }) => error)?.error,
    };
  },
};

/** Some servers give every call the same index, so a new id starts a new call too. */
function joinCalls(pieces: ToolCall[]): ToolCall[] {
  const calls: (ToolCall & { function: { name: string; arguments: string } })[] = [];
  for (const { index, id, function: part } of pieces) {
    let call = calls.findLast((one) => one.index === index && (!id || one.id === id));
    if (!call) calls.push((call = { index, id, function: { name: "", arguments: "" } }));
    call.function.name ||= part?.name ?? "";
    call.function.arguments += part?.arguments ?? "";
  }
  return calls;
}
