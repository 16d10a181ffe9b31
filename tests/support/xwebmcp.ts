/** A small shop on loopback, and repositories laid out like xwebmcp that hold tools of our own. */
import { serve } from "./http.js";
import { commitFiles, scratch } from "./scratch.js";

export const SHOP = "shop.test";

/** A page whose `#price` is $24. */
export function serveShop() {
  return serve(() => ({
    headers: { "content-type": "text/html" },
    body: `<!doctype html><title>Shop</title><h1>Kettle</h1><p id="price">$24</p><p id="cart">0</p>`,
  }));
}

export interface ToolSpec {
  name: string;
  namespace?: string;
  /** The source of its function. */
  execute?: string;
  kind?: "page" | "cdp";
  readOnly?: boolean;
  status?: string;
  pattern?: string;
  outputSchema?: object;
}

export const SHOP_TOOLS: ToolSpec[] = [
  {
    name: "get_price",
    execute: `async () => ({ price: document.querySelector("#price").textContent })`,
  },
  {
    name: "add_to_cart",
    kind: "cdp",
    readOnly: false,
    execute: `async () => ({ items: await js('++document.querySelector("#cart").textContent') })`,
  },
  { name: "buy_now", readOnly: false },
  { name: "get_reviews", status: "broken" },
];

function withDefaults(spec: ToolSpec) {
  const defaults = { namespace: SHOP, kind: "page", readOnly: true, status: "draft" };
  return { ...defaults, execute: "async () => ({})", pattern: "http://*/*", ...spec };
}

export function toolFile(spec: ToolSpec) {
  const {
    name,
    kind,
    readOnly,
    pattern,
    execute,
    outputSchema = { type: "object" },
  } = withDefaults(spec);
  return `[{
  kind: "${kind}",
  match: { url_patterns: ["${pattern}"] },
  tool: {
    name: "${name}",
    description: "The ${name} tool.",
    inputSchema: { type: "object" },
    outputSchema: ${JSON.stringify(outputSchema)},
    annotations: { readOnlyHint: ${readOnly} },
  },
  execute: ${execute},
}];
`;
}

/** registry.json and a file per tool, by path. */
export function toolFiles(specs: ToolSpec[]): Record<string, string> {
  const tools = specs.map(withDefaults).map(({ namespace, name, kind, pattern, status }) => ({
    domain: namespace,
    namespace,
    tool: name,
    file: `domains/${namespace}/${name}.js`,
    kind,
    url_patterns: [pattern],
    status,
    last_verified: null,
    notes: "",
  }));
  return {
    "registry.json": JSON.stringify({ spec_version: 1, tools }, null, 2),
    ...Object.fromEntries(tools.map(({ file }, index) => [file, toolFile(specs[index]!)])),
  };
}

/** Returns its folder. Add to it with `commitFiles`. */
export function xwebmcpRepository(specs = SHOP_TOOLS) {
  const dir = scratch();
  commitFiles(dir, { "README.md": "# Tools\n", ...toolFiles(specs) });
  return dir;
}

/**
 * The start of a scripted agent's script. `cell(code, args?)` runs code in the browser's REPL and
 * gives Kernel's result with its output as `text`; `useTool(name)` gives a WebMCP tool's result,
 * or null when the page lists no such tool.
 */
export const REPL_HELPERS = `
const cell = async (code, args) => {
  const session_id = process.env.KERNEL_SESSION_ID;
  const result = JSON.parse((await call("kernel", "browser_repl", { session_id, code, ...args })).text);
  return { ...result, text: result.content.map((item) => item.text).join("") };
};
const useTool = async (name, args) => {
  const find = "(await webmcp.listTools()).find((entry) => entry.tool.name === '" + name + "')";
  const code = "var found = " + find + "; repl.write(JSON.stringify(found ? await webmcp.invokeTool(found.tool_ref) : null))";
  return JSON.parse((await cell(code, args)).text);
};
`;
