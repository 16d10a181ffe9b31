/** Which of the host's variables an agent needs to reach its model. */
import type { Endpoint } from "../../contracts/environment.js";
import type { Credential } from "../../contracts/plugin.js";
import type { PlannedArm } from "../../formats/plan.js";
import type { Env } from "../../util/host.js";
import { commandCredentials, variableOf } from "./command.js";
import { AGENTS, PROVIDERS, type ProviderFacts } from "./facts.js";
import { ownAgent } from "./own-agents.js";

type Arm = Pick<
  PlannedArm,
  "name" | "agent" | "agentKwargs" | "agentEnv" | "model" | "baseUrl" | "apiKeyEnv"
>;

/** Harbor would take the runner's token as the key of GitHub's models. */
const NEVER_PASSED = "GITHUB_TOKEN";
const PROVIDERS_OWN = new Set(
  [...PROVIDERS.values()].flatMap(({ keys = [], urls = [] }) => [...keys, ...urls]),
);

function providerOf({ agent, model }: Arm): string | undefined {
  return /^([\w-]+)\//.exec(model ?? "")?.[1] ?? AGENTS.get(agent)?.provider;
}

function factsOf(provider: string): ProviderFacts {
  const [key, url] = [variableOf(provider, "API_KEY"), variableOf(provider, "BASE_URL")];
  const { keys = [key], urls = [url], needsKey } = PROVIDERS.get(provider) ?? {};
  // The key that is named after the provider is the likeliest to be meant for it.
  const named = keys.includes(key) ? [key] : [];
  return { keys: [...new Set([...named, ...keys])], urls, needsKey };
}

/** Harbor falls back on some other provider's key, which must not be sent to this one. */
function variablesOf(arm: Arm, kind: "keys" | "urls"): string[] {
  const [provider, agent] = [providerOf(arm), AGENTS.get(arm.agent)];
  const ofProvider = (provider && factsOf(provider)[kind]) || [];
  const home = agent?.provider && factsOf(agent.provider).keys?.[0];
  const isAtHome = !home || factsOf(provider!).keys?.includes(home);
  const ofAgent = (agent?.[kind] ?? []).filter((name) => isAtHome && !PROVIDERS_OWN.has(name));
  return [...ofProvider, ...ofAgent].filter((name) => name !== NEVER_PASSED);
}

/** Claude Code bills an API key wherever it finds one, even beside a subscription's token. */
function usesSubscription({ agent, agentEnv }: Arm): boolean {
  return agent === "claude-code" && agentEnv.includes("CLAUDE_CODE_OAUTH_TOKEN");
}

/**
 * Of the variables that may hold the key, it gets the first that is set. One is required unless the
 * arm names its own variables, as for another login.
 */
export function agentCredentials(arm: Arm, env: Env = {}): Credential[] {
  if (ownAgent(arm.agent)?.command) return commandCredentials(arm);
  const purpose = `the agent of ${arm.name}`;
  const own = arm.agentEnv.map((name) => ({ name, purpose }));
  if (arm.baseUrl) return arm.apiKeyEnv ? [...own, { name: arm.apiKeyEnv, purpose }] : own;
  if (ownAgent(arm.agent)) return own;
  const urls = variablesOf(arm, "urls").map((name) => ({ name, purpose, optional: true }));
  const keys = usesSubscription(arm) ? [] : variablesOf(arm, "keys");
  const name = keys.find((key) => env[key]?.trim()) ?? keys[0];
  if (!name) return [...own, ...urls];
  // An agent that takes no other endpoint goes through its maker's service, with its own login.
  const hasLogin = own.length > 0 || (AGENTS.has(arm.agent) && !AGENTS.get(arm.agent)?.baseUrl);
  const optional = hasLogin || !PROVIDERS.get(providerOf(arm) ?? "")?.needsKey;
  return [...own, { name, purpose, optional }, ...urls];
}

/** Harbor's `env` for one of its agents. It hides keys that another arm may bring. */
export function agentEnv(arm: Arm): Record<string, string> {
  const named = Object.fromEntries(arm.agentEnv.map((name) => [name, `\${${name}}`]));
  // Not CLAUDE_FORCE_OAUTH=1: Harbor takes that for a secret, and masks every 1 in the trial's files.
  if (!arm.baseUrl) return usesSubscription(arm) ? { ...named, ANTHROPIC_API_KEY: "" } : named;
  const key = arm.apiKeyEnv ? `\${${arm.apiKeyEnv}}` : "no-key-needed";
  const providers = [providerOf(arm) ?? "openai", AGENTS.get(arm.agent)?.provider ?? []].flat();
  const names = providers.flatMap((provider) => factsOf(provider).keys ?? []);
  return { ...named, ...Object.fromEntries(names.map((name) => [name, key])) };
}

export function endpointsOf(arm: Arm, env: Env): Endpoint[] {
  if (arm.baseUrl) return [{ url: arm.baseUrl, source: `The base_url of the arm ${arm.name}` }];
  return agentCredentials(arm, env)
    .filter(({ name }) => /_(BASE_URL|API_BASE)$/.test(name) && env[name])
    .map(({ name }) => ({ url: env[name]!, source: name }));
}
