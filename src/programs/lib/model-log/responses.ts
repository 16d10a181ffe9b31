/** OpenAI's Responses API. */
import { after, textOf, type Api, type Content, type Said } from "./api.js";

interface Item {
  type?: string;
  role?: string;
  content?: Content;
  call_id?: string;
  name?: string;
  /** A function, a custom tool and the computer tool each have their own of these. */
  arguments?: string;
  input?: string;
  action?: object;
  actions?: object[];
  output?: Content | { type: string };
}

interface Response extends Pick<Said, "model" | "usage" | "error"> {
  output?: Item[];
}

interface Event extends NonNullable<Said["error"]> {
  response?: Response;
  item?: Item;
  error?: Said["error"];
}

const isOutput = ({ type = "" }: Item): boolean => type.endsWith("_call_output");
/** A tool that OpenAI runs itself, such as its web search, has no `call_id`. */
const isCall = (item: Item): boolean => item.call_id !== undefined && !isOutput(item);

export const responses: Api<{ input?: string | Item[] }, Response, Event> = {
  usage: { provider: "openai", flavor: "responses" },

  readRequest({ input = "" }) {
    if (typeof input === "string") return { prompt: input, outputs: [] };
    const fresh = after(input, (item) => item.role === "assistant" || isCall(item));
    return {
      prompt: fresh
        .filter(({ role }) => role === "user")
        .map(({ content }) => textOf(content))
        .join("\n\n"),
      // Some agents put each output right after its call, so all of them are looked at.
      outputs: input.filter(isOutput).map(({ call_id: id = "", output }) => ({
        id,
        text: typeof output === "string" ? output : textOf([output ?? []].flat()),
        ok: null,
      })),
    };
  },

  readReply({ output = [], model, usage, error }) {
    const calls = output.filter(isCall).map((item) => ({
      id: item.call_id ?? "",
      name: item.name ?? item.type?.replace(/_call$/, "") ?? "",
      arguments: item.arguments ?? item.input ?? JSON.stringify(item.actions ?? item.action ?? {}),
    }));
    const text = output
      .flatMap(({ type, content }) => (type === "message" ? textOf(content) : []))
      .join("\n");
    return { text, calls, model, usage, error };
  },

  joinEvents(events) {
    const last = events.findLast(({ response }) => response)?.response;
    const done = events.flatMap(({ type, item }) =>
      type === "response.output_item.done" && item ? item : [],
    );
    const failure = events.find(({ type }) => type === "error");
    return {
      ...last,
      output: last?.output?.length ? last.output : done,
      error: last?.error ?? failure?.error ?? failure,
    };
  },
};
