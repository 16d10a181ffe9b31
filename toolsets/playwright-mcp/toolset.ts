import { defineToolset, z } from "kernel-benchmarks";
import { INSTRUCTION_FILE } from "./files.js";

const argsSchema = z.strictObject({
  version: z
    .string()
    .trim()
    .regex(/^\d+\.\d+\.\d+$/, 'must be a release of @playwright/mcp, such as "0.0.86".')
    .default("0.0.86"),
});

const SERVER = "playwright";

const WEB_ONLY = "playwright-web-only";

/** The server reads and writes files only in its output folder and in the one where it starts. */
const CONFINE = `mkdir -p "$PLAYWRIGHT_MCP_OUTPUT_DIR"
cd "$PLAYWRIGHT_MCP_OUTPUT_DIR"
set -- "$@" --init-page "$(command -v ${WEB_ONLY}.cjs)"
`;

/** The CDP address holds a token, so it goes in a variable and never on a command line. */
const launcher = (confined: boolean): string => `#!/usr/bin/env bash
set -euo pipefail
PLAYWRIGHT_MCP_CDP_ENDPOINT="$(node -p 'require(process.argv[1]).cdp_ws_url' "$BENCH_ROOT/harbor/kernel/connection.json")"
export PLAYWRIGHT_MCP_CDP_ENDPOINT
export NODE_COMPILE_CACHE="$BENCH_TOOLS/playwright-mcp/.compile-cache"
# Its snapshots and logs would otherwise land in the task's working directory.
export PLAYWRIGHT_MCP_OUTPUT_DIR="\${TMPDIR:-/tmp}/playwright-mcp-output"
${confined ? CONFINE : ""}exec node "$BENCH_TOOLS/playwright-mcp/node_modules/@playwright/mcp/cli.js" "$@"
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
    if (task.confined) {
      task.addProgram(WEB_ONLY, `${WEB_ONLY}.cjs`);
      task.addTaskFile(INSTRUCTION_FILE, task.instruction);
    }
    if (task.webmcp) task.addProgram("with-page-tools");
    task.addMcpServer({
      name: SERVER,
      command: task.webmcp ? "with-page-tools" : "playwright-mcp",
      // Left alone, it would offer the tools of a page that brings its own polyfill.
      args: [task.webmcp ? "playwright-mcp" : "--no-webmcp"],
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
