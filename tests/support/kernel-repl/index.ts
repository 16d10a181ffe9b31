/** Kernel's REPL, Playwright and WebMCP routes, on the Chromium that a `local` session id names. */
import { chromium } from "playwright-core";
import { serve, type Reply, type Request } from "../http.js";
import { createRepl, type Repl } from "./repl.js";

const KEY = "dummy-kernel-key";
const SCOPE = { project_id: "project" };
const AUTH_CONTEXT = {
  authentication: { method: "api_key", source: "api_key", credential_id: "key" },
  principal: { type: "api_key", id: "key" },
  organization: { id: "org" },
  authorization: { credential_scope: SCOPE, effective_scope: SCOPE },
};

const refuse = (status: number, code: string, message = code): Reply => ({
  status,
  json: { code, message },
});

export async function attach(endpoint: string) {
  const browser = await chromium.connectOverCDP(endpoint);
  const context = browser.contexts()[0]!;
  const page = context.pages()[0] ?? (await context.newPage());
  let documents = 0;
  page.on("framenavigated", () => documents++);

  let current: Repl | undefined;
  const repl = () => (current ??= createRepl(page, () => documents));
  function endRepl() {
    current?.close();
    current = undefined;
  }
  async function cell(code: string, timeoutSeconds = 60) {
    const result = await repl().run(code, timeoutSeconds);
    if (result.repl_terminated) endRepl();
    return result;
  }

  const routes: Record<string, (body: Request["json"]) => Promise<Reply>> = {
    async "POST repl"({ code = "", reset = false, timeout_sec = 60, executor }) {
      if ((!code && !reset) || timeout_sec > 300) return refuse(400, "invalid_request");
      if (executor) {
        const own = createRepl(page, () => documents);
        return { json: await own.run(code, timeout_sec).finally(own.close) };
      }
      if (reset) endRepl();
      return { json: await cell(code, timeout_sec) };
    },
    async "POST playwright/execute"({ code }) {
      try {
        const run = new Function(
          "page",
          "context",
          "browser",
          `return (async () => {${code}\n})()`,
        );
        return { json: { success: true, result: await run(page, context, browser) } };
      } catch (error) {
        return { json: { success: false, error: String(error) } };
      }
    },
    "GET webmcp/tools": async () => ({ json: { tools: await repl().webmcp.listTools() } }),
    async "POST webmcp/custom-tools"({ namespace, source, force_overwrite_namespace }) {
      const settings = JSON.stringify({
        namespace,
        forceOverwriteNamespace: force_overwrite_namespace,
      });
      const add = `await webmcp.addCustomTools({ ...${settings}, tools: await (() => { "use strict"; return (${source}) })() })`;
      const { error, content } = await cell(`repl.write(JSON.stringify(${add}))`);
      if (error)
        return refuse(error.includes("already exists") ? 409 : 400, "invalid_request", error);
      return { status: 201, json: { tools: JSON.parse(content.at(-1)!.text) } };
    },
  };
  return { routes, endRepl, browser };
}

/**
 * Give `env` to `bench`. `intercept` may answer a request in the stand-in's place, and
 * `crashRepl` ends a browser's REPL between two cells.
 */
export async function serveKernelRepl(intercept: (request: Request) => Reply | void = () => {}) {
  const sessions = new Map<string, ReturnType<typeof attach>>();
  const server = await serve(async (request) => {
    if (request.headers.authorization !== `Bearer ${KEY}`) return refuse(401, "unauthorized");
    const injected = intercept(request);
    if (injected) return injected;
    if (request.url.pathname === "/auth/context") return { json: AUTH_CONTEXT };

    const [, id, port, route] =
      /^\/browsers\/(local-(\d+)-[\w-]+)\/(.+)$/.exec(request.url.pathname) ?? [];
    if (!id || !port) return refuse(404, "not_found");
    if (!sessions.has(id)) sessions.set(id, attach(`http://127.0.0.1:${port}`));
    const { routes } = await sessions.get(id)!;
    return routes[`${request.method} ${route}`]?.(request.json) ?? refuse(404, "not_found");
  });

  return {
    requests: server.requests,
    env: { KERNEL_API_KEY: KEY, KERNEL_BASE_URL: server.url },
    crashRepl: async (id: string) => (await sessions.get(id)!).endRepl(),
    async close() {
      await Promise.allSettled(
        [...sessions.values()].map(async (attached) => {
          const { endRepl, browser } = await attached;
          endRepl();
          await browser.close();
        }),
      );
      await server.close();
    },
  };
}
