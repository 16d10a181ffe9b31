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
      const reply = await handler(request, response);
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
