/** The two arms that `bench init` writes for each agent, without their schema line. */
import { readText } from "../../util/files.js";
import type { Env } from "../../util/host.js";
import { packageRoot } from "../../util/paths.js";

export const AGENTS = {
  "claude-code": { model: "claude-haiku-5-5", version: "2.1.358", key: "ANTHROPIC_API_KEY" },
  codex: { model: "gpt-6-luna", version: "0.177.4", key: "OPENAI_API_KEY" },
};

type CodingAgent = keyof typeof AGENTS;
export type Agent = CodingAgent | "basic" | "command";

export interface Pair {
  description: string;
  /** By name. The baseline is first, and the arm for the user to change second. */
  arms: [[string, string], [string, string]];
  /** Further files that the arms name, by path from the repository's root. */
  files?: Record<string, string>;
  /** What the user puts in the second arm, unless it is complete. */
  change?: string;
  /** The variable that holds the model's key. */
  key: string;
}

const PLAYWRIGHT_MCP = "@playwright/mcp@0.0.86";

const agentLines = (agent: CodingAgent): string => `agent = "${agent}"
model = "${AGENTS[agent].model}"
agent_version = "${AGENTS[agent].version}"
disable_web_search = true`;

const baseline = (agent: string): string => `${agent}
# The same toolset as your server's arm, so that both get the same prompt.
toolset = "mcp"

[toolset_args]
package = "${PLAYWRIGHT_MCP}"
command = "playwright-mcp"
args = ["--no-webmcp"]
env = { PLAYWRIGHT_MCP_CDP_ENDPOINT = "\${CDP_URL}" }
`;

const NO_HOST_CODE = `
[tools]
# It runs the model's code outside the browser, and this agent has no other way to do that.
hide = ["browser_run_code_unsafe"]
`;

const own = (
  agent: string,
  server: string,
): string => `# Keep the agent the same as the baseline's, so that only the server differs.
${agent}
toolset = "mcp"

[toolset_args]
${server}`;

const STAND_IN = `# Put your server here. Until then this arm runs Playwright MCP too, and a run shows only noise.
# In place of package: folder = "server", or repository = "https://..." with ref = "main".
package = "${PLAYWRIGHT_MCP}"
# build = "npm ci && npm run build"
command = "playwright-mcp"
args = ["--no-webmcp"]
# How the server finds the trial's browser.
env = { PLAYWRIGHT_MCP_CDP_ENDPOINT = "\${CDP_URL}" }
`;

const basic = (model: string): string => `agent = "basic"
# Or ${model.startsWith("openai/") ? "anthropic" : "openai"}/<name>. For Ollama or any other Chat Completions endpoint, give its own name for
# the model, and base_url = "http://localhost:11434/v1".
model = "${model}"`;

const VARIANT = `extends = "baseline"

# Change one thing, so that a difference in the results has one cause. Other things to try:
#   model = "..."
#   browser.webmcp = true
#   tools.hide = ["browser_evaluate"]
instruction = "Before you answer, check each value against the page."
`;

const SECOND_PROMPT = `extends = "baseline"

# Added to every task's prompt. Change one thing, so that a difference in the results has one cause.
instruction = "Before you answer, check each value against the page."
`;

/** The example in TypeScript, which needs nothing that `bench` does not. */
function example(name: string): string {
  return readText([packageRoot(), "examples/playwright", name].join("/"));
}

const WITH_TOOLS = `extends = "without-tools"

# Pages may offer their WebMCP tools, and the agent gets them.
browser.webmcp = true
`;

/** One agent, without and with the WebMCP tools of the user's site. */
export function sitePairOf(agent: Agent, env: Env): Pair {
  const { arms, files, key } = pairOf(agent, env);
  const isOurs = agent === "basic" || agent === "command";
  const plain = isOurs ? arms[0][1] : `${agentLines(agent)}\ntoolset = "playwright-mcp"\n`;
  return {
    description: "Our site without and with its WebMCP tools",
    arms: [
      ["without-tools", plain],
      ["with-tools", WITH_TOOLS],
    ],
    files,
    key,
  };
}

/** `basic` and `command` take the provider whose key is set, and OpenAI when that is both or neither. */
function providerOf(env: Env): { model: string; key: string } {
  const { codex: openai, "claude-code": anthropic } = AGENTS;
  return env[anthropic.key]?.trim() && !env[openai.key]?.trim()
    ? { model: `anthropic/${anthropic.model}`, key: anthropic.key }
    : { model: `openai/${openai.model}`, key: openai.key };
}

/** One agent, on Playwright MCP and on the user's server, whose `[toolset_args]` are `server`. */
export function serverPairOf(agent: CodingAgent | "basic", env: Env, server?: string): Pair {
  const { model, key } = agent === "basic" ? providerOf(env) : AGENTS[agent];
  const [lines, tools] = agent === "basic" ? [basic(model), NO_HOST_CODE] : [agentLines(agent), ""];
  return {
    description: "Our MCP server against Playwright MCP",
    arms: [
      ["playwright-baseline", baseline(lines) + tools],
      ["my-server", own(lines, server ?? STAND_IN)],
    ],
    change: server ? undefined : "your MCP server",
    key,
  };
}

export function pairOf(agent: Agent, env: Env): Pair {
  if (agent !== "basic" && agent !== "command") return serverPairOf(agent, env);
  const { model, key } = providerOf(env);
  if (agent === "command") {
    return {
      description: "Our agent under two prompts",
      arms: [
        ["baseline", example("arm.toml").replace(/^model = .*/m, `model = "${model}"`)],
        ["my-change", SECOND_PROMPT],
      ],
      files: {
        "agent/agent.ts": example("agent.ts"),
        "agent/package.json": example("package.json"),
      },
      change: "your agent in agent/, its command in arms/baseline.toml, a second prompt",
      key,
    };
  }
  return {
    description: "Our change against the baseline",
    arms: [
      ["baseline", `${basic(model)}\ntoolset = "playwright-mcp"\n`],
      ["my-change", VARIANT],
    ],
    change: "what you want to compare",
    key,
  };
}
