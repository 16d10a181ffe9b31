/** The files that `bench init` writes. */

export const BENCHMARK = "my-benchmark";
export const OWN_ARM_FILE = "arms/my-server.toml";
export const TASK_FILE = "tasks/my-tasks.toml";
export const SECRETS = ["KERNEL_API_KEY", "ANTHROPIC_API_KEY"];

const PLAYWRIGHT_MCP = "@playwright/mcp@0.0.83";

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
# The same toolset as your server's arm, so that both get the same prompt.
toolset = "mcp"

[toolset_args]
package = "${PLAYWRIGHT_MCP}"
command = "playwright-mcp"
args = ["--no-webmcp"]
env = { PLAYWRIGHT_MCP_CDP_ENDPOINT = "\${CDP_URL}" }
`;

const own = `${schemaLine("arm")}
# Keep the agent the same as the baseline's, so that only the server differs.
${AGENT}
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

const tasks = `${schemaLine("tasks")}
# A practice shop made for automated visitors. Replace it with a site that matters to you.
# To start your own site in every trial: serve = { folder = "site" }, with start_url = "/".
start_url = "https://books.toscrape.com/"
time_limit_seconds = 300

[[tasks]]
id = "cheapest-travel-book"
# Write goals in a user's words, and name no tool. Dates may be relative: {{today+28}}.
goal = "Find the cheapest book in the Travel category. Give me its full title and its price."

# The task succeeds when all of these hold. The agent never sees them.
[tasks.expect]
# Each is in the answer, as whole words or numbers. There is also answer_matches, for a pattern.
answer = ["The Road to Little Dribbling", "23.21"]

[[tasks]]
id = "copies-in-stock"
goal = "Open the page of the book A Light in the Attic, and stay on it. How many are in stock?"

[tasks.expect]
answer = ["22"]
# These look at the tab last used. So does page_script, for JavaScript that must be true.
url_matches = '/a-light-in-the-attic_'
page = ["In stock"]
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
