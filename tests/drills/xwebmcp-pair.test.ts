import { afterAll, beforeAll, expect, test } from "vitest";
import { bench } from "../support/cli.js";
import { kernelMcpRepository, type Fault } from "../support/kernel-mcp-server.js";
import { serveKernelRepl } from "../support/kernel-repl/index.js";
import { recordsIn, shopCatalog } from "../support/toolset-catalog.js";
import { REPL_HELPERS, serveShop, SHOP, xwebmcpRepository } from "../support/xwebmcp.js";

let kernel: Awaited<ReturnType<typeof serveKernelRepl>>;
let shop: Awaited<ReturnType<typeof serveShop>>;
beforeAll(async () => {
  [kernel, shop] = await Promise.all([serveKernelRepl(), serveShop()]);
});
afterAll(() => Promise.all([kernel.close(), shop.close()]));

/** Both arms run it: use a tool where there is one, else read the page. */
const SCRIPT = `${REPL_HELPERS}
const list = async () => (await cell("repl.write((await webmcp.listTools()).map((t) => t.tool.name).join())")).text;
const price = async () => (await useTool("get_price"))?.output.price
  ?? (await cell("repl.write(await js(() => document.querySelector('#price').textContent))")).text;
const seen = { before: await list(), prices: [await price()] };
await cell("", { reset: true });
seen.after = await list();
seen.prices.push(await price());
seen.cart = (await useTool("add_to_cart", { reset: true }))?.output.items ?? null;
return seen;`;

test("only the treatment arm sees and calls the site's tools, also after a REPL reset", async () => {
  const server = { repository: kernelMcpRepository(), toolsets: ["repl"] };
  const tools = { ...server, xwebmcp_repository: xwebmcpRepository() };
  const cwd = shopCatalog(
    {
      control: { toolset: "kernel-mcp-local", args: server, script: SCRIPT },
      treatment: { toolset: "xwebmcp", args: tools, script: SCRIPT },
    },
    { url: shop.url, task: { actions: ["add_to_cart"] } },
  );
  const { exitCode, stderr } = await bench(["run", "shop"], { cwd, env: kernel.env });
  expect(exitCode, stderr).toBe(0);

  const { control, treatment } = recordsIn(cwd);
  const prices = ["$24", "$24"];
  expect(control).toMatchObject({
    score: 1,
    rewards: { kernel_mcp_valid: 1 },
    pageTools: null,
    returned: { before: "", after: "", prices, cart: null },
  });
  const offered = "get_price,add_to_cart";
  expect(treatment).toMatchObject({
    score: 1,
    rewards: { kernel_mcp_valid: 1, webmcp_invoked: 1 },
    returned: { before: offered, after: offered, prices, cart: 1 },
  });
  expect(treatment).toMatchObject({
    pageTools: { reregistrations: 2, unobserved: null },
    calls: { byTool: { [`${SHOP}/get_price`]: { via: "page", calls: 2, failed: 0 } } },
  });
  expect(treatment!.detail.calls.filter(({ via }) => via === "page")).toMatchObject(
    ["get_price", "get_price", "add_to_cart"].map((tool) => ({ server: SHOP, tool, ok: true })),
  );
  expect(JSON.stringify([control, treatment])).not.toContain(kernel.env.KERNEL_API_KEY);
});

test("a server that fails to start, or has the wrong tools, is an infra error before the agent runs", async () => {
  const arm = (fault: Fault) => ({
    toolset: "kernel-mcp-local",
    args: { repository: kernelMcpRepository(fault), toolsets: ["repl"] },
  });
  const cwd = shopCatalog(
    {
      crashing: arm("crashes"),
      lacking: arm("lacks browser_repl"),
      old: arm("ignores the allow list"),
    },
    { url: shop.url },
  );
  const { exitCode } = await bench(["run", "shop", "--retries", "0"], { cwd, env: kernel.env });
  const infra = (text: string) => ({
    status: "infra",
    agentStartedAt: null,
    error: { message: expect.stringContaining(text) },
  });
  expect(recordsIn(cwd)).toMatchObject({
    crashing: infra("stopped while starting"),
    lacking: infra("lacks browser_repl"),
    old: infra("offers manage_browsers"),
  });
  expect(exitCode).toBe(3);
});
