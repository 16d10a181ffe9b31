import { defaultRef, defineToolset, installSource, shellQuote, z } from "kernel-benchmarks";
import type { Check, Credential, PluginContext, RefArg, TaskDraft } from "kernel-benchmarks";
import { instructionFor } from "./instruction.js";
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

export const serverToolsets = z
  .array(z.enum(["playwright", "repl"]))
  .min(1, 'is empty. Set it to ["playwright"] or ["repl"].');

/** Empty until `withServerRef` has seen the repository. */
export const refField = z.string().trim().min(1).default("");

export const serverArgs = z.strictObject({
  repository: z.string().trim().min(1).default("https://github.com/kernel/kernel-mcp-server"),
  ref: refField,
  toolsets: serverToolsets.default(["playwright"]),
});
type ServerArgs = z.infer<typeof serverArgs>;

export function withServerRef<Args extends ServerArgs>(args: Args): Args {
  return { ...args, ref: args.ref || defaultRef(args.repository) };
}

export const checks: Check[] = [{ title: "Kernel MCP valid", reward: "kernel_mcp_valid" }];

export function credentials(): Credential[] {
  return [{ name: "KERNEL_API_KEY", purpose: "the Kernel MCP server" }];
}

/**
 * Under `local`, KERNEL_BASE_URL may name a server that stands in for Kernel's API. A run there
 * demands it, while planning and preparing need none.
 */
export function obstacle({
  capabilities,
  env,
  log,
}: Omit<PluginContext<unknown>, "args">): string | undefined {
  if (capabilities.kernelApi) return undefined;
  const reason =
    "works through Kernel's API, which cannot drive this browser. " +
    "Use --env docker --browser kernel, or --env kernel";
  if (capabilities.isolated) return reason;
  if (!env.KERNEL_BASE_URL) log.warn(`The Kernel MCP server ${reason}.`);
  return undefined;
}

export function serverRefs({ repository }: ServerArgs): RefArg[] {
  return [{ arg: "ref", repository, server: true }];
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
  checks,
  credentials,
  obstacle,
  refs: serverRefs,
  apply: (task, context) => addKernelMcp(task, context),
});
