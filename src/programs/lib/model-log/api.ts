/** What the log needs to know of one API. It only reads: the agent gets the provider's own bytes. */
import type { AskedCall, CallOutput } from "../../../formats/model-log.js";

export interface Said {
  text: string;
  calls: AskedCall[];
  model?: string;
  /** As the provider wrote it. */
  usage?: object | null;
  error?: { message?: string; type?: string; code?: unknown } | null;
}

export interface Api<Request = never, Reply = never, Event = never> {
  /** The price list's names for this API's way of counting tokens. */
  usage: { provider: string; flavor: string };
  /** What is new since the model's last message. */
  readRequest(request: Request): { prompt: string; outputs: CallOutput[] };
  readReply(reply: Reply): Said;
  /** Puts a stream's events together as the reply that they stand for. */
  joinEvents(events: Event[]): Reply;
}

/** Text, or parts of which some are text. */
export type Content = string | { type?: string; text?: string; refusal?: string }[] | null;

/** Images and files would make up most of the log, and cannot be redacted. */
export function textOf(content: Content | undefined): string {
  if (!Array.isArray(content)) return content ?? "";
  return content.map(({ type, text, refusal }) => text ?? refusal ?? `[${type}]`).join("\n");
}

/** The items that follow the last one which the model wrote. */
export function after<Item>(items: Item[], isModels: (item: Item) => boolean): Item[] {
  return items.slice(items.findLastIndex(isModels) + 1);
}
