"use strict";export const id=351,ids=[351],modules={68910:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ac:()=>PLAN,Fu:()=>planSchema,Ud:()=>BROWSER_NAMES,br:()=>ENVIRONMENT_NAMES,cH:()=>DEFAULT_SCORING,k3:()=>scopeSchema});var zod__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55156),commit=zod__WEBPACK_IMPORTED_MODULE_0__.string().regex(/^[0-9a-f]{40}$/),names=zod__WEBPACK_IMPORTED_MODULE_0__.array(zod__WEBPACK_IMPORTED_MODULE_0__.
string()),scopeSchema=zod__WEBPACK_IMPORTED_MODULE_0__.object({base:commit,head:commit,toolsetArgs:zod__WEBPACK_IMPORTED_MODULE_0__.record(zod__WEBPACK_IMPORTED_MODULE_0__.string(),zod__WEBPACK_IMPORTED_MODULE_0__.string()),refArg:zod__WEBPACK_IMPORTED_MODULE_0__.string(),tasks:names,tools:names.nullable(),uncovered:names,unoffered:names.optional(),problems:names,uncommitted:zod__WEBPACK_IMPORTED_MODULE_0__.boolean().optional()}),taskReplay=zod__WEBPACK_IMPORTED_MODULE_0__.object({task:zod__WEBPACK_IMPORTED_MODULE_0__.
string(),source:zod__WEBPACK_IMPORTED_MODULE_0__.string(),fault:zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),calls:zod__WEBPACK_IMPORTED_MODULE_0__.number(),compared:zod__WEBPACK_IMPORTED_MODULE_0__.number(),costUsd:zod__WEBPACK_IMPORTED_MODULE_0__.number(),differences:zod__WEBPACK_IMPORTED_MODULE_0__.array(zod__WEBPACK_IMPORTED_MODULE_0__.object({call:zod__WEBPACK_IMPORTED_MODULE_0__.number(),tool:zod__WEBPACK_IMPORTED_MODULE_0__.string(),arguments:zod__WEBPACK_IMPORTED_MODULE_0__.string(),
kind:zod__WEBPACK_IMPORTED_MODULE_0__.enum(["error","empty","mended","differs","withdrawn"]),excuse:zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),isRegression:zod__WEBPACK_IMPORTED_MODULE_0__.boolean(),diff:names})),skipped:zod__WEBPACK_IMPORTED_MODULE_0__.array(zod__WEBPACK_IMPORTED_MODULE_0__.object({call:zod__WEBPACK_IMPORTED_MODULE_0__.number(),tool:zod__WEBPACK_IMPORTED_MODULE_0__.string(),reason:zod__WEBPACK_IMPORTED_MODULE_0__.string()}))}),gateSchema=zod__WEBPACK_IMPORTED_MODULE_0__.
object({scope:scopeSchema,margin:zod__WEBPACK_IMPORTED_MODULE_0__.number().nullable(),firstWave:zod__WEBPACK_IMPORTED_MODULE_0__.number().int().nullable(),request:zod__WEBPACK_IMPORTED_MODULE_0__.string(),replays:zod__WEBPACK_IMPORTED_MODULE_0__.array(taskReplay)}),FIGURES=["configuration","success","infra","retries","ungraded","medianAgentTime","medianDuration","medianCalls","cost"],column=zod__WEBPACK_IMPORTED_MODULE_0__.union([zod__WEBPACK_IMPORTED_MODULE_0__.object({title:zod__WEBPACK_IMPORTED_MODULE_0__.
string(),reward:zod__WEBPACK_IMPORTED_MODULE_0__.string(),mishap:zod__WEBPACK_IMPORTED_MODULE_0__.boolean().optional()}),zod__WEBPACK_IMPORTED_MODULE_0__.object({title:zod__WEBPACK_IMPORTED_MODULE_0__.string(),figure:zod__WEBPACK_IMPORTED_MODULE_0__.enum(FIGURES)}),zod__WEBPACK_IMPORTED_MODULE_0__.object({checks:zod__WEBPACK_IMPORTED_MODULE_0__.literal(!0)})]),check=zod__WEBPACK_IMPORTED_MODULE_0__.object({title:zod__WEBPACK_IMPORTED_MODULE_0__.string(),reward:zod__WEBPACK_IMPORTED_MODULE_0__.string()}),
scoringSchema=zod__WEBPACK_IMPORTED_MODULE_0__.object({primaryScore:zod__WEBPACK_IMPORTED_MODULE_0__.string(),selfReported:zod__WEBPACK_IMPORTED_MODULE_0__.boolean(),chosen:zod__WEBPACK_IMPORTED_MODULE_0__.string().optional(),answer:zod__WEBPACK_IMPORTED_MODULE_0__.object({note:zod__WEBPACK_IMPORTED_MODULE_0__.string(),field:zod__WEBPACK_IMPORTED_MODULE_0__.string()}).optional(),columns:zod__WEBPACK_IMPORTED_MODULE_0__.array(column),checks:zod__WEBPACK_IMPORTED_MODULE_0__.array(check)}),DEFAULT_SCORING={
primaryScore:"reward",selfReported:!1,columns:[{title:"Configuration",figure:"configuration"},{title:"Success",figure:"success"},{title:"Infra",figure:"infra"},{title:"Retries",figure:"retries"},{title:"Ungraded",figure:"ungraded"},{checks:!0},{title:"Median agent time",figure:"medianAgentTime"},{title:"Median calls",figure:"medianCalls"},{title:"Cost",figure:"cost"}],checks:[]},PLAN={format:"kernel-benchmarks/plan",version:2},ENVIRONMENT_NAMES=["kernel","docker","local"],BROWSER_NAMES=["kernel",
"chromium"],table=zod__WEBPACK_IMPORTED_MODULE_0__.record(zod__WEBPACK_IMPORTED_MODULE_0__.string(),zod__WEBPACK_IMPORTED_MODULE_0__.unknown()),arm=zod__WEBPACK_IMPORTED_MODULE_0__.object({name:zod__WEBPACK_IMPORTED_MODULE_0__.string(),agent:zod__WEBPACK_IMPORTED_MODULE_0__.string(),model:zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),agentVersion:zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),agentKwargs:table,agentEnv:zod__WEBPACK_IMPORTED_MODULE_0__.array(zod__WEBPACK_IMPORTED_MODULE_0__.
string()),baseUrl:zod__WEBPACK_IMPORTED_MODULE_0__.string().optional(),apiKeyEnv:zod__WEBPACK_IMPORTED_MODULE_0__.string().optional(),instruction:zod__WEBPACK_IMPORTED_MODULE_0__.string().optional(),disableWebSearch:zod__WEBPACK_IMPORTED_MODULE_0__.boolean(),toolset:zod__WEBPACK_IMPORTED_MODULE_0__.string(),toolsetArgs:table,refs:zod__WEBPACK_IMPORTED_MODULE_0__.array(zod__WEBPACK_IMPORTED_MODULE_0__.object({arg:zod__WEBPACK_IMPORTED_MODULE_0__.string(),repository:zod__WEBPACK_IMPORTED_MODULE_0__.
string(),ref:zod__WEBPACK_IMPORTED_MODULE_0__.string(),commit:zod__WEBPACK_IMPORTED_MODULE_0__.string()})),browser:table,video:zod__WEBPACK_IMPORTED_MODULE_0__.literal(!0).optional(),configurator:zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),configuratorArgs:table,configHash:zod__WEBPACK_IMPORTED_MODULE_0__.string()}),task=zod__WEBPACK_IMPORTED_MODULE_0__.object({id:zod__WEBPACK_IMPORTED_MODULE_0__.string(),site:zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),timeLimitSeconds:zod__WEBPACK_IMPORTED_MODULE_0__.
number(),estimatedSeconds:zod__WEBPACK_IMPORTED_MODULE_0__.number()}),taskSettings=zod__WEBPACK_IMPORTED_MODULE_0__.object({browser:table,steering:zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),provenance:table,instructionHash:zod__WEBPACK_IMPORTED_MODULE_0__.string().optional()}),block=zod__WEBPACK_IMPORTED_MODULE_0__.object({task:zod__WEBPACK_IMPORTED_MODULE_0__.string(),attempt:zod__WEBPACK_IMPORTED_MODULE_0__.number().int(),arms:zod__WEBPACK_IMPORTED_MODULE_0__.array(zod__WEBPACK_IMPORTED_MODULE_0__.
string()).optional()}),shard=zod__WEBPACK_IMPORTED_MODULE_0__.object({index:zod__WEBPACK_IMPORTED_MODULE_0__.number().int(),estimatedSeconds:zod__WEBPACK_IMPORTED_MODULE_0__.number(),maxCostUsd:zod__WEBPACK_IMPORTED_MODULE_0__.number().nullable(),blocks:zod__WEBPACK_IMPORTED_MODULE_0__.array(block)}),wave=zod__WEBPACK_IMPORTED_MODULE_0__.object({number:zod__WEBPACK_IMPORTED_MODULE_0__.number().int(),createdAt:zod__WEBPACK_IMPORTED_MODULE_0__.string(),slots:zod__WEBPACK_IMPORTED_MODULE_0__.number().
int(),maxParallel:zod__WEBPACK_IMPORTED_MODULE_0__.number().int(),shards:zod__WEBPACK_IMPORTED_MODULE_0__.array(shard)}),limits=zod__WEBPACK_IMPORTED_MODULE_0__.object({concurrency:zod__WEBPACK_IMPORTED_MODULE_0__.number().int(),maxBrowsers:zod__WEBPACK_IMPORTED_MODULE_0__.number().int(),deadlineMinutes:zod__WEBPACK_IMPORTED_MODULE_0__.number().nullable(),maxCostUsd:zod__WEBPACK_IMPORTED_MODULE_0__.number().nullable(),retries:zod__WEBPACK_IMPORTED_MODULE_0__.number().int(),createsPerMinute:zod__WEBPACK_IMPORTED_MODULE_0__.
number()}),images=zod__WEBPACK_IMPORTED_MODULE_0__.object({base:zod__WEBPACK_IMPORTED_MODULE_0__.string(),registry:zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable()}),fingerprint=zod__WEBPACK_IMPORTED_MODULE_0__.object({tasks:zod__WEBPACK_IMPORTED_MODULE_0__.record(zod__WEBPACK_IMPORTED_MODULE_0__.string(),zod__WEBPACK_IMPORTED_MODULE_0__.record(zod__WEBPACK_IMPORTED_MODULE_0__.string(),zod__WEBPACK_IMPORTED_MODULE_0__.record(zod__WEBPACK_IMPORTED_MODULE_0__.string(),zod__WEBPACK_IMPORTED_MODULE_0__.
string()))),pieces:zod__WEBPACK_IMPORTED_MODULE_0__.array(zod__WEBPACK_IMPORTED_MODULE_0__.string()),programs:zod__WEBPACK_IMPORTED_MODULE_0__.string()}),chosen=zod__WEBPACK_IMPORTED_MODULE_0__.object({failedIn:zod__WEBPACK_IMPORTED_MODULE_0__.string().nullable(),sampleOf:zod__WEBPACK_IMPORTED_MODULE_0__.number().int().nullable()}),spec=zod__WEBPACK_IMPORTED_MODULE_0__.object({runId:zod__WEBPACK_IMPORTED_MODULE_0__.string(),id:zod__WEBPACK_IMPORTED_MODULE_0__.string(),createdAt:zod__WEBPACK_IMPORTED_MODULE_0__.
string(),date:zod__WEBPACK_IMPORTED_MODULE_0__.string(),benchmark:zod__WEBPACK_IMPORTED_MODULE_0__.object({name:zod__WEBPACK_IMPORTED_MODULE_0__.string(),description:zod__WEBPACK_IMPORTED_MODULE_0__.string(),suite:zod__WEBPACK_IMPORTED_MODULE_0__.string(),suiteArgs:table}),environment:zod__WEBPACK_IMPORTED_MODULE_0__.enum(ENVIRONMENT_NAMES),browser:zod__WEBPACK_IMPORTED_MODULE_0__.enum(BROWSER_NAMES),images,scoring:scoringSchema,redaction:zod__WEBPACK_IMPORTED_MODULE_0__.enum(["default","strict"]),
screenshots:zod__WEBPACK_IMPORTED_MODULE_0__.enum(["off","private","shared"]).default("off"),secretNames:zod__WEBPACK_IMPORTED_MODULE_0__.array(zod__WEBPACK_IMPORTED_MODULE_0__.string()),arms:zod__WEBPACK_IMPORTED_MODULE_0__.array(arm),comparisons:zod__WEBPACK_IMPORTED_MODULE_0__.array(zod__WEBPACK_IMPORTED_MODULE_0__.object({baseline:zod__WEBPACK_IMPORTED_MODULE_0__.string(),treatment:zod__WEBPACK_IMPORTED_MODULE_0__.string()})),tasks:zod__WEBPACK_IMPORTED_MODULE_0__.array(task),chosen,skipped:zod__WEBPACK_IMPORTED_MODULE_0__.
array(zod__WEBPACK_IMPORTED_MODULE_0__.object({id:zod__WEBPACK_IMPORTED_MODULE_0__.string(),reason:zod__WEBPACK_IMPORTED_MODULE_0__.string()})),settings:zod__WEBPACK_IMPORTED_MODULE_0__.record(zod__WEBPACK_IMPORTED_MODULE_0__.string(),zod__WEBPACK_IMPORTED_MODULE_0__.record(zod__WEBPACK_IMPORTED_MODULE_0__.string(),taskSettings)),fingerprint:fingerprint.nullable()}),planSchema=zod__WEBPACK_IMPORTED_MODULE_0__.object({format:zod__WEBPACK_IMPORTED_MODULE_0__.literal(PLAN.format),version:zod__WEBPACK_IMPORTED_MODULE_0__.
literal(PLAN.version),...spec.shape,limits,waves:zod__WEBPACK_IMPORTED_MODULE_0__.array(wave).min(1),gate:gateSchema.optional()})}),88523:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A:()=>suggestKey,Z:()=>suggest});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21916),LISTED=12;function suggest(name,valid){if(valid.length===0)return"There is none to choose from.";const holding=name.length>2?
valid.filter(other=>other.includes(name)):[],nearest=(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.kp)(name,holding.length>0?holding:valid),all=valid.length>1&&valid.length<=LISTED?` Valid: ${valid.join(", ")}.`:"";return`Did you mean "${nearest}"?${all}`}var SLIP=2;function suggestKey(key,valid){const name=key.toLowerCase(),isLike=other=>other.includes(name)||(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(name,other)<=Math.max(SLIP,name.length/4);return valid.length===0||valid.some(
isLike)?suggest(name,valid):`Valid: ${valid.join(", ")}.`}}),54402:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{E1:()=>parseList,di:()=>parseRunOptions,hH:()=>MAX_SHARDS,rD:()=>wholeNumber,yG:()=>parseBoolean,yL:()=>oneOf});var _chunk_AIZT72JS_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68910),_chunk_SKV5E4S6_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(88523),_chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
12411),MAX_SHARDS=256;function parseRunOptions(read,label=name=>`--${name}`){function flag(name,parse){const text=read(name)?.trim();return text?parse(text,label(name)):void 0}const tasks=flag("tasks",parseList);return{arms:flag("arms",parseList),tasks:tasks?.length===1&&tasks[0]?.toLowerCase()==="all"?void 0:tasks,sample:flag("sample",wholeNumber(1,1e6)),failed:flag("failed",text=>text),attempts:flag("attempts",wholeNumber(1,1e4)),vary:flag("vary",distinctPairs),toolsetRef:flag("toolset-ref",word),
suiteArgs:flag("suite-arg",pairs),toolsetArgs:flag("toolset-arg",pairs),env:flag("env",oneOf([..._chunk_AIZT72JS_js__WEBPACK_IMPORTED_MODULE_0__.br])),browser:flag("browser",oneOf([..._chunk_AIZT72JS_js__WEBPACK_IMPORTED_MODULE_0__.Ud])),baseImage:flag("base-image",word),screenshots:flag("screenshots",parseBoolean),score:flag("score",text=>text),concurrency:flag("concurrency",wholeNumber(1,1e3)),maxBrowsers:flag("max-browsers",wholeNumber(1,1e5)),deadlineMinutes:flag("deadline",amount),maxCostUsd:flag(
"max-cost",(text,source)=>amount(text.replace(/^\$/,""),source)),shards:flag("shards",wholeNumber(1,MAX_SHARDS)),durations:flag("durations",text=>text),retries:flag("retries",wholeNumber(0,10)),createsPerMinute:flag("creates-per-minute",amount),registry:flag("registry",word),allowLocalAgents:flag("allow-local-agents",parseBoolean)}}function parseList(text,source){const names=[...new Set(text.split(/[\s,]+/).filter(Boolean))];if(names.length===0)throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_2__.
dz(`${source}: names nothing. Write it as a,b.`);return names}function parseBoolean(text,source){return oneOf(["true","false"])(text,source)==="true"}function oneOf(valid){return(text,source)=>{const choice=valid.find(name=>name===text.toLowerCase());if(choice)return choice;throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_2__.dz(`${source}: cannot be "${text}". ${(0,_chunk_SKV5E4S6_js__WEBPACK_IMPORTED_MODULE_1__.Z)(text,valid)}`)}}function wholeNumber(least,most){return(text,source)=>{const value=Number(
text);if(/^\d+$/.test(text)&&value>=least&&value<=most)return value;throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_2__.dz(`${source}: must be a whole number from ${least} to ${most}, not "${text}".`)}}function amount(text,source){if(/^(\d+\.?\d*|\.\d+)$/.test(text)&&Number(text)>0)return Number(text);throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_2__.dz(`${source}: must be a number above 0, such as 12.5, not "${text}".`)}function word(text,source){if(/^[^\s-]\S*$/.test(text))return text;
throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_2__.dz(`${source}: cannot hold spaces or start with a dash, as "${text}" does.`)}function pairs(text,source){const lines=text.split(`
`).filter(line=>line.trim());return Object.fromEntries(lines.map(line=>{const[,key,value=""]=/^\s*([A-Za-z][\w.-]*)\s*=(.*)$/s.exec(line)??[];if(key)return[key,value.trim()];throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_2__.dz(`${source}: write KEY=VALUE, not "${line.trim()}".`)}))}function distinctPairs(text,source){const keys=text.split(`
`).flatMap(line=>Object.keys(pairs(line,source))),twice=keys.find((key,index)=>keys.indexOf(key)!==index);if(twice)throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_2__.dz(`${source}: names ${twice} twice. Write it once, as ${twice}=A,B.`);return pairs(text,source)}}),30351:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{initProject:()=>initProject});var _chunk_UPIWGJCG_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
54402),_chunk_AIZT72JS_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(68910),_chunk_SKV5E4S6_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(88523),_chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(12411),node_fs__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(73024),node_path__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(76760),LIVE_TASKS=`# A practice shop made for automated visitors. Replace it with a site that matters to you.
# To start your own site in every trial: serve = { folder = "site" }, with start_url = "/".
start_url = "https://books.toscrape.com/"
${tasksOf(["The Road to Little Dribbling","23.21"],"A Light in the Attic","/a-light-in-the-attic_")}`,SERVED_TASKS=`# Every trial gets a fresh copy of the practice shop in site/.
# For a live site, remove serve and give its address: start_url = "https://...".
serve = { folder = "site" }
start_url = "/"
${tasksOf(["Slow Trains North","12.40"],"The Salt Garden","title=The.+Salt")}`;function tasksOf(cheapest,book,url){return`time_limit_seconds = 300

[[tasks]]
id = "cheapest-travel-book"
# Write goals in a user's words, and name no tool. Dates may be relative: {{today+28}}.
goal = "Find the cheapest book in the Travel category. Give me its full title and its price."

# The task succeeds when all of these hold. The agent never sees them.
[tasks.expect]
# Each is in the answer, as whole words or numbers. There is also answer_matches, for a pattern.
answer = [${cheapest.map(text=>`"${text}"`).join(", ")}]

[[tasks]]
id = "copies-in-stock"
goal = "Open the page of the book ${book}, and stay on it. How many are in stock?"

[tasks.expect]
answer = ["22"]
# These look at the tab last used. So does page_script, for JavaScript that must be true.
url_matches = '${url}'
page = ["In stock"]
`}var SITE=`<!doctype html>
<meta charset="utf-8" />
<title>Practice shop</title>
<nav>
  <a href="?">All books</a>
  <a href="?category=Travel">Travel</a>
  <a href="?category=Poetry">Poetry</a>
</nav>
<main></main>
<script>
  const books = [
    { title: "Islands by Ferry", category: "Travel", price: "18.90", stock: 4 },
    { title: "The Salt Garden", category: "Poetry", price: "9.50", stock: 22 },
    { title: "Slow Trains North", category: "Travel", price: "12.40", stock: 7 },
    { title: "A Year of Harbours", category: "Travel", price: "24.00", stock: 13 },
    { title: "Winter Sonnets", category: "Poetry", price: "11.25", stock: 9 },
  ];
  const asked = new URLSearchParams(location.search);
  const opened = books.find(({ title }) => title === asked.get("title"));
  const listed = books.filter(({ category }) => (asked.get("category") ?? category) === category);
  const link = ({ title }) => \`<a href="?\${new URLSearchParams({ title })}">\${title}</a>\`;
  document.querySelector("main").innerHTML = opened
    ? \`<h1>\${opened.title}</h1><p>$\${opened.price}</p><p>In stock: \${opened.stock}</p>\`
    : listed.map((book) => \`<p>\${link(book)} $\${book.price}</p>\`).join("");
<\/script>
`,BENCHMARK="my-benchmark",OWN_ARM_FILE="arms/my-server.toml",TASK_FILE="tasks/my-tasks.toml",AGENTS={"claude-code":{model:"claude-haiku-5-5",version:"2.1.301",key:"ANTHROPIC_API_KEY"},codex:{model:"gpt-6-luna",version:"0.163.0",key:"OPENAI_API_KEY"}};function secretsOf({agent,env}){return[...env==="kernel"?["KERNEL_API_KEY"]:[],AGENTS[agent].key]}var PLAYWRIGHT_MCP="@playwright/mcp@0.0.83",schemaLine=kind=>`#:schema https://raw.githubusercontent.com/kernel/benchmarks/v1/schemas/${kind}.json`,agentLines=({
agent})=>`agent = "${agent}"
model = "${AGENTS[agent].model}"
agent_version = "${AGENTS[agent].version}"
disable_web_search = true`,benchmark=({env})=>`${schemaLine("benchmark")}
description = "Our MCP server against Playwright MCP"
suite = "toml-tasks"
# The first arm is the baseline.
arms = ["playwright-baseline", "my-server"]
attempts = 3
${env==="kernel"?"":`env = "${env}"
`}
[suite_args]
# A file, or a folder of them.
path = "${TASK_FILE}"
`,baseline=choices=>`${schemaLine("arm")}
${agentLines(choices)}
# The same toolset as your server's arm, so that both get the same prompt.
toolset = "mcp"

[toolset_args]
package = "${PLAYWRIGHT_MCP}"
command = "playwright-mcp"
args = ["--no-webmcp"]
env = { PLAYWRIGHT_MCP_CDP_ENDPOINT = "\${CDP_URL}" }
`,own=choices=>`${schemaLine("arm")}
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
`;function workflow(choices){const unconfined=choices.env==="local"?", allow-local-agents: true":"",secrets=secretsOf(choices).map(name=>`      ${name}: \${{ secrets.${name} }}
`);return`name: Benchmark
on: workflow_dispatch
permissions: { contents: read }
jobs:
  benchmark:
    uses: kernel/benchmarks/.github/workflows/_run.yml@v1
    with: { benchmark: ${BENCHMARK}${unconfined} }
    secrets:
${secrets.join("")}`}function templates(choices){const isLive=choices.env==="kernel";return{[`benchmarks/${BENCHMARK}.toml`]:benchmark(choices),"arms/playwright-baseline.toml":baseline(choices),[OWN_ARM_FILE]:own(choices),[TASK_FILE]:`${schemaLine("tasks")}
${isLive?LIVE_TASKS:SERVED_TASKS}`,...!isLive&&{"tasks/site/index.html":SITE},".github/workflows/benchmark.yml":workflow(choices)}}var IGNORED=["jobs","runs"],UNCONFINED=`
     Nothing isolates the local environment: the agent can run any command as you.`;function nextSteps(choices){const secrets=secretsOf(choices),[flag,warning]=choices.env==="local"?[" --allow-local-agents",UNCONFINED]:["",""],keys=secrets.length>1?"both keys as repository secrets":"the key as a repository secret";return`Next:
  1. Put your MCP server in ${OWN_ARM_FILE}, and your tasks in ${TASK_FILE}.
  2. See what would run, for free:  bench plan ${BENCHMARK}
  3. ${choices.env==="docker"?"Start Docker and set":"Set"} ${secrets.join(" and ")}, then:
       bench doctor ${BENCHMARK}${flag}
       bench run ${BENCHMARK}${flag}${warning}
  4. To run it on GitHub, add ${keys} and start the Benchmark workflow.`}function initProject(dir,flags={}){const{agent="claude-code",env="kernel"}=flags,choices={agent:(0,_chunk_UPIWGJCG_js__WEBPACK_IMPORTED_MODULE_0__.yL)(Object.keys(AGENTS))(agent.trim(),"--agent"),env:(0,_chunk_UPIWGJCG_js__WEBPACK_IMPORTED_MODULE_0__.yL)([..._chunk_AIZT72JS_js__WEBPACK_IMPORTED_MODULE_1__.br])(env.trim(),"--env")};try{const lines=Object.entries(templates(choices)).map(([path,text])=>writeNew(dir,path,text)),
unheeded=(flags.agent||flags.env)&&differing(dir,choices);return[[...lines,ignoreOutput(dir)].join(`
`),unheeded,nextSteps(choices)].filter(Boolean).join(`

`)}catch(error){throw new _chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_3__.dz(`Cannot set up ${dir}: ${(0,_chunk_R2WAEHCK_js__WEBPACK_IMPORTED_MODULE_3__.bD)(error)}. Clear the way, and run \`bench init\` again.`,{cause:error})}}function differing(dir,choices){const kept=Object.entries(templates(choices)).filter(([path,text])=>(0,node_fs__WEBPACK_IMPORTED_MODULE_4__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(dir,path),"utf8")!==text).map(([path])=>path);if(kept.length!==0)return`\
These are not what --agent ${choices.agent} --env ${choices.env} writes: ${kept.join(", ")}. To get that, delete them and run this again.`}function writeNew(dir,name,text){const path=(0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(dir,name);return(0,node_fs__WEBPACK_IMPORTED_MODULE_4__.lstatSync)(path,{throwIfNoEntry:!1})?`Kept     ${name} (already there)`:((0,node_fs__WEBPACK_IMPORTED_MODULE_4__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.dirname)(path),{recursive:!0}),(0,node_fs__WEBPACK_IMPORTED_MODULE_4__.
writeFileSync)(path,text,{flag:"wx"}),`Wrote    ${name}`)}function ignoreOutput(dir){const path=(0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(dir,".gitignore"),text=(0,node_fs__WEBPACK_IMPORTED_MODULE_4__.existsSync)(path)?(0,node_fs__WEBPACK_IMPORTED_MODULE_4__.readFileSync)(path,"utf8"):"",listed=text.split(`
`).map(line=>line.trim().replace(/^\/|\/$/g,"")),missing=IGNORED.filter(name=>!listed.includes(name)).map(name=>`/${name}/`);if(missing.length===0)return"Kept     .gitignore (already lists jobs/ and runs/)";const newline=text.includes(`\r
`)?`\r
`:`
`,start=text===""||text.endsWith(`
`)?"":newline;return(0,node_fs__WEBPACK_IMPORTED_MODULE_4__.appendFileSync)(path,start+missing.join(newline)+newline),`Added to .gitignore: ${missing.join(" ")}`}})};
