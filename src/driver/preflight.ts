/** All that can be checked before a browser exists or a model is paid. */
import { calling } from "../catalog/bind.js";
import { InputError, messageOf, PreflightError } from "../util/errors.js";
import { agentCredentials, endpointsOf, harborAgent, SCRIPTED } from "../harbor/driver/agents.js";
import { OWN_AGENTS, ownAgent } from "../harbor/driver/own-agents.js";
import { Bridge } from "../harbor/driver/bridge.js";
import { ensureHarbor, harborVersion } from "../harbor/driver/install.js";
import { bindSuite } from "../catalog/bind.js";
import type { Host } from "../util/host.js";
import { childEnv } from "../util/process.js";
import { suggest } from "../util/suggest.js";
import { credentialsOf, requireCredentials, type Planned } from "../plan/credentials.js";
import type { Selection } from "../plan/select.js";
import type { Preview } from "../plan/preview.js";
import { checkRegistry } from "../environments/images.js";
import { builderFault } from "../environments/sandboxes/docker/engine.js";
import { environmentOf } from "../environments/index.js";

export const CREDENTIALS = "Credentials";

export interface PreflightOptions {
  /** The most browsers that will run at once. */
  browsers: number;
  allowLocalAgents?: boolean;
  /** Given where the images are to be built and pushed. */
  registry?: string | null;
}

export interface Check {
  subject: string;
  /** Throws if the run cannot go ahead. Gives what it found, if that is worth a line. */
  look(): Promise<string | undefined>;
  /** It can only fail again when a credential is missing. */
  needsCredentials?: boolean;
}

export function browsersAtOnce({ trials, slots, maxParallel }: Preview): number {
  return Math.min(trials, slots * maxParallel);
}

/** For a run that is about to be planned. */
export function askedOf(
  { images }: Pick<Selection, "images">,
  preview: Preview,
  { allowLocalAgents }: Pick<PreflightOptions, "allowLocalAgents">,
): PreflightOptions {
  return { browsers: browsersAtOnce(preview), allowLocalAgents, registry: images.registry };
}

/** `planned` is a selection or a plan. */
export async function preflight(
  host: Host,
  planned: Planned,
  options: PreflightOptions,
): Promise<void> {
  for (const check of preflightChecks(host, planned, options)) await check.look();
}

/** A run stops at the first that fails, and `bench doctor` shows them all. */
export function preflightChecks(host: Host, planned: Planned, options: PreflightOptions): Check[] {
  const { sandbox, browser, capabilities } = environmentOf(planned);
  const run = { capabilities, arms: planned.arms };
  return [
    {
      subject: "Sandbox",
      async look() {
        refuseUnconfinedAgents(planned, options);
        const endpoints = planned.arms.flatMap((arm) => endpointsOf(arm, host.env));
        return (await sandbox.preflight?.(host, endpoints))?.join("\n");
      },
    },
    {
      subject: "Registry",
      async look() {
        if (!options.registry || !sandbox.beforeRun) return undefined;
        checkRegistry(host.env, options.registry);
        const fault = await builderFault(host.env);
        if (fault) throw new PreflightError(`--registry builds images on this machine. ${fault}`);
        return `images for ${options.registry} can be built here`;
      },
    },
    { subject: CREDENTIALS, look: () => checkCredentials(host, planned) },
    {
      subject: "Agents",
      needsCredentials: true,
      async look() {
        await checkAgents(host, planned);
        return [...new Set(planned.arms.map(({ agent }) => agent))].join(", ");
      },
    },
    {
      subject: "Browser",
      needsCredentials: true,
      look: async () => (await browser.preflight?.(host, options.browsers, run))?.join("\n"),
    },
    {
      subject: "Suite",
      needsCredentials: true,
      async look() {
        const suite = await bindSuite({ host, ...planned }, planned.benchmark);
        await calling(suite, "preflight()", () => suite.plugin.preflight?.(suite.context));
        return suite.plugin.preflight && `${planned.benchmark.suite} is ready`;
      },
    },
  ];
}

async function checkCredentials(host: Host, planned: Planned): Promise<string> {
  const credentials = await credentialsOf(host, planned);
  try {
    requireCredentials(host, credentials);
  } catch (error) {
    const { credentials: own, alternative } = environmentOf(planned).browser;
    const missing = own.filter(({ name, optional }) => !optional && !host.env[name]?.trim());
    // Another browser is no help if a toolset needs the same key.
    const uses = credentials.filter(({ name }) => missing.some((one) => one.name === name));
    if (!alternative || missing.length === 0 || uses.length > missing.length) throw error;
    throw new PreflightError(`${messageOf(error)}\n${alternative}`);
  }
  const set = [...new Set(credentials.map(({ name }) => name))].filter((name) => host.env[name]);
  return set.length > 0 ? `set: ${set.join(", ")}` : "none needed";
}

function refuseUnconfinedAgents(planned: Planned, { allowLocalAgents }: PreflightOptions): void {
  const driven = planned.arms.find(({ agent }) => agent !== SCRIPTED);
  if (environmentOf(planned).capabilities.isolated || !driven || allowLocalAgents) return;
  throw new InputError(
    `Arm ${driven.name} would let a model run commands on this machine, as nothing isolates the ` +
      `${planned.environment} environment. Use --env docker or kernel, or accept the risk with --allow-local-agents.`,
  );
}

/** Asks Harbor itself whether each agent exists, and takes its options and credentials. */
async function checkAgents(host: Host, planned: Planned): Promise<void> {
  const arms = planned.arms.filter(({ agent }) => !ownAgent(agent));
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
        const fix = suggest(arm.agent, [...(result as string[]), ...Object.keys(OWN_AGENTS)]);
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
