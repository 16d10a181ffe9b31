/** All that can be checked before a browser exists or a model is paid. */
import { calling } from "../catalog/bind.js";
import { InputError, PreflightError } from "../util/errors.js";
import { agentCredentials, harborAgent, SCRIPTED } from "../harbor/driver/agents.js";
import { Bridge } from "../harbor/driver/bridge.js";
import { ensureHarbor, harborVersion } from "../harbor/driver/install.js";
import { bindSuite } from "../catalog/bind.js";
import type { Host } from "../util/host.js";
import { childEnv } from "../util/process.js";
import { suggest } from "../util/suggest.js";
import { credentialsOf, requireCredentials, type Planned } from "../plan/credentials.js";
import { environmentOf } from "../environments/index.js";

export interface PreflightOptions {
  /** The most browsers that will run at once. */
  browsers: number;
  allowLocalAgents?: boolean;
}

/** `planned` is a selection or a plan. */
export async function preflight(
  host: Host,
  planned: Planned,
  options: PreflightOptions,
): Promise<void> {
  refuseUnconfinedAgents(planned, options);
  requireCredentials(host, await credentialsOf(host, planned));
  await checkAgents(host, planned);
  await environmentOf(planned.environment).preflight(host, options.browsers);
  const suite = await bindSuite({ host, ...planned }, planned.benchmark);
  await calling(suite, "preflight()", () => suite.plugin.preflight?.(suite.context));
}

function refuseUnconfinedAgents(
  { environment, arms }: Planned,
  { allowLocalAgents }: PreflightOptions,
): void {
  const driven = arms.find(({ agent }) => agent !== SCRIPTED);
  if (environment !== "local" || !driven || allowLocalAgents) return;
  throw new InputError(
    `Arm ${driven.name} would let a model run commands on this machine, as nothing isolates the ` +
      "local environment. Use --env kernel, or accept the risk with --allow-local-agents.",
  );
}

/** Asks Harbor itself whether each agent exists, and takes its options and credentials. */
export async function checkAgents(host: Host, planned: Planned): Promise<void> {
  const arms = planned.arms.filter(({ agent }) => agent !== SCRIPTED);
  if (arms.length === 0) return;
  const env = childEnv(
    host.env,
    arms.flatMap(agentCredentials).map(({ name }) => name),
  );
  const bridge = new Bridge({ venv: await ensureHarbor(host), env, cwd: host.cwd });
  try {
    for (const arm of arms) {
      const source = `arms/${arm.name}.toml`;
      const { result, error } = await bridge.request({
        op: "check_agent",
        config: harborAgent(arm),
      });
      if (Array.isArray(result)) {
        const fix = suggest(arm.agent, [...(result as string[]), SCRIPTED]);
        throw new InputError(
          `${source}: Harbor ${harborVersion()} has no agent "${arm.agent}". ${fix}`,
        );
      }
      if (error) throw new PreflightError(`${source}: Harbor refuses this agent. ${error.message}`);
    }
  } finally {
    await bridge.close();
  }
}
