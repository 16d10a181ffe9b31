import { defineToolset } from "kernel-benchmarks";

const VERSION = "0.0.83";
const SERVER = "playwright";

/** The CDP address holds a token, so it goes in a variable and never on a command line. */
const LAUNCHER = `#!/usr/bin/env bash
set -euo pipefail
PLAYWRIGHT_MCP_CDP_ENDPOINT="$(node -p 'require(process.argv[1]).cdp_ws_url' "$BENCH_ROOT/harbor/kernel/connection.json")"
export PLAYWRIGHT_MCP_CDP_ENDPOINT
# Its snapshots and logs would otherwise land in the task's working directory.
export PLAYWRIGHT_MCP_OUTPUT_DIR="\${TMPDIR:-/tmp}/playwright-mcp-output"
exec node "$BENCH_TOOLS/playwright-mcp/node_modules/@playwright/mcp/cli.js" "$@"
`;

export default defineToolset({
  description: `Playwright MCP ${VERSION}, attached over CDP to the trial's browser`,
  checks: [{ title: "Toolset used", reward: "mcp_used" }],

  apply(task) {
    task.install(
      "playwright-mcp",
      `npm install --prefix . --loglevel=error @playwright/mcp@${VERSION}`,
    );
    task.addExecutable("playwright-mcp", LAUNCHER);
    task.addMcpServer({
      name: SERVER,
      command: "playwright-mcp",
      // By default this version also offers the page's own WebMCP tools.
      args: ["--no-webmcp"],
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
