/** The REPL's routes in front of the stand-in for Kernel's API, on that one's browsers. */
import { serve } from "../http.js";
import type { KernelStandIn } from "../kernel/server.js";
import { attach } from "./index.js";

const ROUTE = /^\/browsers\/(\w+)\/((?:repl|playwright|webmcp).*)$/;

export async function serveReplBefore(kernel: KernelStandIn) {
  const sessions = new Map<string, ReturnType<typeof attach>>();
  const server = await serve(async ({ method, url, headers, body, json }) => {
    const [, id, route] = ROUTE.exec(url.pathname) ?? [];
    const reply = await fetch(
      kernel.env.KERNEL_BASE_URL + (id ? `/browsers/${id}` : url.pathname + url.search),
      {
        method: id ? "GET" : method,
        headers: { authorization: headers.authorization ?? "", "content-type": "application/json" },
        body: !id && body.length > 0 ? body.toString() : undefined,
      },
    );
    if (!id || !reply.ok) {
      const { status } = reply;
      return { status, headers: Object.fromEntries(reply.headers), body: await reply.text() };
    }
    const { cdp_ws_url } = (await reply.json()) as { cdp_ws_url: string };
    if (!sessions.has(id)) sessions.set(id, attach(cdp_ws_url));
    return (await sessions.get(id)!).routes[`${method} ${route}`]?.(json) ?? { status: 404 };
  });
  return {
    env: { ...kernel.env, KERNEL_BASE_URL: server.url },
    async close() {
      for (const session of sessions.values()) (await session).endRepl();
      await server.close();
    },
  };
}
