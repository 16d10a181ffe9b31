"use strict";export const id=2934,ids=[2934],modules={92934:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{initProject:()=>initProject});var _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31079),node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73024),node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760),BENCHMARK="my-benchmark",OWN_ARM_FILE="arms/my-server.toml",TASK_FILE="tasks/my-tasks.toml",
SECRETS=["KERNEL_API_KEY","ANTHROPIC_API_KEY"],schemaLine=kind=>`#:schema https://raw.githubusercontent.com/kernel/benchmarks/v1/schemas/${kind}.json`,AGENT=`agent = "claude-code"
model = "claude-haiku-5-5"
agent_version = "2.1.301"
disable_web_search = true`,benchmark=`${schemaLine("benchmark")}
description = "Our MCP server against Playwright MCP"
suite = "toml-tasks"
# The first arm is the baseline.
arms = ["playwright-baseline", "my-server"]
attempts = 3

[suite_args]
# A file, or a folder of them.
path = "${TASK_FILE}"
`,baseline=`${schemaLine("arm")}
${AGENT}
toolset = "playwright-mcp"
`,own=`${schemaLine("arm")}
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
`,tasks=`${schemaLine("tasks")}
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
`,workflow=`name: Benchmark
on: workflow_dispatch
permissions: { contents: read }
jobs:
  benchmark:
    uses: kernel/benchmarks/.github/workflows/_run.yml@v1
    with: { benchmark: ${BENCHMARK} }
    secrets:
${SECRETS.map(name=>`      ${name}: \${{ secrets.${name} }}
`).join("")}`,TEMPLATES={[`benchmarks/${BENCHMARK}.toml`]:benchmark,"arms/playwright-baseline.toml":baseline,[OWN_ARM_FILE]:own,[TASK_FILE]:tasks,".github/workflows/benchmark.yml":workflow},IGNORED=["jobs","runs"],NEXT_STEPS=`Next:
  1. Put your MCP server in ${OWN_ARM_FILE}, and your tasks in ${TASK_FILE}.
  2. See what would run, for free:  bench plan ${BENCHMARK}
  3. Set ${SECRETS.join(" and ")}, then:
       bench doctor ${BENCHMARK}
       bench run ${BENCHMARK}
  4. To run it on GitHub, add both keys as repository secrets and start the Benchmark workflow.`;function initProject(dir){try{return`${[...Object.entries(TEMPLATES).map(([path,text])=>writeNew(dir,path,text)),ignoreOutput(dir)].join(`
`)}

${NEXT_STEPS}`}catch(error){throw new _chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__.dz(`Cannot set up ${dir}: ${(0,_chunk_GLAVVCUK_js__WEBPACK_IMPORTED_MODULE_0__.bD)(error)}. Clear the way, and run \`bench init\` again.`,{cause:error})}}function writeNew(dir,name,text){const path=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir,name);return(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path,{throwIfNoEntry:!1})?`Kept     ${name} (already there)`:((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.
mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path),{recursive:!0}),(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(path,text,{flag:"wx"}),`Wrote    ${name}`)}function ignoreOutput(dir){const path=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(dir,".gitignore"),text=(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path)?(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path,"utf8"):"",listed=text.split(`
`).map(line=>line.trim().replace(/^\/|\/$/g,"")),missing=IGNORED.filter(name=>!listed.includes(name)).map(name=>`/${name}/`);if(missing.length===0)return"Kept     .gitignore (already lists jobs/ and runs/)";const newline=text.includes(`\r
`)?`\r
`:`
`,start=text===""||text.endsWith(`
`)?"":newline;return(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync)(path,start+missing.join(newline)+newline),`Added to .gitignore: ${missing.join(" ")}`}})};
