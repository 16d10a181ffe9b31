import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface Request {
  method: string;
  url: URL;
  headers: IncomingMessage["headers"];
  body: Buffer;
  /** The body parsed, when it is JSON. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  json: any;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  body?: string | Uint8Array;
}

/** Return a reply, or nothing after taking over `response` to stream, stall or drop it. */
export type Handler = (
  request: Request,
  response: ServerResponse,
) => Reply | void | Promise<Reply | void>;

export const OUTAGES = [
  "502",
  "reset",
  "429",
  "502 after it was done",
  "reset after it was done",
] as const;
export type Outage = (typeof OUTAGES)[number];

/** Set `outage` to fail chosen requests, whichever of this process's servers they go to. */
export const network: { outage?: (request: Request) => Outage | void } = {};

async function failing(outage: Outage, response: ServerResponse, handle: () => unknown) {
  if (outage.endsWith("done")) await handle();
  if (outage.startsWith("reset")) return void response.destroy();
  const status = parseInt(outage);
  return {
    status,
    headers: status === 429 ? { "retry-after": "0" } : undefined,
    body: "Try again",
  };
}

/** A server on a free loopback port. `requests` holds all it has received. */
export async function serve(handler: Handler) {
  const requests: Request[] = [];
  const server = createServer(async (incoming, response) => {
    try {
      const body = await buffer(incoming);
      const isJson = body.length > 0 && incoming.headers["content-type"]?.includes("json");
      const request = {
        method: incoming.method!,
        url: new URL(incoming.url!, url),
        headers: incoming.headers,
        body,
        json: isJson ? JSON.parse(body.toString()) : undefined,
      };
      requests.push(request);
      const outage = network.outage?.(request);
      const handle = () => handler(request, response);
      const reply: Reply | void = await (outage ? failing(outage, response, handle) : handle());
      if (!reply) return;
      const type = reply.json === undefined ? {} : { "content-type": "application/json" };
      response.writeHead(reply.status ?? 200, { ...type, ...reply.headers });
      response.end(reply.json === undefined ? reply.body : JSON.stringify(reply.json));
    } catch (error) {
      if (!response.headersSent) response.writeHead(500);
      response.end(String(error));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = async () => {
    server.closeAllConnections();
    await new Promise((resolve) => server.close(resolve));
  };
  return { url, server, requests, close };
}
