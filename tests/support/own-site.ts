/** A git repository with a site, its page tool and an agent, and edits to each. */
import { stringify } from "smol-toml";
import { commitFiles, scratch } from "./scratch.js";

const server = (first = "") => ({
  "site/server.cjs": `${first}
require("node:http").createServer((request, response) => {
  response.setHeader("content-type", "text/html");
  response.end(require("node:fs").readFileSync("index.html"));
}).listen(process.env.PORT, "127.0.0.1");`,
});

const page = (result: string) => ({
  "site/index.html": `<h1>Kettle</h1><p>Price: $24</p><script>
(document.modelContext ?? navigator.modelContext)?.registerTool({
  name: "get_price",
  description: "The kettle's price.",
  inputSchema: { type: "object", properties: {} },
  execute: async () => ({ content: [{ type: "text", text: ${result} }] }),
});
</script>`,
});

/** It tries the page's tool if it has a server, and then reads the page for itself. */
const agent = ({ waitMs = 0, answer = "price" }) => ({
  "agent/agent.mjs": `import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
const { BENCH_MCP_CONFIG, CDP_URL } = process.env;
const { mcpServers } = JSON.parse(readFileSync(BENCH_MCP_CONFIG, "utf8"));
for (const [name, { command, args, env }] of Object.entries(mcpServers)) {
  if (name === "bench") continue;
  const child = spawn(command, args, { env: { ...process.env, ...env }, stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const send = (message) => child.stdin.write(JSON.stringify({ jsonrpc: "2.0", ...message }) + "\\n");
  const ask = async (id, method, params) => {
    send({ id, method, params });
    while (JSON.parse((await lines.next()).value).id !== id);
  };
  const clientInfo = { name: "agent", version: "1" };
  await ask("a", "initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
  send({ method: "notifications/initialized" });
  await ask("b", "tools/list", {});
  await ask("c", "tools/call", { name: "webmcp_get_price", arguments: {} });
  child.stdin.end();
}
const tabs = await (await fetch(\`http://\${new URL(CDP_URL).host}/json/list\`)).json();
const html = await (await fetch(tabs.find(({ url }) => url.startsWith("http")).url)).text();
const [price] = /\\$\\d+/.exec(html);
await new Promise((done) => setTimeout(done, ${waitMs}));
console.log(${answer});`,
});

/** Each also takes away base's wait, so that a busy machine cannot make head look slower. */
export const EDITS = {
  harmless: { ...server("// Serves the shop."), ...page('"It costs 24 dollars."'), ...agent({}) },
  brokenSite: server('throw new Error("The catalogue has moved");'),
  brokenTool: { ...page("String({ price: 24 })"), ...agent({}) },
  worseAgent: agent({ answer: '"It is free."' }),
};

/** Benchmark `shop`. The arm `plain` has no toolset, and `tools` is offered the page's. */
export function siteRepository() {
  const dir = scratch();
  commitFiles(dir, {
    ...server(),
    ...page('"Price: $24"'),
    ...agent({ waitMs: 3000 }),
    "benchmarks/shop.toml": stringify({ suite: "toml-tasks", env: "local", arms: ["plain"] }),
    "arms/plain.toml": stringify({
      agent: "command",
      agent_kwargs: { folder: "agent", command: "node", args: ["agent.mjs"] },
    }),
    "arms/tools.toml": stringify({
      extends: "plain",
      toolset: "playwright-mcp",
      browser: { webmcp: true },
    }),
    "tasks/shop.toml": stringify({
      serve: { folder: "../site", command: "node server.cjs" },
      tasks: [{ id: "kettle", goal: "Find the kettle's price.", expect: { answer: ["24"] } }],
    }),
  });
  return dir;
}
