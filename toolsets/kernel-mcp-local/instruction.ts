import { BROWSER_TOOLS, SERVER_NAME } from "./server.js";

type ServerToolset = keyof typeof BROWSER_TOOLS;

const ADVICE: Record<ServerToolset, string> = {
  playwright:
    "`execute_playwright_code` runs Playwright code with `page`, `context` and `browser` in scope, " +
    "and gives back what the code returns. The page keeps its state between calls; variables do not.",
  repl:
    "`browser_repl` runs JavaScript that keeps its variables between calls. Print with " +
    "`repl.write(...)`; `repl.help()` lists the helpers. List the page's WebMCP tools with " +
    "`await webmcp.listTools()`, and when one fits, use it with " +
    "`await webmcp.invokeTool(tool_ref, input, { timeoutSec: 120 })`. A tool can take two " +
    "minutes, so give `browser_repl` `timeout_sec: 150` for a call that uses one. List the tools " +
    "again after navigating. An empty list is normal: then work with the page itself.",
};

/** It depends on the server's toolsets alone, so arms with and without site tools read the same. */
export function instructionFor(toolsets: ServerToolset[]): string {
  const tools = toolsets.map((name) => `\`${BROWSER_TOOLS[name]}\``).join(" and ");
  return [
    `A browser is already running for you. Drive it only through ${tools}, on the ` +
      `\`${SERVER_NAME}\` MCP server. If that server is still connecting, wait for it. Every call ` +
      "needs your browser's `session_id`: run `printenv KERNEL_SESSION_ID` in the shell to learn it.",
    ...toolsets.map((name) => ADVICE[name]),
  ].join("\n\n");
}
