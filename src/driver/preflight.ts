/** All that can be checked before a browser exists or a model is paid. */
import { InputError, messageOf, PreflightError } from "../util/errors.js";
import { harborAgent } from "../harbor/driver/agents.js";
import { agentCredentials, endpointsOf } from "../harbor/driver/keys.js";
import { WITHOUT_MODEL } from "../plan/arms.js";
import { ownAgent } from "../harbor/driver/own-agents.js";
import { Bridge } from "../harbor/driver/bridge.js";
import { ensureHarbor } from "../harbor/driver/install.js";
import { bindSuite, bindToolset, calling } from "../catalog/bind.js";
import type { Host } from "../util/host.js";
import { childEnv } from "../util/process.js";
import {
  credentialsOf,
  missingCredentials,
  requireCredentials,
  type Planned,
} from "../plan/credentials.js";
import type { Selection } from "../plan/select.js";
import type { Preview } from "../plan/preview.js";
import { checkRegistry } from "../environments/images.js";
import { builderFault } from "../environments/sandboxes/docker/engine.js";
import { environmentOf } from "../environments/index.js";
import { hostAt } from "../catalog/at-commit.js";
import { isAtPullRequestHead } from "../util/git.js";
import { benchmarkOf } from "./today.js";

export const CREDENTIALS = "Credentials";

export interface PreflightOptions {
  /** The most browsers that will run at once. */
  browsers: number;
  allowLocalAgents?: boolean;
  /** Given where the images are to be built and pushed. */
  registry?: string | null;
}

export interface PreflightCheck {
  subject: string;
  /** Throws if the run cannot go ahead. Gives what it found, if that is worth a line. */
  run(): Promise<string | undefined>;
  /** It can only fail again when a credential is missing. */
  needsCredentials?: boolean;
}

/** For a run that is about to be planned. */
export function preflightOptionsOf(
  { images, request }: Selection,
  preview: Preview,
): PreflightOptions {
  const browsers = Math.min(preview.trials, preview.slots * preview.maxParallel);
  return { browsers, allowLocalAgents: request.allowLocalAgents, registry: images.registry };
}

/** `planned` is a selection or a plan. */
export async function preflight(
  host: Host,
  planned: Planned,
  options: PreflightOptions,
): Promise<void> {
  for (const check of preflightChecks(host, planned, options)) await check.run();
}

/** A run stops at the first that fails, and `bench doctor` shows them all. */
export function preflightChecks(
  host: Host,
  planned: Planned,
  options: PreflightOptions,
): PreflightCheck[] {
  const { sandbox, browser, capabilities } = environmentOf(planned);
  const setting = { capabilities, arms: planned.arms };
  return [
    {
      subject: "Sandbox",
      async run() {
        await refuseUnconfinedAgents(host, planned, options);
        const endpoints = planned.arms.flatMap((arm) => endpointsOf(arm, host.env));
        for (const arm of planned.arms) {
          const { plugin, context } = await bindToolset({ host, ...planned }, arm);
          const source = `The toolset's url of the arm ${arm.name}`;
          for (const url of plugin.urls?.(context.args) ?? []) {
            endpoints.push({ url, source, mayBeInTask: true });
          }
        }
        return (await sandbox.preflight?.(host, endpoints))?.join("\n");
      },
    },
    {
      subject: "Registry",
      async run() {
        if (!options.registry || !capabilities.isolated) return undefined;
        checkRegistry(host.env, options.registry);
        const fault = await builderFault(host.env);
        if (fault) throw new PreflightError(`--registry builds images on this machine. ${fault}`);
        return `images for ${options.registry} can be built here`;
      },
    },
    { subject: CREDENTIALS, run: () => checkCredentials(host, planned) },
    {
      subject: "Agents",
      needsCredentials: true,
      async run() {
        await checkAgents(host, planned);
        return [...new Set(planned.arms.map(({ agent }) => agent))].join(", ");
      },
    },
    {
      subject: "Browser",
      needsCredentials: true,
      run: async () => (await browser.preflight?.(host, options.browsers, setting))?.join("\n"),
    },
    {
      subject: "Suite",
      needsCredentials: true,
      async run() {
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
    const missing = missingCredentials(host, own);
    // Another browser is no help if a toolset needs the same key.
    const uses = credentials.filter(({ name }) => missing.some((one) => one.name === name));
    if (!alternative || missing.length === 0 || uses.length > missing.length) throw error;
    throw new PreflightError(`${messageOf(error)}\n${alternative}`);
  }
  const set = [...new Set(credentials.map(({ name }) => name))].filter((name) => host.env[name]);
  return set.length > 0 ? `set: ${set.join(", ")}` : "none needed";
}

async function refuseUnconfinedAgents(
  host: Host,
  planned: Planned,
  { allowLocalAgents }: PreflightOptions,
): Promise<void> {
  if (environmentOf(planned).capabilities.isolated || allowLocalAgents) return;
  for (const arm of planned.arms) {
    const own = ownAgent(arm.agent);
    if (own ? !own.command : WITHOUT_MODEL.includes(arm.agent)) continue;
    // With no shell, a model can do only what its tools let it.
    if (own && !own.hasShell) {
      const { plugin } = await bindToolset({ host, ...planned }, arm);
      if (!arm.toolset || plugin.confinable) continue;
    }
    if (await benchmarkAllowsLocalAgents(host, planned)) return;
    throw new InputError(
      `Arm ${arm.name} would let a model run commands on this machine, as nothing isolates the ` +
        `${planned.environment} environment. Use --env docker or kernel, or accept the risk with ` +
        "the benchmark's allow_local_agents or --allow-local-agents.",
    );
  }
}

/** It is read from the file each time, so that a stored plan never carries the consent. */
async function benchmarkAllowsLocalAgents(host: Host, planned: Planned): Promise<boolean> {
  const benchmark = benchmarkOf(await hostAt(host, planned.benchmark.commit), planned);
  if (!benchmark?.allow_local_agents) return false;
  if (!(await isAtPullRequestHead(host))) return true;
  throw new InputError(
    `${benchmark.file}: allow_local_agents is never taken from a pull request's head. ` +
      "Check out the base commit, as the gate does, or set the input allow-local-agents.",
  );
}

/** Asks Harbor itself whether each agent takes its options and credentials. */
async function checkAgents(host: Host, planned: Planned): Promise<void> {
  const arms = planned.arms.filter(({ agent }) => !ownAgent(agent));
  if (arms.length === 0) return;
  const env = childEnv(
    host.env,
    arms.flatMap((arm) => agentCredentials(arm, host.env)).map(({ name }) => name),
  );
  const bridge = new Bridge({ venv: await ensureHarbor(host), env, cwd: host.cwd });
  try {
    for (const arm of arms) {
      const { error } = await bridge.request({
        op: "check_agent",
        config: harborAgent(arm),
        needs_mcp: arm.toolset !== null && !WITHOUT_MODEL.includes(arm.agent),
      });
      if (!error) continue;
      const fix =
        error.type === "MissingModelCredentialError"
          ? "\nWrite the model as <provider>/<name>, or name the key's variable in agent_env."
          : "";
      throw new PreflightError(
        `arms/${arm.name}.toml: Harbor refuses this agent. ${error.message}${fix}`,
      );
    }
  } finally {
    await bridge.close();
  }
}
