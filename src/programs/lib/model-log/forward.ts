/** Passes one request on to the provider, and its reply back as it arrives. */
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { createParser } from "eventsource-parser";
import { type Dispatcher, request } from "undici";
import { isTable } from "../../../util/hash.js";
import { parseJson } from "../../../util/json.js";

/** They describe one connection, and not the message. */
const HOP_HEADERS =
  /^(host|connection|keep-alive|transfer-encoding|content-length|upgrade|expect)$/;
/** An agent may hang up on the last word, just before the provider sends its count. */
const LINGER_MS = 1000;

export interface Exchange {
  url: string;
  incoming: IncomingMessage;
  body: Buffer;
  response: ServerResponse;
  dispatcher: Dispatcher;
}

export interface Forwarded {
  /** Null when no reply began. */
  status: number | null;
  /** What broke the exchange, unless the agent itself hung up on a reply. */
  fault?: unknown;
  /** The data of a stream's events. Any other reply has `text`. */
  events?: string[];
  text: string;
}

/**
 * With `counted`, which is the body with a request for usage added, that is sent instead, and the
 * chunk that it earns is kept from the agent, whose code may expect a choice in every chunk.
 */
export async function forward(exchange: Exchange, counted?: Buffer): Promise<Forwarded> {
  const { url, incoming, response, dispatcher } = exchange;
  const hungUp = new AbortController();
  response.once("close", () => {
    if (!response.writableEnded) setTimeout(() => hungUp.abort(), LINGER_MS);
  });
  const seen: Forwarded = { status: null, text: "" };
  const chunks: Buffer[] = [];
  try {
    const reply = await request(url, {
      method: incoming.method as Dispatcher.HttpMethod,
      headers: { ...endToEnd(incoming.headers), "accept-encoding": "identity" },
      body: counted ?? exchange.body,
      signal: hungUp.signal,
      dispatcher,
    });
    // Not every server knows the option.
    if (counted && [400, 422].includes(reply.statusCode)) {
      await reply.body.dump();
      return await forward(exchange);
    }
    seen.status = reply.statusCode;
    const isStream = String(reply.headers["content-type"]).includes("text/event-stream");
    response.writeHead(reply.statusCode, endToEnd(reply.headers));
    if (isStream) {
      seen.events = [];
      response.flushHeaders();
    }
    const pass = isStream && counted ? withoutUsage(response) : undefined;
    for await (const chunk of reply.body as AsyncIterable<Buffer>) {
      if (pass) pass(chunk);
      else response.write(chunk);
      chunks.push(chunk);
    }
    // A server may leave out the empty line that ends its last event.
    pass?.(Buffer.from("\n\n"));
    response.end();
  } catch (error) {
    if (!hungUp.signal.aborted) seen.fault = error;
    // The agent meets what it would have met without the log: a broken connection.
    response.destroy();
  }
  seen.text = Buffer.concat(chunks).toString();
  const { events } = seen;
  if (events) createParser({ onEvent: ({ data }) => events.push(data) }).feed(`${seen.text}\n\n`);
  return seen;
}

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.test(name)));
}

function withoutUsage(response: ServerResponse): (chunk: Buffer) => void {
  const decoder = new TextDecoder();
  const parser = createParser({
    onComment: (comment) => response.write(`: ${comment}\n\n`),
    onEvent({ id, event, data }) {
      if (isUsageAlone(parseJson(data))) return;
      const head = (id ? `id: ${id}\n` : "") + (event ? `event: ${event}\n` : "");
      response.write(`${head}data: ${data.replaceAll("\n", "\ndata: ")}\n\n`);
    },
  });
  return (chunk) => parser.feed(decoder.decode(chunk, { stream: true }));
}

function isUsageAlone(chunk: unknown): boolean {
  if (!isTable(chunk) || !isTable(chunk.usage)) return false;
  return !Array.isArray(chunk.choices) || chunk.choices.length === 0;
}
