/** Which host variables a run needs, and which it must never hand on. */
import type { Credential } from "../contracts/plugin.js";
import { InputError, PreflightError } from "../util/errors.js";
import { agentCredentials } from "../harbor/driver/agents.js";
import { configuratorCredentials } from "./configurator.js";
import type { Plan, PlannedArm } from "../formats/plan.js";
import { bindSuite, bindToolset } from "./select.js";
import type { Host } from "../util/host.js";
import { environmentOf } from "../environments/index.js";

const NEVER_IN_A_TRIAL = /^(GITHUB_TOKEN|GH_TOKEN|BRAINTRUST_API_KEY|ACTIONS_\w+|INPUT_\w+)$/i;

export function checkPassable(name: string, source: string): void {
  if (!NEVER_IN_A_TRIAL.test(name)) return;
  throw new InputError(
    `${source}: ${name} is never given to a trial, where an agent could read it. ` +
      "Use a key of the trial's own, under another name.",
  );
}

/** A selection or a plan. */
export type Planned = Pick<Plan, "benchmark" | "environment" | "date"> & {
  arms: Omit<PlannedArm, "refs" | "configHash">[];
};

/** All that the environment, the agents, the configurators and the plugins declare. */
export async function credentialsOf(host: Host, planned: Planned): Promise<Credential[]> {
  const setting = { host, environment: planned.environment, date: planned.date };
  const suite = await bindSuite(setting, planned.benchmark);
  const credentials = [...environmentOf(planned.environment).credentials];
  for (const arm of planned.arms) {
    for (const name of arm.agentEnv) checkPassable(name, `agent_env of ${arm.name}`);
    const { plugin, context } = await bindToolset(setting, arm);
    credentials.push(
      ...agentCredentials(arm),
      ...configuratorCredentials(host, arm),
      ...(plugin.credentials?.(context.args) ?? []),
    );
  }
  return [...credentials, ...(suite.plugin.credentials?.(suite.context.args) ?? [])];
}

/** Names every missing variable in one error. */
export function requireCredentials(host: Host, credentials: Credential[]): void {
  const missing = new Map<string, Set<string>>();
  for (const { name, purpose, optional } of credentials) {
    if (optional || host.env[name]?.trim()) continue;
    missing.set(name, (missing.get(name) ?? new Set<string>()).add(purpose));
  }
  if (missing.size === 0) return;
  const lines = [...missing].map(([name, uses]) => `  ${name}, for ${[...uses].join(" and ")}`);
  throw new PreflightError(
    `Set these as environment variables, or as secrets or variables of the workflow:\n${lines.join("\n")}`,
  );
}
