import { defineToolset, z } from "kernel-benchmarks";

const argsSchema = z.strictObject({
  version: z
    .string()
    .trim()
    .regex(/^\d+\.\d+\.\d+$/, 'must be a release of @playwright/mcp, such as "0.0.86".')
    .default("0.0.86"),
});

const SERVER = "playwright";

/** The server reads and writes files only in its output folder and in the one where it starts. */
const IN_OUTPUT_DIR = `mkdir -p "$PLAYWRIGHT_MCP_OUTPUT_DIR"
cd "$PLAYWRIGHT_MCP_OUTPUT_DIR"
`;

/**
 * The server refuses a file: address, but the browser has other ways to a file, such as
 * view-source:. So it may open web addresses alone, and a tab that gets elsewhere is emptied.
 */
const WEB_ONLY = `exports.default = async ({ page }) => {
  const isWeb = (url) => /^(?:https?:|data:|blob:|chrome-error:|about:blank|$)/i.test(url);
  const goto = page.goto.bind(page);
  page.goto = async (url, options) => {
    if (isWeb(url)) return goto(url, options);
    throw new Error("Only web addresses can be opened.");
  };
  const leave = async () => {
    if (isWeb(page.url())) return;
    await page.goto("about:blank").catch(() => page.close());
  };
  page.on("framenavigated", (frame) => frame === page.mainFrame() && leave());
  await leave();
};
`;
const WEB_ONLY_FILE = "playwright-web-only.cjs";

/** The CDP address holds a token, so it goes in a variable and never on a command line. */
const launcher = (confined: boolean): string => `#!/usr/bin/env bash
set -euo pipefail
PLAYWRIGHT_MCP_CDP_ENDPOINT="$(node -p 'require(process.argv[1]).cdp_ws_url' "$BENCH_ROOT/harbor/kernel/connection.json")"
export PLAYWRIGHT_MCP_CDP_ENDPOINT
export NODE_COMPILE_CACHE="$BENCH_TOOLS/playwright-mcp/.compile-cache"
# Its snapshots and logs would otherwise land in the task's working directory.
export PLAYWRIGHT_MCP_OUTPUT_DIR="\${TMPDIR:-/tmp}/playwright-mcp-output"
${confined ? IN_OUTPUT_DIR : ""}exec node "$BENCH_TOOLS/playwright-mcp/node_modules/@playwright/mcp/cli.js" "$@"
`;

export default defineToolset({
  description: "Playwright MCP, attached over CDP to the trial's browser",
  args: argsSchema,
  checks: [{ title: "Toolset used", reward: "mcp_used" }],
  confinable: true,

  apply(task, { args }) {
    task.install(
      "playwright-mcp",
      `npm install --prefix . --loglevel=error @playwright/mcp@${args.version}`,
    );
    task.addExecutable("playwright-mcp", launcher(task.confined));
    if (task.confined) task.addTaskFile(WEB_ONLY_FILE, WEB_ONLY);
    if (task.webmcp) task.addProgram("with-page-tools");
    task.addMcpServer({
      name: SERVER,
      command: task.webmcp ? "with-page-tools" : "playwright-mcp",
      args: [
        // Left alone, it would offer the tools of a page that brings its own polyfill.
        task.webmcp ? "playwright-mcp" : "--no-webmcp",
        ...(task.confined ? ["--init-page", `$BENCH_TASK/${WEB_ONLY_FILE}`] : []),
      ],
      ...(task.confined && { hiddenTools: ["browser_run_code_unsafe"] }),
      startsEarly: true,
      requiredTools: ["browser_navigate", "browser_snapshot", "browser_click"],
    });
    task.addInstructions(
      `Use the tools of the \`${SERVER}\` MCP server for all work in the browser. They drive a ` +
        "browser that is already running; do not start another. If they are not listed yet, wait " +
        "for the server to connect.",
    );
    task.addProgram("mcp-used");
    task.addVerifierCheck(`mcp-used ${SERVER}`);
  },
});
