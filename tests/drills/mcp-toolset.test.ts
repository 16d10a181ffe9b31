import { expect, onTestFinished, test } from "vitest";
import { bench } from "../support/cli.js";
import { commitFiles, scratch } from "../support/scratch.js";
import { recordsIn, shopCatalog } from "../support/toolset-catalog.js";
import { serveShop } from "../support/xwebmcp.js";

/** A stdio server whose one tool tells what its process was given. */
const SERVER = `
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const given = { built: require("./built.json"), hasToken: process.env.SHOP_TOKEN === "dummy-shop-token" };
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "own", version: "0" } },
    "tools/list": { tools: [{ name: "tell", inputSchema: { type: "object" } }] },
    "tools/call": { content: [{ type: "text", text: JSON.stringify(given) }] },
  }[method];
  if (result) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
});`;

test("a server runs from a package, a git URL or a folder, and its use is checked", async () => {
  const shop = await serveShop();
  onTestFinished(shop.close);
  const repository = scratch();
  commitFiles(repository, { "server.cjs": SERVER });
  const own = {
    command: "node",
    args: ["server.cjs"],
    build: "echo true > built.json",
    required_tools: ["tell"],
  };
  const cwd = shopCatalog(
    {
      package: {
        toolset: "mcp",
        args: {
          package: "@playwright/mcp@0.0.86",
          command: "playwright-mcp",
          env: { PLAYWRIGHT_MCP_CDP_ENDPOINT: "${CDP_URL}" },
        },
        script: `return (await call("browser", "browser_snapshot", {})).text.includes("$24")`,
      },
      git: {
        toolset: "mcp",
        args: { ...own, repository: `file://${repository}`, name: "own", secrets: ["SHOP_TOKEN"] },
        script: `return JSON.parse((await call("own", "tell", {})).text)`,
      },
      folder: {
        toolset: "mcp",
        args: { ...own, folder: "server" },
        script: `return listTools("browser")`,
      },
    },
    { url: shop.url, files: { "server/server.cjs": SERVER } },
  );
  const { exitCode, stderr } = await bench(["run", "shop"], {
    cwd,
    env: { SHOP_TOKEN: "dummy-shop-token" },
  });
  expect(exitCode, stderr).toBe(0);
  expect(recordsIn(cwd)).toMatchObject({
    package: { returned: true, rewards: { mcp_used: 1 } },
    git: { returned: { built: true, hasToken: true }, rewards: { mcp_used: 1 } },
    folder: { returned: ["tell"], score: 1, rewards: { mcp_used: 0 } },
  });
});
