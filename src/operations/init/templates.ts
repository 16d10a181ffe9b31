/** The files that `bench init` writes. */

export const BENCHMARK = "my-benchmark";
export const OWN_ARM_FILE = "arms/my-server.toml";
export const TASK_FILE = "tasks/my-tasks.toml";
export const SECRETS = ["KERNEL_API_KEY", "ANTHROPIC_API_KEY"];

const schemaLine = (kind: string): string =>
  `#:schema https://raw.githubusercontent.com/kernel/benchmarks/v1/schemas/${kind}.json`;

const AGENT = `agent = "claude-code"
model = "claude-haiku-5-5"
agent_version = "2.1.301"
disable_web_search = true`;

const benchmark = `${schemaLine("benchmark")}
description = "Our MCP server against Playwright MCP"
suite = "toml-tasks"
# The first arm is the baseline.
arms = ["playwright-baseline", "my-server"]
attempts = 3

[suite_args]
# A file, or a folder of them.
path = "${TASK_FILE}"
`;

const baseline = `${schemaLine("arm")}
${AGENT}
toolset = "playwright-mcp"
`;

const own = `${schemaLine("arm")}
# Keep the agent the same as the baseline's, so that only the server differs.
${AGENT}
toolset = "mcp"

# Put your server here. Until then this arm runs Playwright MCP too, and a run shows only noise.
[toolset_args]
# In place of package: folder = "server", or repository = "https://..." with ref = "main".
package = "@playwright/mcp@0.0.83"
# build = "npm ci && npm run build"
command = "playwright-mcp"
args = ["--no-webmcp"]
# How the server finds the trial's browser.
env = { PLAYWRIGHT_MCP_CDP_ENDPOINT = "\${CDP_URL}" }
`;

const tasks = `${schemaLine("tasks")}
# A practice shop made for automated visitors. Replace it with a site that matters to you.
start_url = "https://books.toscrape.com/"

[[tasks]]
id = "cheapest-travel-book"
# Write goals in a user's words, and name no tool. Dates may be relative: {{today+28}}.
goal = "Find the cheapest book in the Travel category. Give me its full title and its price."
# What a right answer must hold. The agent never sees these; \`bench judge\` does.
facts = ["The full title of the cheapest Travel book", "Its price"]
time_limit_seconds = 300

[[tasks]]
id = "five-star-mysteries"
goal = "List every five-star book in the Mystery category, from all its pages, with its price."
facts = ["Every five-star Mystery book, from all pages", "A price for each"]
time_limit_seconds = 300
`;

const workflow = `name: Benchmark
on: workflow_dispatch
permissions: { contents: read }
jobs:
  benchmark:
    uses: kernel/benchmarks/.github/workflows/_run.yml@v1
    with: { benchmark: ${BENCHMARK} }
    secrets:
${SECRETS.map((name) => `      ${name}: \${{ secrets.${name} }}\n`).join("")}`;

/** By path from the repository's root. */
export const TEMPLATES: Record<string, string> = {
  [`benchmarks/${BENCHMARK}.toml`]: benchmark,
  "arms/playwright-baseline.toml": baseline,
  [OWN_ARM_FILE]: own,
  [TASK_FILE]: tasks,
  ".github/workflows/benchmark.yml": workflow,
};
