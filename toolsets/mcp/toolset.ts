import { statSync } from "node:fs";
import { resolve } from "node:path";
import { defineToolset, InputError, shellQuote } from "kernel-benchmarks";
import type { PluginContext, TaskDraft } from "kernel-benchmarks";
import { argsSchema, type Args } from "./args.js";
import { sourceFiles } from "./folder.js";
import { LAUNCH_FILE, type Launch } from "./launch.js";
import { installFromGit } from "./source.js";

const INSTALL = "mcp-server";

export default defineToolset({
  description: "Any MCP server, declared in the arm's [toolset_args]",
  args: argsSchema,
  checks: [{ title: "Toolset used", reward: "mcp_used" }],
  credentials: ({ name, secrets = [] }) =>
    secrets.map((secret) => ({ name: secret, purpose: `the MCP server "${name}"` })),
  refs: ({ repository }) => (repository ? [{ arg: "ref", repository, server: true }] : []),

  async apply(task, context) {
    const { args } = context;
    const installed = await install(task, context);
    for (const secret of args.secrets ?? []) task.passEnv(secret);
    task.addTaskFile(LAUNCH_FILE, JSON.stringify(launchOf(args)));
    task.addProgram("mcp-launch");
    task.addMcpServer({
      name: args.name,
      command: "mcp-launch",
      args: installed ? [`$BENCH_TOOLS/${INSTALL}`] : [],
      env: args.secrets,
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

function launchOf({ url, headers = {}, command, args = [], env = {} }: Args): Launch {
  return url ? { url, headers } : { command: command!, args, env };
}

/** Whether the arm names anything to install. */
async function install(task: TaskDraft, context: PluginContext<Args>): Promise<boolean> {
  const { package: spec, repository, ref, folder, build = "" } = context.args;
  if (spec) {
    const add = `npm install --prefix . --no-audit --no-fund -- ${shellQuote(spec)}`;
    task.install(INSTALL, `${add}\n${build}`);
  } else if (repository) {
    await installFromGit(task, context, { name: INSTALL, repository, ref: ref!, build });
  } else if (folder) {
    const path = resolve(context.cwd, folder);
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      throw new InputError(
        `toolset_args.folder: there is no folder "${folder}". Give its path from the repository's root.`,
      );
    }
    task.install(INSTALL, build, await context.once("files", () => sourceFiles(context, path)));
  }
  return Boolean(spec ?? repository ?? folder);
}
