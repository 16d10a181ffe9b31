/** An agent that is a command: its model, its keys, and what it needs in a task. */
import { quote } from "shlex";
import type { TaskDraft } from "../../contracts/draft.js";
import type { Credential } from "../../contracts/plugin.js";
import { AGENT_LAUNCH_FILE, type AgentLaunch } from "../../formats/agent-files.js";
import type { PlannedArm } from "../../formats/plan.js";
import { modelOf, NO_KEY } from "../../models/name.js";
import { installSource } from "../../sources/install.js";
import { InputError } from "../../util/errors.js";
import { validate } from "../../util/validate.js";
import { ownAgent, type AgentCommand } from "./own-agents.js";

const INSTALL = "agent";
/** The providers whose requests the model-call log can take. */
const LOGGED = ["openai", "anthropic"];

type Arm = Pick<
  PlannedArm,
  "name" | "agent" | "agentKwargs" | "agentEnv" | "model" | "baseUrl" | "apiKeyEnv" | "maxSteps"
> & { file?: string };

/** Undefined for an agent of another kind. Throws for faulty `[agent_kwargs]`. */
export function commandOf(arm: Arm): AgentCommand | undefined {
  const schema = ownAgent(arm.agent)?.command;
  const source = arm.file ?? `arm ${arm.name}`;
  return schema && validate(schema, arm.agentKwargs, source, ["agent_kwargs"]);
}

export function variableOf(provider: string, suffix: "API_KEY" | "BASE_URL"): string {
  return `${provider.toUpperCase().replaceAll("-", "_")}_${suffix}`;
}

/** Throws for settings that the arm's agent would ignore, or could not work with. */
export function checkAgentSettings(arm: Arm & Pick<PlannedArm, "agentVersion">): void {
  const fault = (text: string): Error => new InputError(`${arm.file ?? arm.name}: ${text}`);
  const command = commandOf(arm);
  if (!command) {
    if (!arm.maxSteps) return;
    throw fault(
      `max_steps cannot limit the agent "${arm.agent}", only command and basic. Remove it.`,
    );
  }
  const { model, provider = "" } = modelOf(arm);
  const isLogged = [...LOGGED, "compatible"].includes(provider);
  const fix = "Write model as openai/<name> or anthropic/<name>, or give its name and a base_url.";
  if (ownAgent(arm.agent)?.program && !(model && isLogged)) {
    throw fault(`the agent "${arm.agent}" needs a model that it can reach. ${fix}`);
  }
  if (model && !provider && arm.agentEnv.length + command.secrets.length === 0) {
    throw fault(`the model "${model}" names no provider, so the agent would get no key. ${fix}`);
  }
  const address = Object.keys(command.env).find((name) =>
    /^(OPENAI|ANTHROPIC)_BASE_URL$/.test(name),
  );
  if (address) {
    throw fault(
      `agent_kwargs.env.${address} would go round the model-call log. Set base_url instead.`,
    );
  }
}

/** The host variables that it gets under their own names. */
function variablesOf(arm: Arm): Credential[] {
  const purpose = `the agent of ${arm.name}`;
  const named = [...arm.agentEnv, ...(commandOf(arm)?.secrets ?? [])];
  const { provider } = modelOf(arm);
  const variables: Credential[] = named.map((name) => ({ name, purpose }));
  if (provider && !arm.baseUrl) {
    const optional = named.length > 0 || !LOGGED.includes(provider);
    variables.push({ name: variableOf(provider, "API_KEY"), purpose, optional });
  }
  // A key that belongs to a gateway must go there, and not to the provider.
  const keyed = [...new Set([...LOGGED, provider ?? []].flat())].filter((one) =>
    variables.some(({ name }) => name === variableOf(one, "API_KEY")),
  );
  const addresses = keyed.map((one) => variableOf(one, "BASE_URL"));
  return [...variables, ...addresses.map((name) => ({ name, purpose, optional: true }))];
}

export function commandCredentials(arm: Arm): Credential[] {
  const key = arm.apiKeyEnv ? [{ name: arm.apiKeyEnv, purpose: `the agent of ${arm.name}` }] : [];
  return [...variablesOf(arm), ...key];
}

/** For Harbor, which fills in the references. The provider's own key never reaches a `base_url`. */
export function commandEnv(arm: Arm): Record<string, string> {
  const env = Object.fromEntries(variablesOf(arm).map(({ name }) => [name, `\${${name}:-}`]));
  if (!arm.baseUrl) return env;
  const provider = modelOf(arm).provider === "anthropic" ? "anthropic" : "openai";
  return {
    ...env,
    [variableOf(provider, "API_KEY")]: arm.apiKeyEnv ? `\${${arm.apiKeyEnv}}` : NO_KEY,
    [variableOf(provider, "BASE_URL")]: arm.baseUrl,
  };
}

/** Installs the agent's source and its launcher. It does nothing for an agent of another kind. */
export async function installCommand(
  task: TaskDraft,
  arm: Arm,
  context: Parameters<typeof installSource>[1],
  { screenshots }: Pick<AgentLaunch, "screenshots">,
): Promise<void> {
  const source = commandOf(arm);
  if (!source) return;
  const { program, maxSteps } = ownAgent(arm.agent)!;
  const { command, args, env } = source;
  const field = `${arm.file ?? `arm ${arm.name}`}: agent_kwargs`;
  const isInstalled = await installSource(task, context, { name: INSTALL, field, source });
  const launch: AgentLaunch = {
    command,
    args,
    env,
    install: isInstalled ? INSTALL : undefined,
    inWorkdir: !(source.folder ?? source.repository),
    ...modelOf(arm),
    maxSteps: arm.maxSteps ?? maxSteps,
    screenshots,
  };
  task.addTaskFile(AGENT_LAUNCH_FILE, JSON.stringify(launch));
  task.addProgram("run-agent");
  if (program) return task.addProgram(program);
  // A program that is not there is a fault of the set-up, and no failure of the agent's.
  const missing = `There is no program "${command}" to run. Check agent_kwargs.command and build.`;
  task.addSetupStep(`PATH="$PATH:$BENCH_TOOLS/${INSTALL}/node_modules/.bin"
for folder in "$PWD" "$BENCH_TOOLS/${INSTALL}"; do
  if cd "$folder" 2>/dev/null && [ -x "$(type -P -- ${quote(command)})" ]; then exit; fi
done
echo ${quote(missing)} >&2
exit 1`);
}
