/** Anthropic's Messages API. */
import { after, textOf, type Api, type Content, type Said } from "./api.js";

interface Block {
  type: string;
  text?: string;
  id?: string;
  name?: string;
  input?: unknown;
  /** The input, as a stream spells it. */
  partial_json?: string;
  tool_use_id?: string;
  content?: Content;
  is_error?: boolean;
}

interface Message extends Pick<Said, "model" | "usage" | "error"> {
  role?: string;
  content?: string | Block[];
}

interface Event extends Pick<Said, "usage" | "error"> {
  type: string;
  index: number;
  message?: Message;
  content_block?: Block;
  delta?: Block;
}

function blocksOf({ content = [] }: Message): Block[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

export const messages: Api<{ messages: Message[] }, Message, Event> = {
  usage: { provider: "anthropic", flavor: "default" },

  readRequest(request) {
    const blocks = after(request.messages, ({ role }) => role === "assistant").flatMap(blocksOf);
    const isOutput = ({ type }: Block): boolean => type === "tool_result";
    return {
      prompt: textOf(blocks.filter((block) => !isOutput(block))),
      outputs: blocks.filter(isOutput).map(({ tool_use_id: id = "", content, is_error }) => ({
        id,
        text: textOf(content),
        ok: !is_error,
      })),
    };
  },

  readReply(message) {
    const blocks = blocksOf(message);
    const calls = blocks
      .filter(({ type }) => type === "tool_use")
      .map(({ id = "", name = "", input = {}, partial_json }) => ({
        id,
        name,
        arguments: partial_json || JSON.stringify(input),
      }));
    const text = blocks.flatMap((block) => block.text ?? []).join("\n");
    const { model, usage, error } = message;
    return { text, calls, model, usage, error };
  },

  joinEvents(events) {
    const blocks = new Map<number, Block>();
    for (const { index, content_block, delta } of events) {
      if (content_block) blocks.set(index, content_block);
      const block = blocks.get(index);
      for (const field of ["text", "partial_json"] as const) {
        if (block && delta?.[field]) block[field] = (block[field] ?? "") + delta[field];
      }
    }
    const start = events.find(({ message }) => message)?.message;
    // The first event's count of output is not the whole. The last one's are, where they are not null.
    const last = events.findLast(({ usage }) => usage)?.usage;
    const counts = Object.entries(last ?? {}).filter(([, count]) => count !== null);
    return {
      model: start?.model,
      content: [...blocks.values()],
      usage: last && { ...start?.usage, ...Object.fromEntries(counts) },
      error: events.find(({ error }) => error)?.error,
    };
  },
};
