/** A git repository with an MCP server, a checked task for it, and edits to one of its tools. */
import { buildSync } from "esbuild";
import { stringify } from "smol-toml";
import { commitFiles, REPO, scratch } from "./scratch.js";

const tool = (body: string) => ({
  "page.cjs": `module.exports = async (name, visit) => { ${body} };\n`,
});
const OPEN = "return visit(`/${name}.html`);";

export const EDITS = {
  harmless: tool(OPEN),
  throwing: tool('throw new Error("The catalogue has moved");'),
  wrongPage: tool('return visit("/toaster.html");'),
};

/** The agent tries the tool, and goes to the page itself when that fails. */
const script = `let page = await call("browser", "open_product", { name: "kettle" });
if (page.isError) page = await call("browser", "visit", { path: "/kettle.html" });
await call("bench", "finalize", { evidence: page.text, reasoning: "Read it.", outcome: "success" });`;

let server: string | undefined;

/** Benchmark `shop`, arm `pages`. Base waits, so that a busy machine cannot make head look slower. */
export function pageServerRepository(files: Record<string, string> = {}) {
  server ??= buildSync({
    entryPoints: [`${REPO}/tests/support/page-server.main.ts`],
    bundle: true,
    minify: true,
    platform: "node",
    write: false,
  }).outputFiles[0]!.text;
  const dir = scratch();
  commitFiles(dir, {
    "server.cjs": server,
    ...tool(`await new Promise((done) => setTimeout(done, 1500)); ${OPEN}`),
    "benchmarks/shop.toml": stringify({ suite: "toml-tasks", env: "local", arms: ["pages"] }),
    "arms/pages.toml": stringify({
      agent: "scripted",
      toolset: "mcp",
      agent_kwargs: { script },
      toolset_args: {
        repository: ".",
        command: "node",
        args: ["server.cjs"],
        env: { CDP_URL: "${CDP_URL}" },
      },
    }),
    "tasks/shop.toml": stringify({
      serve: { folder: "site" },
      start_url: "/",
      tasks: [{ id: "kettle", goal: "Find the kettle's price.", expect: { answer: ["24"] } }],
    }),
    "tasks/site/index.html": "<h1>Shop</h1>",
    "tasks/site/kettle.html": "<h1>Kettle</h1><p>Price: $24</p>",
    "tasks/site/toaster.html": "<h1>Toaster</h1><p>Price: $31</p>",
    ...files,
  });
  return dir;
}
