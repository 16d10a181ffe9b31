import { defaultRef, defineToolset, installSource, shellQuote, z } from "kernel-benchmarks";
import type { PluginContext, TaskDraft } from "kernel-benchmarks";
import { BROWSER_TOOLS, SERVER_ENV, SERVER_NAME } from "./server.js";

const INSTALL = "kernel-mcp-server";

/** Old revisions ignore the allow list and offer everything. Any of these gives one away. */
const UNWANTED_TOOLS = [
  "manage_browsers",
  "manage_api_keys",
  "manage_projects",
  "exec_command",
  "computer_action",
];

/** npm fetches four builds of Bun, and the package moves the right one into its own folder. */
const INSTALL_BUN = `npm install --prefix . --cache .npm --no-audit --no-fund --loglevel=error bun@1.3.3
rm -rf .npm node_modules/@oven
node_modules/.bin/bun --version`;

const SETTINGS = Object.entries(SERVER_ENV).map(([name, value]) => `${name}=${shellQuote(value)}`);

/** The caches and the app's own spare builds of Bun would only swell the image. */
const BUILD = `export PATH="$BENCH_TOOLS/bun/node_modules/.bin:$PATH" BUN_INSTALL_CACHE_DIR="$(mktemp -d)"
export ${SETTINGS.join(" ")}
bun install --frozen-lockfile
bun run build
rm -rf .next/cache node_modules/@oven "$BUN_INSTALL_CACHE_DIR"`;

/** Without Redis the server still works, but stalls for seconds whenever a client connects. */
const REDIS_LAYER =
  "RUN apt-get update && apt-get install -y --no-install-recommends redis-server && rm -rf /var/lib/apt/lists/*";

export const serverArgs = z.strictObject({
  repository: z.string().trim().min(1).default("https://github.com/kernel/kernel-mcp-server"),
  /** Empty until `withServerRef` has seen the repository. */
  ref: z.string().trim().min(1).default(""),
  toolsets: z
    .array(z.enum(["playwright", "repl"]))
    .min(1, 'is empty. Set it to ["playwright"] or ["repl"].')
    .default(["playwright"]),
});
type ServerArgs = z.infer<typeof serverArgs>;

export function withServerRef<Args extends ServerArgs>(args: Args): Args {
  return { ...args, ref: args.ref || defaultRef(args.repository) };
}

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
function instructionFor(toolsets: ServerToolset[]): string {
  const tools = toolsets.map((name) => `\`${BROWSER_TOOLS[name]}\``).join(" and ");
  return [
    `A browser is already running for you. Drive it only through ${tools}, on the ` +
      `\`${SERVER_NAME}\` MCP server. If that server is still connecting, wait for it. Every call ` +
      "needs your browser's `session_id`: run `printenv KERNEL_SESSION_ID` in the shell to learn it.",
    ...toolsets.map((name) => ADVICE[name]),
  ].join("\n\n");
}

/**
 * Builds, starts and checks the server. `apiCommand` runs first in set-up, and prints the address
 * that the server is to use in place of Kernel's API.
 */
export async function addKernelMcp(
  task: TaskDraft,
  context: PluginContext<ServerArgs>,
  apiCommand?: string,
): Promise<void> {
  const { repository, ref } = context.args;
  const toolsets = [...new Set(context.args.toolsets)].sort();
  const wanted: string[] = toolsets.map((name) => BROWSER_TOOLS[name]);

  task.addDockerLayer(REDIS_LAYER);
  task.install("bun", INSTALL_BUN);
  const source = { repository, ref, build: BUILD };
  await installSource(task, context, { name: INSTALL, field: "toolset_args", source });
  task.passEnv("KERNEL_API_KEY");
  // Kernel's own API knows nothing of a local browser.
  task.passEnv("KERNEL_BASE_URL", { optional: context.capabilities.kernelApi });
  for (const program of ["start", "bridge", "verify"]) task.addProgram(`kernel-mcp-${program}`);

  const start = `kernel-mcp-start "$BENCH_TOOLS/${INSTALL}" ${toolsets.join(",")}`;
  task.addSetupStep(apiCommand ? `api="$(${apiCommand})"\nAPI_BASE_URL="$api" ${start}` : start);
  task.addMcpServer({
    name: SERVER_NAME,
    relays: true,
    command: "kernel-mcp-bridge",
    env: ["KERNEL_API_KEY"],
    nestedCallMark: "invokeTool",
    requiredTools: wanted,
    forbiddenTools: [...UNWANTED_TOOLS, ...Object.values(BROWSER_TOOLS)].filter(
      (tool) => !wanted.includes(tool),
    ),
  });
  task.addInstructions(instructionFor(toolsets));
  task.addVerifierCheck("kernel-mcp-verify");
}

export default defineToolset({
  description: "The Kernel MCP server, built from source: Playwright code or the browser REPL",
  args: serverArgs.overwrite(withServerRef),
  checks: [{ title: "Kernel MCP valid", reward: "kernel_mcp_valid" }],
  credentials: () => [{ name: "KERNEL_API_KEY", purpose: "the Kernel MCP server" }],
  refs: ({ repository }) => [{ arg: "ref", repository, server: true }],

  // Under `local`, KERNEL_BASE_URL may name a server that stands in for Kernel's API. A run there
  // demands it, while planning and preparing need none.
  obstacle({ capabilities, env, log }) {
    if (capabilities.kernelApi) return undefined;
    const reason =
      "works through Kernel's API, which cannot drive this browser. " +
      "Use --env docker --browser kernel, or --env kernel";
    if (capabilities.isolated) return reason;
    if (!env.KERNEL_BASE_URL) log.warn(`The Kernel MCP server ${reason}.`);
    return undefined;
  },

  apply: (task, context) => addKernelMcp(task, context),
});
