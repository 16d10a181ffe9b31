/** A task file with `expect` and `serve`, on real Harbor and Chromium, through to the gate. */
import { existsSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { bench } from "../support/cli.js";
import { runIdIn, runIn } from "../support/project.js";
import { scratch } from "../support/scratch.js";

const DAEMONS = `${scratch()}/pids`;

/** Counts its visits, so that a site that is not fresh shows, and leaves a daemon behind. */
const SITE = `
const fs = require("fs");
const daemon = ["-c", "echo $$ >>" + fs.readFileSync("pids", "utf8") + "; exec sleep 600"];
require("child_process").spawn("sh", daemon, { detached: true, stdio: "ignore" });
require("http").createServer(({ url }, response) => {
  if (url === "/") fs.appendFileSync("visits", "x");
  const price = url === "/pan" ? "Iron Pan $999" : "Red Mug $" + 725 / 100;
  response.end(url === "/" ? "Home" : price + ", visit " + fs.readFileSync("visits").length);
}).listen(process.env.PORT);`;

/** An MCP server with one tool, which sends a DevTools command or opens a page. */
const SERVER = `
const socket = new WebSocket(process.env.CDP);
const open = new Promise((done) => (socket.onopen = done));
const waiting = [];
socket.onmessage = ({ data }) => waiting[JSON.parse(data).id]?.(JSON.parse(data).result);
const send = async (method, params, sessionId) => {
  await open;
  return new Promise((done) => socket.send(JSON.stringify({ id: waiting.push(done) - 1, method, params, sessionId })));
};
async function use({ path, close }) {
  const { targetId, url } = (await send("Target.getTargets")).targetInfos.find(({ type }) => type === "page");
  if (close) return void send(close, { targetId });
  const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
  const page = new URL(process.env.ALWAYS || path, url);
  await send("Page.navigate", { url: page.href }, sessionId);
  return (await fetch(page)).text();
}
require("readline").createInterface(process.stdin).on("close", process.exit).on("line", async (line) => {
  const { id, method, params } = JSON.parse(line);
  const result =
    method === "initialize" ? { ...params, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } }
    : method === "tools/call" ? { content: [{ type: "text", text: (await use(params.arguments)) ?? "" }] }
    : { tools: [{ name: "use", inputSchema: { type: "object" } }] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
});`;

const SCRIPT = `
const finalize = (evidence) => call("bench", "finalize", { evidence, reasoning: "Seen.", outcome: "success" });
if (task === "peeks") {
  const grep = ["-RlE", "Red Mug.,", process.env.BENCH_ROOT];
  return "Found [" + process.getBuiltinModule("child_process").spawnSync("grep", grep).stdout + "]";
}
const { text } = await call("browser", "use", { path: "/mug" });
if (task === "closes-tab") await call("browser", "use", { close: "Target.closeTarget" });
if (task === "loses-browser") await call("browser", "use", { close: "Browser.close" });
if (task === "only-says") return text;
await finalize(task === "lies" ? "Red Mug $17.25" : text);`;

const task = (id: string, more = "") => `
[[tasks]]
id = "${id}"
goal = "What does the mug cost?"
${more}
[tasks.expect]
answer = ["Red Mug", "7.25"]
url_matches = '/mug$'
page = ["visit 1"]
page_script = "location.pathname === '/mug'"
`;

function project(arms: string[], tasks: string) {
  const file = `serve = { command = "node site.js" }\n${tasks}`;
  const arm = (always: string) => `agent = "scripted"
toolset = "mcp"
[toolset_args]
folder = "server"
command = "node"
args = ["--experimental-websocket", "server.js"]
env = { CDP = "\${CDP_URL}", ALWAYS = "${always}" }
[agent_kwargs]
script = '''${SCRIPT}'''`;
  return scratch({
    "benchmarks/b.toml": `suite = "toml-tasks"\narms = ${JSON.stringify(arms)}\nenv = "local"\n`,
    "arms/base.toml": arm(""),
    "arms/head.toml": arm("/pan"),
    "server/server.js": SERVER,
    // As when a server is installed from the repository that holds the tasks.
    "server/tasks/shop.toml": file,
    "tasks/shop.toml": file,
    "tasks/site.js": SITE,
    "tasks/pids": DAEMONS,
  });
}

it("scores what happened, and blames the agent only for its own doing", async () => {
  const ids = ["only-says", "lies", "peeks", "closes-tab", "loses-browser"];
  const broken = task("no-site", 'serve = { command = "echo No database; exit 3" }');
  const cwd = project(["base"], ids.map((id) => task(id)).join("") + broken);
  const { stderr, stdout } = await bench(["run", "b", "--retries", "0"], { cwd });
  const records = Object.fromEntries(runIn(cwd).trials.map(({ record }) => [record.task, record]));
  expect(records, stderr).toMatchObject({
    "only-says": { score: 1, scoreName: "checked", rewards: { claimed: 0 } },
    lies: { score: 0, rewards: { claimed: 1, checked: 0 } },
    "closes-tab": { status: "ungraded", error: { message: expect.stringContaining("was closed") } },
    "loses-browser": { status: "infra", score: null },
    "no-site": { status: "infra", error: { kind: "setup" } },
  });
  const isAlive = (pid: string) =>
    existsSync(`/proc/${pid}`) && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("sleep");
  const daemons = readFileSync(DAEMONS, "utf8").trim().split("\n");
  expect(daemons.map(isAlive)).toEqual(ids.map(() => false));
  expect(records["no-site"].error.message).toContain("No database");
  expect(records.peeks.checks[0].saw).toBe('"Found []"');
  for (const output of [stderr, stdout])
    expect(output).toMatch(/wanted "7.25", saw "Red Mug \\?\$17.25"/);
});

it("fails the gate for a toolset that returns the wrong page", async () => {
  const cwd = project(["base", "head"], [..."abcdef"].map((id) => task(id)).join(""));
  const { exitCode, stderr } = await bench(["run", "b"], { cwd });
  expect(exitCode, stderr).toBe(0);
  for (const { arm, record } of runIn(cwd).trials) {
    expect(record.rewards).toMatchObject({ claimed: 1, checked: arm === "base" ? 1 : 0 });
  }
  const { arms } = JSON.parse(readFileSync(`${cwd}/jobs/run-${runIdIn(cwd)}.json`, "utf8"));
  const gate = await bench(["gate", "--base", arms[0].jobDir, "--head", arms[1].jobDir], { cwd });
  expect(gate.stdout).toMatch(/^Gate failed/);
  expect(gate.exitCode).toBe(1);
});
