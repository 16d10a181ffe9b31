/** The model-call log: a server on loopback that an agent takes for its provider. */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Agent, EnvHttpProxyAgent } from "undici";
import { isOutage } from "../../../formats/logs.js";
import type { ModelLogLine } from "../../../formats/model-log.js";
import type { Seller } from "../../../models/price.js";
import { isTable } from "../../../util/hash.js";
import type { Env } from "../../../util/host.js";
import { parseJson } from "../../../util/json.js";
import { hasOtherModelKey, PROVIDERS_CALL_ID } from "./bypass.js";
import { chat } from "./chat.js";
import { forward, type Exchange } from "./forward.js";
import { askedIn, outcomeOf, type AnyApi } from "./lines.js";
import { messages } from "./messages.js";
import { responses } from "./responses.js";

type Provider = "openai" | "anthropic";

/** A turn is a POST to one of these. */
const APIS: [RegExp, AnyApi][] = [
  [/\/chat\/completions$/, chat],
  [/\/responses$/, responses],
  [/\/messages$/, messages],
];
/** Any other POST may cost money, and so is logged too. */
const FREE = /\/(count_tokens|input_tokens|moderations|files|cancel|conversations|items)$/;
/** A shorter key is a stand-in such as "ollama", and an ordinary word. */
const SHORTEST_KEY = 8;

export interface ModelLogOptions {
  /** Base URLs, as each vendor's own SDK takes them. */
  providers: Record<Provider, Seller & { url: string }>;
  maxSteps?: number;
  agentEnv: Env;
  /** Takes each line, without its line end. */
  write(line: string): void;
  onTurn?(id: string): void;
  onRefusal?(reason: string): void;
}

export interface ModelLog {
  baseUrls: Record<Provider, string>;
  /** Waits until all that has begun is logged. */
  close(): Promise<void>;
}

export async function startModelLog(options: ModelLogOptions): Promise<ModelLog> {
  const { providers, maxSteps = Infinity } = options;
  // How long to wait for a model is the agent's decision.
  const patient = { headersTimeout: 0, bodyTimeout: 0 };
  const hasProxy = Object.keys(process.env).some((name) => /^https?_proxy$/i.test(name));
  const dispatcher = hasProxy ? new EnvHttpProxyAgent(patient) : new Agent(patient);
  /** Each call so far, and whether its output has been logged. Every later request repeats that. */
  const answered = new Map<string, boolean>();
  let steps = 0;
  if (hasOtherModelKey(options.agentEnv)) options.write(JSON.stringify({ event: "bypass" }));

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, provider, rest = ""] =
      /^\/(openai|anthropic)(?:\/v1)?(\/.*)/.exec(incoming.url!) ?? [];
    if (!provider) return void response.writeHead(404).end();
    const seller = providers[provider as Provider];
    const root = seller.url.replace(/\/+$/, "");
    // SDKs differ on whether Anthropic's base URL holds the /v1.
    const url = (provider === "anthropic" ? root.replace(/(\/v1)?$/, "/v1") : root) + rest;
    const body = Buffer.concat((await incoming.toArray()) as Buffer[]);
    const exchange = { url, incoming, body, response, dispatcher };
    const path = rest.replace(/\?.*/, "");
    if (incoming.method !== "POST" || FREE.test(path)) return void (await forward(exchange));
    const api = APIS.find(([pattern]) => pattern.test(path))?.[1];
    if (!api || steps < maxSteps) return logged(exchange, api, seller);
    const reason = `The agent reached max_steps (${maxSteps}), and was refused a further request.`;
    options.onRefusal?.(reason);
    refuse(response, reason);
  }

  async function logged(
    exchange: Exchange,
    api: AnyApi | undefined,
    seller: Seller,
  ): Promise<void> {
    const [id, start, at] = [randomUUID(), performance.now(), new Date().toISOString()];
    const write = (line: ModelLogLine): void => options.write(withoutKeys(line, exchange.incoming));
    const request = parseJson(exchange.body.toString());
    const counted = api === chat ? askingForUsage(exchange.body, request) : undefined;
    const forwarding = forward(exchange, counted);
    if (api) {
      steps++;
      options.onTurn?.(id);
    }
    const { prompt, outputs } = askedIn(api, request);
    const fresh = outputs.filter((output) => answered.get(output.id) === false);
    for (const output of fresh) answered.set(output.id, true);
    if (outputs.some((output) => PROVIDERS_CALL_ID.test(output.id) && !answered.has(output.id))) {
      write({ event: "bypass" });
    }
    write({ event: "request", id, at, isTurn: api !== undefined, prompt, outputs: fresh });

    const forwarded = await forwarding;
    const durationMs = Math.round(performance.now() - start);
    const outcome = outcomeOf(api, request, { ...forwarded, durationMs }, seller);
    if (!outcome) return;
    if (outcome.event === "reply") for (const call of outcome.calls) answered.set(call.id, false);
    // A provider's bad minute must not use up the agent's steps.
    else if (api && isOutage(outcome.status)) steps--;
    write({ ...outcome, id, durationMs });
  }

  const open = new Set<Promise<unknown>>();
  // A connection that we closed for being idle could break the agent's next request.
  const server = createServer({ keepAliveTimeout: 0 }, (incoming, response) => {
    const handling: Promise<unknown> = handle(incoming, response)
      .catch(() => response.destroy())
      .finally(() => open.delete(handling));
    open.add(handling);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    baseUrls: { openai: `${origin}/openai/v1`, anthropic: `${origin}/anthropic` },
    async close() {
      server.close().closeAllConnections();
      await Promise.all(open);
      await dispatcher.destroy();
    },
  };
}

/** A stream of Chat Completions has usage only when asked. Undefined where nothing is to add. */
function askingForUsage(body: Buffer, request: unknown): Buffer | undefined {
  if (!isTable(request) || request.stream !== true) return undefined;
  const given = request.stream_options;
  if (given === undefined) {
    const addition = Buffer.from(',"stream_options":{"include_usage":true}}');
    return Buffer.concat([body.subarray(0, body.lastIndexOf("}")), addition]);
  }
  if (isTable(given) && given.include_usage) return undefined;
  const stream_options = { ...given, include_usage: true };
  return Buffer.from(JSON.stringify({ ...request, stream_options }));
}

/** No SDK retries a 400. The body has the shape of both providers' errors. */
function refuse(response: ServerResponse, message: string): void {
  const error = { type: "max_steps_reached", code: "max_steps_reached", param: null, message };
  response.writeHead(400, { "content-type": "application/json", "x-should-retry": "false" });
  response.end(JSON.stringify({ type: "error", error }));
}

/** A provider that refuses a key may quote it. */
function withoutKeys(line: ModelLogLine, { headers }: IncomingMessage): string {
  return [headers.authorization, headers["x-api-key"], headers["api-key"]]
    .map((value) => String(value ?? "").replace(/^Bearer\s+/i, ""))
    .filter((key) => key.length >= SHORTEST_KEY)
    .reduce((text, key) => text.replaceAll(key, "[key]"), JSON.stringify(line));
}
