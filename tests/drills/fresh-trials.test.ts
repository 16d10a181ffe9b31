import { expect, it } from "vitest";
import { bench } from "../support/cli.js";
import { runIn } from "../support/project.js";
import { scratch } from "../support/scratch.js";

/** Counts its own calls in memory, and in a file in each folder that a program might write to. */
const COUNT = `
const { appendFileSync, readFileSync } = require("node:fs");
let calls = 0;
const inFile = (file) => (appendFileSync(file, "x"), readFileSync(file).length);
const count = (who) => ({
  [who + " memory"]: ++calls,
  [who + " folder"]: inFile(who + ".count"),
  [who + " home"]: inFile(require("node:os").homedir() + "/" + who + ".count"),
  [who + " tmp"]: inFile(require("node:os").tmpdir() + "/" + who + ".count"),
});`;

/** The page adds what the browser has kept, and sends it back. */
const SITE = `${COUNT}
let seen;
const page = (own) => \`<script>
  document.cookie = "c" + Math.random() + "=1; max-age=999";
  localStorage[Math.random()] = 1;
  const all = { ...\${JSON.stringify(own)}, jar: document.cookie.split(";").length, storage: localStorage.length };
  fetch("/seen?" + encodeURIComponent(JSON.stringify(all)));
</script>\`;
require("node:http").createServer(({ url }, response) => {
  if (url.startsWith("/seen?")) seen = decodeURIComponent(url.slice(6));
  response.setHeader("content-type", "text/html");
  response.end(url === "/" ? page(count("site")) : seen);
}).listen(process.env.PORT);`;

const SERVER = `${COUNT}
const { port } = new URL(process.argv[2]);
const get = (url) => fetch(url).then((reply) => reply.json());
async function counts() {
  const [tab] = (await get("http://127.0.0.1:" + port + "/json")).filter(({ type }) => type === "page");
  const site = await get(tab.url + "last").catch(() => null);
  return site ? { ...site, ...count("server") } : counts();
}
require("node:readline").createInterface({ input: process.stdin }).on("line", async (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: () => ({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "own", version: "0" } }),
    "tools/list": () => ({ tools: [{ name: "count", inputSchema: { type: "object" } }] }),
    "tools/call": async () => ({ content: [{ type: "text", text: JSON.stringify(await counts()) }] }),
  }[method];
  if (result) console.log(JSON.stringify({ jsonrpc: "2.0", id, result: await result() }));
});`;

it("passes nothing from one trial to the next, by the server, the site or the browser", async () => {
  const cwd = scratch({
    "server/server.cjs": SERVER,
    "tasks/site/site.cjs": SITE,
    "tasks/count.toml": `serve = { folder = "site", command = "node site.cjs" }
      tasks = [{ id = "count", goal = "Count.", expect = { answer = "done" } }]`,
    "arms/own.toml": `agent = "scripted"\ntoolset = "mcp"
      agent_kwargs.script = 'await call("browser", "count")'
      toolset_args = { folder = "server", command = "node", args = ["server.cjs", "\${CDP_URL}"] }`,
    "benchmarks/fresh.toml": `suite = "toml-tasks"\narms = ["own"]\nenv = "local"`,
  });
  const { stderr } = await bench(["run", "fresh", "--attempts=2", "--concurrency=1"], { cwd });
  const run = runIn(cwd);
  const counts = run.trials.map(({ record }) => {
    const call = run.record(record.id).detail.calls.find(({ tool }) => tool === "count");
    return JSON.parse(call?.result ?? "{}");
  });
  const places = ["site", "server"].flatMap((who) =>
    ["memory", "folder", "home", "tmp"].map((place) => `${who} ${place}`),
  );
  const once = Object.fromEntries([...places, "jar", "storage"].map((place) => [place, 1]));
  expect(counts, stderr).toEqual([once, once]);
});
