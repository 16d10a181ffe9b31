/** What an arm's agent means to Harbor and to the task's image. */
import { quote } from "shlex";
import type { Capabilities } from "../../contracts/plugin.js";
import type { PlannedArm } from "../../formats/plan.js";
import type { TaskDraft } from "../../contracts/draft.js";
import { commandEnv } from "./command.js";
import { agentEnv } from "./keys.js";
import { ownAgent } from "./own-agents.js";

export type AgentSettings = Pick<
  PlannedArm,
  | "name"
  | "agent"
  | "model"
  | "agentVersion"
  | "agentKwargs"
  | "agentEnv"
  | "baseUrl"
  | "apiKeyEnv"
  | "disableWebSearch"
  | "maxSteps"
>;

/** Harbor skips its own installation, which takes minutes per trial, when the image has these. */
const BAKED: Record<string, { npm: string; bin: string } | undefined> = {
  codex: { npm: "@openai/codex", bin: "codex" },
  "claude-code": { npm: "@anthropic-ai/claude-code", bin: "claude" },
};

/** Undefined for an agent that we do not install ourselves. */
export function npmPackageOf(agent: string): string | undefined {
  return BAKED[agent]?.npm;
}

export function installAgent(
  task: TaskDraft,
  arm: AgentSettings,
  { isolated }: Capabilities,
): void {
  ownAgent(arm.agent)?.prepare?.(task, arm.agentKwargs);
  const baked = BAKED[arm.agent];
  if (!baked) return;
  const spec = quote(`${baked.npm}@${arm.agentVersion ?? "latest"}`);
  const install = (dir: string): string =>
    `npm install --global --prefix ${dir} --loglevel=error ${spec} && ${dir}/bin/${baked.bin} --version`;
  if (!isolated) task.install(arm.agent, install("."));
  else
    task.addDockerLayer(
      `RUN ${install(`/opt/bench/tools/${arm.agent}`)} && npm cache clean --force`,
    );
}

/** Puts a baked agent on PATH. `servers` are the names of the task's MCP servers. */
export function addAgentLauncher(task: TaskDraft, arm: AgentSettings, servers: string[]): void {
  const baked = BAKED[arm.agent];
  if (!baked) return;
  const program = `"$BENCH_ROOT/opt/bench/tools/${arm.agent}/bin/${baked.bin}"`;
  const prelude = arm.agent === "codex" ? codexPrelude(servers) : "";
  task.addExecutable(baked.bin, `#!/bin/sh\n${prelude}exec ${program} "$@"\n`);
}

/**
 * Left alone, Codex starts the model before a slow server has connected, and gives up on a call
 * sooner than a REPL cell may run. Harbor writes each server's entry itself, with no room for these.
 */
function codexPrelude(servers: string[]): string {
  const settings = ["required=true", "startup_timeout_sec=120", "tool_timeout_sec=300"];
  const flags = servers.flatMap((name) => settings.map((one) => `-c mcp_servers.${name}.${one}`));
  return `if [ "$1" = exec ]; then shift; set -- exec ${flags.join(" ")} "$@"; fi\n`;
}

/** Harbor's `agent` setting. It is saved with the trial, so variables appear by name alone. */
export function harborAgent(arm: AgentSettings): Record<string, unknown> {
  const own = ownAgent(arm.agent);
  // The rest of its settings are in the task, and so in the fingerprint.
  if (own?.command)
    return { import_path: own.importPath, model_name: arm.model, env: commandEnv(arm) };
  const reference = own?.importPath ?? arm.agent;
  return {
    [reference.includes(":") ? "import_path" : "name"]: reference,
    model_name: arm.model,
    ...(arm.baseUrl && { base_url: arm.baseUrl }),
    kwargs: {
      ...(arm.agentVersion && { version: arm.agentVersion }),
      ...(arm.disableWebSearch && { disable_web_search: true }),
      ...arm.agentKwargs,
    },
    env: agentEnv(arm),
  };
}
