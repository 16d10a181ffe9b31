import { defineToolset, installSource, shellQuote } from "kernel-benchmarks";
import { argsSchema, type Args } from "./args.js";
import { LAUNCH_FILE, type Launch } from "./launch.js";

const INSTALL = "mcp-server";
/** These are known to leave the browser alone until they are used. */
const STARTS_EARLY = /^(@playwright\/mcp|chrome-devtools-mcp)@/;

export default defineToolset({
  description: "Any MCP server, declared in the arm's [toolset_args]",
  args: argsSchema,
  checks: [{ title: "Toolset used", reward: "mcp_used" }],
  credentials: ({ name, secrets = [] }) =>
    secrets.map((secret) => ({ name: secret, purpose: `the MCP server "${name}"` })),
  urls: ({ url }) => (url ? [url] : []),
  refs: ({ repository }) => (repository ? [{ arg: "ref", repository, server: true }] : []),

  async apply(task, context) {
    const { args } = context;
    const installed = await installSource(task, context, {
      name: INSTALL,
      field: "toolset_args",
      source: args,
    });
    for (const secret of args.secrets ?? []) task.passEnv(secret);
    task.addTaskFile(LAUNCH_FILE, JSON.stringify(launchOf(args)));
    task.addProgram(args.url ? "mcp-relay" : "mcp-launch", "mcp-launch");
    task.addMcpServer({
      name: args.name,
      command: "mcp-launch",
      args: installed ? [`$BENCH_TOOLS/${INSTALL}`] : [],
      env: args.secrets,
      ...(args.url && { relays: true }),
      startsEarly: args.start_early ?? STARTS_EARLY.test(args.package ?? ""),
      requiredTools: args.required_tools,
      forbiddenTools: args.forbidden_tools,
    });
    task.addInstructions(
      args.instruction ?? `Use the tools of the \`${args.name}\` MCP server to drive the browser.`,
    );
    task.addProgram("mcp-used");
    task.addVerifierCheck(`mcp-used ${shellQuote(args.name)}`);
  },
});

function launchOf({
  url,
  headers = {},
  command,
  args = [],
  env = {},
  package: spec,
}: Args): Launch {
  return url ? { url, headers } : { command: command!, args, env, inWorkdir: Boolean(spec) };
}
