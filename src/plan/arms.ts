/** Turns arms' files into what a plan holds, and refuses settings that cannot work together. */
import { bindToolset, calling, type RunContext } from "../catalog/bind.js";
import { openCatalog, type Named } from "../catalog/catalog.js";
import type { ArmFile } from "../catalog/files.js";
import { environmentOf } from "../environments/index.js";
import type { PlannedArm } from "../formats/plan.js";
import type { RunRequest } from "../formats/request.js";
import { checkAgentSettings } from "../harbor/driver/command.js";
import { AGENTS } from "../harbor/driver/facts.js";
import { harborVersion } from "../harbor/driver/install.js";
import { OWN_AGENTS, ownAgent } from "../harbor/driver/own-agents.js";
import { InputError } from "../util/errors.js";
import { canonicalJson } from "../util/hash.js";
import type { Host, Log } from "../util/host.js";
import { suggest } from "../util/suggest.js";
import type { Matrix } from "./matrix.js";
import { withToolsetArgs } from "./overrides.js";

/** An arm before planning: its git refs are still as given. `file` is where it was written. */
export type SelectedArm = Omit<PlannedArm, "refs" | "configHash"> & { file: string };

type BrowserCommand = Pick<PlannedArm, "browserCommand" | "browserEnv">;

/** They call no model, and Harbor lets them ignore a task's servers. */
export const WITHOUT_MODEL = ["nop", "oracle"];
/** Harbor counts these as taking MCP servers, though they have no client for one. */
const TOLD_IN_PROMPT = ["terminus-2", "mini-swe-agent", "swe-agent", "dspy-rlm"];

/** What `request` has beyond `given` comes from an earlier run, whose other arms it may have been for. */
export async function selectArms(
  run: RunContext,
  files: Matrix["arms"],
  request: RunRequest,
  given: RunRequest,
): Promise<SelectedArm[]> {
  const catalog = openCatalog(run.host);
  const args = withToolsetArgs(
    files.map((file) => file.toolset_args),
    request.toolsetArgs,
    given.toolsetArgs ?? {},
  );
  const arms = files.map((file, index): SelectedArm => ({
    name: file.name,
    origin: file.origin,
    file: file.file,
    agent: file.agent,
    model: file.model ?? null,
    agentVersion: file.agent_version ?? null,
    agentKwargs: file.agent_kwargs,
    agentEnv: file.agent_env,
    baseUrl: file.base_url,
    apiKeyEnv: file.api_key_env,
    instruction: file.instruction,
    disableWebSearch: file.disable_web_search,
    maxSteps: file.max_steps,
    toolset: file.toolset ?? null,
    toolsetArgs: args[index] ?? {},
    browser: file.browser.config,
    ...browserCommandOf(run, file),
    video: file.browser.video || undefined,
    webmcp: file.browser.webmcp || undefined,
    tools: toolRulesOf(file),
    configurator: file.browser.configurator ?? null,
    configuratorArgs: file.browser.configurator_args,
  }));

  let buildsServer = false;
  for (const arm of arms) {
    if (arm.apiKeyEnv && !arm.baseUrl) {
      throw new InputError(`${arm.file}: has api_key_env but no base_url. Add one, or remove it.`);
    }
    checkBrowserCommand(run.host, arm);
    checkHarborAgent(run.host.log, arm);
    checkOwnTools(run.host, arm);
    checkAgentSettings(arm);
    if (arm.configurator) catalog.configurator(arm.configurator, arm.file);
    environmentOf(run).checkSettings(arm.browser, arm.file);
    const toolset = await bindToolset(run, arm);
    const { plugin, context } = toolset;
    const obstacle = await calling(toolset, "obstacle()", () => plugin.obstacle?.(context));
    if (obstacle) throw new InputError(`${arm.file}: its toolset ${obstacle}.`);
    const server = plugin.refs?.(context.args).find((ref) => ref.server);
    if (server && request.toolsetRef) arm.toolsetArgs[server.arg] = request.toolsetRef;
    buildsServer ||= server !== undefined;
  }
  if (given.toolsetRef && !buildsServer) {
    throw new InputError(
      "--toolset-ref: no selected arm builds an MCP server from git. Remove it.",
    );
  }
  return arms;
}

/** An empty list or table is left out, so that it sets no arm apart from one that has none. */
function toolRulesOf({ tools }: ArmFile): SelectedArm["tools"] {
  const given = Object.entries(tools).filter(([, value]) => Object.keys(value).length > 0);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** A toolset may be left out, but is more often forgotten. */
function checkOwnTools(host: Host, arm: SelectedArm): void {
  if (arm.toolset) return;
  if (Object.keys(arm.toolsetArgs).length > 0 || arm.tools) {
    const table = arm.tools ? "tools" : "toolset_args";
    throw new InputError(`${arm.file}: has ${table} but no toolset. Name one, or remove them.`);
  }
  if (ownAgent(arm.agent)?.bringsTools || WITHOUT_MODEL.includes(arm.agent)) return;
  host.log.warn(`${arm.file}: has no toolset, so "${arm.agent}" gets no tools for the browser.`);
}

/** Only Harbor can look into a class that is imported, and the preflight has it do so. */
function checkHarborAgent(log: Log, arm: SelectedArm): void {
  const { agent, file } = arm;
  if (ownAgent(agent) || agent.includes(":") || WITHOUT_MODEL.includes(agent)) return;
  const facts = AGENTS.get(agent);
  if (!facts) {
    const fix = suggest(agent, [...AGENTS.keys(), ...Object.keys(OWN_AGENTS)]);
    throw new InputError(`${file}: Harbor ${harborVersion()} has no agent "${agent}". ${fix}`);
  }
  const about = `${file}: the agent "${agent}"`;
  if (!facts.mcp && arm.toolset) {
    throw new InputError(
      `${about} cannot use MCP servers, so it would get none of the toolset's tools. ` +
        "Choose another agent, such as codex, claude-code or basic.",
    );
  }
  if (!facts.baseUrl && arm.baseUrl) {
    throw new InputError(`${about} takes no base_url. Remove it, or choose another agent.`);
  }
  if (arm.toolset && TOLD_IN_PROMPT.includes(agent)) {
    log.warn(`${about} is only told of MCP servers in its prompt, and may never call a tool.`);
  }
  if (arm.disableWebSearch && !facts.webSearch) {
    log.warn(`${about} ignores disable_web_search, so any web search that it has stays on.`);
  }
}

/** It runs on this machine, and outside every sandbox. */
function browserCommandOf(run: RunContext, { file, browser }: Named<ArmFile>): BrowserCommand {
  if (!browser.command) return {};
  if (environmentOf(run).browser.runsCommand) {
    return { browserCommand: browser.command, browserEnv: browser.env };
  }
  run.host.log.warn(`${file}: browser.command has no effect without --browser cdp.`);
  return {};
}

/** A plan and its flags may have been pulled from a pull request's run, so neither is trusted. */
export function checkBrowserCommand(
  host: Host,
  arm: BrowserCommand & Pick<PlannedArm, "origin">,
): void {
  if (!arm.browserCommand) return;
  const { file, browser } = openCatalog(host).arm(arm.origin.arm);
  const isSame = canonicalJson(browser.env) === canonicalJson(arm.browserEnv);
  if (isSame && browser.command === arm.browserCommand) return;
  throw new InputError(
    `${file}: its browser.command or browser.env is not this run's. They are taken only from an ` +
      "arm's file here, so write an arm for each command, or restore the file to resume.",
  );
}
