/** What an arm's agent means to Harbor, to the task's image, and for credentials. */
import { quote } from "shlex";
import type { Endpoint } from "../../contracts/environment.js";
import type { Env } from "../../util/host.js";
import type { Capabilities, Credential } from "../../contracts/plugin.js";
import type { PlannedArm } from "../../formats/plan.js";
import type { TaskDraft } from "../../contracts/draft.js";
import { commandCredentials, commandEnv, variableOf } from "./command.js";
import { ownAgent } from "./own-agents.js";

export { SCRIPTED } from "./own-agents.js";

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
const BAKED: Record<string, { npm: string; bin: string; provider: string } | undefined> = {
  codex: { npm: "@openai/codex", bin: "codex", provider: "openai" },
  "claude-code": { npm: "@anthropic-ai/claude-code", bin: "claude", provider: "anthropic" },
};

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
    env: {
      ...Object.fromEntries(arm.agentEnv.map((name) => [name, `\${${name}}`])),
      ...endpointKey(arm),
    },
  };
}

function providerOf({ agent, model }: AgentSettings): string | undefined {
  return /^([\w-]+)\//.exec(model ?? "")?.[1] ?? BAKED[agent]?.provider;
}

/** Another arm may bring the provider's own key, which must never reach this arm's endpoint. */
function endpointKey(arm: AgentSettings): Record<string, string> {
  if (!arm.baseUrl) return {};
  const key = arm.apiKeyEnv ? `\${${arm.apiKeyEnv}}` : "no-key-needed";
  const providers = [providerOf(arm) ?? "openai", BAKED[arm.agent]?.provider ?? []].flat();
  return Object.fromEntries(providers.map((provider) => [variableOf(provider, "API_KEY"), key]));
}

export function endpointsOf(arm: AgentSettings, env: Env): Endpoint[] {
  if (arm.baseUrl) return [{ url: arm.baseUrl, source: `The base_url of the arm ${arm.name}` }];
  return agentCredentials(arm)
    .filter(({ name }) => name.endsWith("_BASE_URL") && env[name])
    .map(({ name }) => ({ url: env[name]!, source: name }));
}

/** The provider's key is required unless the arm names its own variables, as for another login. */
export function agentCredentials(arm: AgentSettings): Credential[] {
  if (ownAgent(arm.agent)?.command) return commandCredentials(arm);
  const purpose = `the agent of ${arm.name}`;
  const own = arm.agentEnv.map((name) => ({ name, purpose }));
  if (arm.baseUrl) return arm.apiKeyEnv ? [...own, { name: arm.apiKeyEnv, purpose }] : own;
  const provider = providerOf(arm);
  if (!provider || ownAgent(arm.agent)) return own;
  const known = Object.values(BAKED).some((baked) => baked?.provider === provider);
  return [
    ...own,
    { name: variableOf(provider, "API_KEY"), purpose, optional: own.length > 0 || !known },
    { name: variableOf(provider, "BASE_URL"), purpose, optional: true },
  ];
}
