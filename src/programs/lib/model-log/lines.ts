/** Turns a request and what came of it into lines of the log. Nothing that is sent can make it throw. */
import { extractUsage, findProvider } from "@pydantic/genai-prices";
import type { FailureLine, ReplyLine, RequestLine } from "../../../formats/model-log.js";
import { listPrice, type Seller } from "../../../models/price.js";
import { messageOf } from "../../../util/errors.js";
import { isTable } from "../../../util/hash.js";
import { parseJson } from "../../../util/json.js";
import type { Api, Said } from "./api.js";
import type { Forwarded } from "./forward.js";

export type AnyApi = Api<unknown, unknown, unknown>;
export type Outcome = Omit<ReplyLine, "id" | "durationMs"> | Omit<FailureLine, "id" | "durationMs">;

const EMBEDDINGS = { provider: "openai", flavor: "embeddings" };
const STALLED_MS = 10_000;
const NOTHING: Said = { text: "", calls: [] };
/** An error inside a reply has no status of its own. These are the agent's doing, as a 400 is. */
const BAD_REQUEST = /invalid_|context_length|content_filter|too_large|^4(00|13|22)$/;

export function askedIn(
  api: AnyApi | undefined,
  request: unknown,
): Pick<RequestLine, "prompt" | "outputs"> {
  return attempt(() => api?.readRequest(request)) ?? { prompt: "", outputs: [] };
}

/** Undefined for a request that the agent soon thought better of. */
export function outcomeOf(
  api: AnyApi | undefined,
  request: unknown,
  { status, fault, events, text, durationMs }: Forwarded & { durationMs: number },
  seller: Seller,
): Outcome | undefined {
  if (fault) return { event: "failure", status: null, message: messageOf(fault) };
  if (status === null) {
    const message = `The agent gave up after ${Math.round(durationMs / 1000)} s with no reply.`;
    return durationMs < STALLED_MS
      ? undefined
      : { event: "failure", status, message, isAbandoned: true };
  }
  if (status >= 300) return { event: "failure", status, message: text };
  const said =
    attempt(() => {
      if (!api) return { ...NOTHING, usage: (parseJson(text) as Said).usage };
      return api.readReply(
        events ? api.joinEvents(events.map(parseJson).filter(isTable)) : parseJson(text),
      );
    }) ?? NOTHING;
  const { model, usage, error, ...content } = said;
  if (error) {
    const isOwnDoing = [error.type, error.code].some((word) => BAD_REQUEST.test(String(word)));
    return { event: "failure", status: isOwnDoing ? 400 : null, message: JSON.stringify(error) };
  }
  const asked = isTable(request) ? String(request.model) : undefined;
  const counts = attempt(() => {
    const { provider, flavor } = api?.usage ?? EMBEDDINGS;
    return extractUsage(findProvider({ providerId: provider })!, { model: "", usage }, flavor)
      .usage;
  });
  // No request is empty: a server that does not count writes zeros.
  if (!counts?.input_tokens) return { event: "reply", ...content, tokens: null, costUsd: null };
  const { input_tokens: input, cache_read_tokens: cached = 0, output_tokens: output = 0 } = counts;
  const costUsd = listPrice(counts, [model, asked], seller);
  return { event: "reply", ...content, tokens: { input, cached, output }, costUsd };
}

/** What is not of the API's shape is for the provider or the agent to refuse. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
