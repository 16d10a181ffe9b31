/** The files that `bench init` writes. */
import type { EnvironmentName } from "../../contracts/plugin.js";
import { BROWSERS, DEFAULT_SANDBOX, SANDBOXES } from "../../environments/index.js";
import { LIVE_TASKS, SERVED_TASKS, SITE } from "./tasks.js";

export const BENCHMARK = "my-benchmark";
export const OWN_ARM_FILE = "arms/my-server.toml";
export const TASK_FILE = "tasks/my-tasks.toml";

export const AGENTS = {
  "claude-code": { model: "claude-haiku-5-5", version: "2.1.301", key: "ANTHROPIC_API_KEY" },
  codex: { model: "gpt-6-luna", version: "0.163.0", key: "OPENAI_API_KEY" },
};

export interface Choices {
  agent: keyof typeof AGENTS;
  env: EnvironmentName;
}

export function secretsOf({ agent, env }: Choices): string[] {
  const { credentials } = BROWSERS[SANDBOXES[env]!.defaultBrowser]!;
  return [
    ...credentials.flatMap(({ name, optional }) => (optional ? [] : name)),
    AGENTS[agent].key,
  ];
}

const PLAYWRIGHT_MCP = "@playwright/mcp@0.0.83";

const schemaLine = (kind: string): string =>
  `#:schema https://raw.githubusercontent.com/kernel/benchmarks/v1/schemas/${kind}.json`;

const agentLines = ({ agent }: Choices): string => `agent = "${agent}"
model = "${AGENTS[agent].model}"
agent_version = "${AGENTS[agent].version}"
disable_web_search = true`;

const benchmark = ({ env }: Choices): string => `${schemaLine("benchmark")}
description = "Our MCP server against Playwright MCP"
suite = "toml-tasks"
# The first arm is the baseline.
arms = ["playwright-baseline", "my-server"]
attempts = 3
${env === DEFAULT_SANDBOX ? "" : `env = "${env}"\n`}
[suite_args]
# A file, or a folder of them.
path = "${TASK_FILE}"
`;

const baseline = (choices: Choices): string => `${schemaLine("arm")}
${agentLines(choices)}
# The same toolset as your server's arm, so that both get the same prompt.
toolset = "mcp"

[toolset_args]
package = "${PLAYWRIGHT_MCP}"
command = "playwright-mcp"
args = ["--no-webmcp"]
env = { PLAYWRIGHT_MCP_CDP_ENDPOINT = "\${CDP_URL}" }
`;

const own = (choices: Choices): string => `${schemaLine("arm")}
# Keep the agent the same as the baseline's, so that only the server differs.
${agentLines(choices)}
toolset = "mcp"

# Put your server here. Until then this arm runs Playwright MCP too, and a run shows only noise.
[toolset_args]
# In place of package: folder = "server", or repository = "https://..." with ref = "main".
package = "${PLAYWRIGHT_MCP}"
# build = "npm ci && npm run build"
command = "playwright-mcp"
args = ["--no-webmcp"]
# How the server finds the trial's browser.
env = { PLAYWRIGHT_MCP_CDP_ENDPOINT = "\${CDP_URL}" }
`;

function workflow(choices: Choices): string {
  // A hosted runner is thrown away after the job.
  const unconfined = SANDBOXES[choices.env]!.capabilities.isolated
    ? ""
    : ", allow-local-agents: true";
  const secrets = secretsOf(choices).map((name) => `      ${name}: \${{ secrets.${name} }}\n`);
  return `name: Benchmark
on: workflow_dispatch
permissions: { contents: read }
jobs:
  benchmark:
    uses: kernel/benchmarks/.github/workflows/_run.yml@v1
    with: { benchmark: ${BENCHMARK}${unconfined} }
    secrets:
${secrets.join("")}`;
}

/** By path from the repository's root. */
export function templates(choices: Choices): Record<string, string> {
  const isLive = SANDBOXES[choices.env]!.capabilities.inBrowserVm;
  return {
    [`benchmarks/${BENCHMARK}.toml`]: benchmark(choices),
    "arms/playwright-baseline.toml": baseline(choices),
    [OWN_ARM_FILE]: own(choices),
    [TASK_FILE]: `${schemaLine("tasks")}\n${isLive ? LIVE_TASKS : SERVED_TASKS}`,
    ...(!isLive && { "tasks/site/index.html": SITE }),
    ".github/workflows/benchmark.yml": workflow(choices),
  };
}
