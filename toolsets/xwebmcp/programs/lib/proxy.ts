import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { API, browserPath, Refusal, type Cell, type CellResult } from "./api.js";
import type { Keeper } from "./keeper.js";

/** They describe one connection or one encoding, and so do not carry over. */
const NOT_FORWARDED =
  /^(host|connection|keep-alive|content-length|(accept|content|transfer)-encoding)$/;

/**
 * Stands between the MCP server and Kernel's API, and hands the trial's REPL cells to the keeper.
 * Here it depends on Kernel's published API, and not on how some revision of the server words a
 * result. It adds no credential: a request gets through on its own key. Returns its address.
 */
export async function serveProxy(keeper: Keeper): Promise<string> {
  const server = createServer((request, response) => {
    const hungUp = new AbortController();
    response.on("close", () => hungUp.abort());
    answer(request, hungUp.signal, keeper)
      .catch((error: unknown) => {
        if (error instanceof Refusal) return error.response;
        throw error;
      })
      .then(async (reply) => {
        const body = Buffer.from(await reply.arrayBuffer());
        response.writeHead(reply.status, forwarded([...reply.headers])).end(body);
      })
      // The server then sees the same broken connection as it would without a proxy.
      .catch(() => response.destroy());
  });
  // Closing an idle connection races with the server's next cell, which it never retries.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function answer(
  request: IncomingMessage,
  signal: AbortSignal,
  keeper: Keeper,
): Promise<Response> {
  const { method, url = "/" } = request;
  const received = await text(request);
  const headers = forwarded(Object.entries(request.headers));
  const pass = (body: string): Promise<Response> =>
    fetch(API + url, { method, headers, body: body || undefined, signal });

  const [path] = url.split("?");
  if (path === browserPath("playwright/execute")) keeper.noteUnwatched(received, "Playwright code");
  if (method !== "POST" || path !== browserPath("repl")) return pass(received);

  const result = await keeper.run(JSON.parse(received) as Cell, async (cell) => {
    const reply = await pass(JSON.stringify(cell));
    if (!reply.ok) throw new Refusal(reply);
    return (await reply.json()) as CellResult;
  });
  return Response.json(result);
}

function forwarded(headers: [string, unknown][]): Record<string, string> {
  return Object.fromEntries(
    headers
      .filter(([name]) => !NOT_FORWARDED.test(name))
      .map(([name, value]) => [name, String(value)]),
  );
}
