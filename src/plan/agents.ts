/** Whether an arm's agent exists, and can do what the arm asks of it. */
import { AGENTS } from "../harbor/driver/facts.js";
import { harborVersion } from "../harbor/driver/install.js";
import { OWN_AGENTS, ownAgent } from "../harbor/driver/own-agents.js";
import type { PlannedArm } from "../formats/plan.js";
import { InputError } from "../util/errors.js";
import type { Log } from "../util/host.js";
import { suggest } from "../util/suggest.js";

/** They call no model, and Harbor lets them ignore a task's servers. */
export const WITHOUT_MODEL = ["nop", "oracle"];
/** Harbor counts these as taking MCP servers, though they have no client for one. */
const TOLD_IN_PROMPT = ["terminus-2", "mini-swe-agent", "swe-agent", "dspy-rlm"];

type Arm = Pick<PlannedArm, "agent" | "toolset" | "baseUrl" | "disableWebSearch">;

/** Only Harbor can look into a class that is imported, and the preflight has it do so. */
export function checkHarborAgent(log: Log, arm: Arm & { file: string }): void {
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
