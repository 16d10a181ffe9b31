/** A repository whose MCP server has a planted fault, and proposers that read the digest. */
import { stringify } from "smol-toml";
import { commitFiles, REPO, scratch } from "./scratch.js";

const PRICES = { kettle: 24, lamp: 57, chair: 83, rug: 46, clock: 31, vase: 19, stool: 62 };
const SPLITS = ["train", "train", "validation", "validation", "test", "test", "test"];

/** Strings have no `toLowercase`, so every call fails. */
const SERVER = `const load = (name) => require(${JSON.stringify(`${REPO}/node_modules/`)} + name);
const sdk = (name) => load("@modelcontextprotocol/sdk/dist/cjs/server/" + name);
const server = new (sdk("mcp.js").McpServer)({ name: "shop", version: "1" });
const reply = (price) => ({ content: [{ type: "text", text: price + " dollars" }] });
server.registerTool("get_price", { inputSchema: { name: load("zod").string() } }, ({ name }) => {
  return reply(require("./prices.json")[name.toLowercase()]);
});
server.connect(new (sdk("stdio.js").StdioServerTransport)());
`;

const AGENT = `const { text } = await call("shop", "get_price", { name: task });
await call("bench", "finalize", { outcome: "success", answer: text, evidence: text, reasoning: "Asked." });`;

/** It acts as its arguments say, one for each candidate, and notes what it could see. */
const PROPOSER = `const fs = require("node:fs");
const digest = fs.readFileSync(process.env.BENCH_DIGEST, "utf8");
const files = fs.readdirSync(".", { recursive: true });
fs.appendFileSync(process.env.SEEN, JSON.stringify({ digest, files }) + "\\n");
const edit = (from, to) =>
  fs.writeFileSync("server/server.cjs", fs.readFileSync("server/server.cjs", "utf8").replace(from, to));
({
  fix() {
    const [, wrong] = /\\.(\\w+) is not a function/.exec(digest);
    const methods = Object.getOwnPropertyNames(String.prototype);
    edit(wrong, methods.find((name) => name.toLowerCase() === wrong.toLowerCase()));
  },
  memorize() {
    const found = digest.matchAll(/^### (\\w+)[^]*?wanted "(\\d+)"/gm);
    const known = JSON.stringify(Object.fromEntries([...found].map(([, task, answer]) => [task, answer])));
    edit("  return reply(", \`  const known = \${known};\\n  if (known[name]) return reply(known[name]);\\n$&\`);
  },
  mangle: () => edit("=> {", "=> {{"),
  misspell: () => fs.appendFileSync("arms/shop.toml", "[broken"),
  idle() {},
  crash() {
    throw new Error("No model today, with " + process.env.PROPOSER_API_KEY);
  },
})[process.argv[1 + Number(process.env.BENCH_CANDIDATE)]]();
`;

export const shopTasks = (edit = (task: Record<string, unknown>) => task) =>
  stringify({
    serve: { folder: "../site" },
    tasks: Object.entries(PRICES).map(([id, price], index) =>
      edit({
        id,
        split: SPLITS[index],
        goal: `Find the price of the ${id}.`,
        expect: { answer: [String(price)] },
      }),
    ),
  });

/** Benchmark and arm are both `shop`, and a trial costs $0.50. */
export function tunedShop(files: Record<string, string> = {}) {
  const dir = scratch();
  commitFiles(dir, {
    ".gitignore": "runs\n",
    "site/index.html": "<h1>Shop</h1>",
    "server/server.cjs": SERVER,
    "server/prices.json": JSON.stringify(PRICES),
    "propose.cjs": PROPOSER,
    "tasks/shop.toml": shopTasks(),
    "benchmarks/shop.toml": stringify({
      suite: "toml-tasks",
      env: "local",
      arms: ["shop"],
      screenshots: false,
    }),
    "arms/shop.toml": stringify({
      agent: "scripted",
      agent_kwargs: { script: AGENT, cost_usd: 0.5 },
      toolset: "mcp",
      toolset_args: {
        name: "shop",
        folder: "server",
        build: "node --check server.cjs",
        command: "node",
        args: ["server.cjs"],
      },
    }),
    ...files,
  });
  return dir;
}
