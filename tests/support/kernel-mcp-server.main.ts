/** The fixture repository's `next`: a small server with the Kernel MCP server's interface. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { z } from "zod";

const [command, , port] = process.argv.slice(2);
const { env } = process;
const { fault } = JSON.parse(readFileSync("revision.json", "utf8"));

function demand(condition: unknown, message: string) {
  if (condition) return;
  console.error(message);
  process.exit(1);
}

function kernel(authorization: string, path: string, body?: unknown) {
  return fetch(`${env.API_BASE_URL ?? env.KERNEL_BASE_URL}${path}`, {
    method: body ? "POST" : "GET",
    headers: { authorization, "content-type": "application/json" },
    body: body ? JSON.stringify(body) : undefined,
  });
}

function mcpServer(authorization: string) {
  const server = new McpServer({ name: "kernel-fixture", version: "0" });
  const allowed = (env.KERNEL_MCP_ENABLED_TOOLSETS ?? "").split(/[ ,]+/).filter(Boolean);
  const enabled = (toolset: string) =>
    fault === "ignores the allow list" || allowed.length === 0 || allowed.includes(toolset);
  const forward =
    (route: string) =>
    async ({ session_id, ...body }: { session_id: string }) => {
      const response = await kernel(authorization, `/browsers/${session_id}/${route}`, body);
      const text = JSON.stringify(await response.json(), null, 2);
      return { content: [{ type: "text" as const, text }], isError: !response.ok };
    };
  const session_id = z.string().min(1);

  for (const name of [
    "get_connection_context",
    ...(enabled("browsers") ? ["manage_browsers"] : []),
  ]) {
    server.registerTool(name, {}, () => ({ content: [] }));
  }
  if (enabled("playwright")) {
    const inputSchema = { session_id, code: z.string() };
    server.registerTool("execute_playwright_code", { inputSchema }, forward("playwright/execute"));
  }
  if (enabled("repl")) {
    const inputSchema = {
      session_id,
      code: z.string().default(""),
      reset: z.boolean().default(false),
      timeout_sec: z.number().int().min(1).max(150).default(60),
    };
    const name = fault === "lacks browser_repl" ? "execute_browser_repl" : "browser_repl";
    server.registerTool(name, { inputSchema }, forward("repl"));
  }
  return server;
}

demand(env.CLERK_SECRET_KEY, "CLERK_SECRET_KEY environment variable must be set");
demand(
  atob(env.NEXT_PUBLIC_CLERK_PUBLISHABLE_KEY?.replace(/^pk_test_/, "") ?? "").endsWith("$"),
  "The publishable key is not valid",
);

if (command === "build") {
  for (const stage of ["PROD", "STAGING", "DEV"]) {
    demand(env[`KERNEL_CLI_${stage}_CLIENT_ID`], `KERNEL_CLI_${stage}_CLIENT_ID is not set`);
  }
  writeFileSync("BUILD_ID", "built");
} else {
  demand(existsSync("BUILD_ID"), "Could not find a production build");
  demand(fault !== "crashes", "Error: the fixture server crashed");
  createServer(async (request, response) => {
    if (fault === "predates the REPL") {
      const unknown = "Unknown KERNEL_MCP_ENABLED_TOOLSETS value(s): repl.";
      return console.error(`Error: ${unknown} Supported toolsets: browsers, playwright.`);
    }
    if (request.url !== "/mcp") return response.writeHead(404).end();
    if (request.method !== "POST") return response.writeHead(405).end();
    const { authorization = "" } = request.headers;
    const checked = await kernel(authorization, "/auth/context").catch(() => undefined);
    if (!checked?.ok)
      return response.writeHead(checked && checked.status < 408 ? checked.status : 503).end();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await mcpServer(authorization).connect(transport);
    await transport.handleRequest(request, response);
  }).listen(Number(port), "127.0.0.1");
}
