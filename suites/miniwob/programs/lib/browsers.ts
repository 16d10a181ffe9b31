/** One way for the scripted agent to see and act, over either of two MCP servers. */
import type { Tools } from "../../../../src/programs/lib/scripted.js";

/** A line of an accessibility snapshot. Plain text has no role. */
export interface Item {
  role: string;
  name: string;
  /** How the server's tools name it. */
  id: string;
}

export interface Browser {
  look(): Promise<Item[]>;
  click(item: Item): Promise<unknown>;
  type(item: Item, text: string): Promise<unknown>;
  choose(item: Item, option: string): Promise<unknown>;
}

type Call = (tool: string, args?: Record<string, unknown>) => Promise<string>;

/** Knows a server by its tools, whatever the arm calls it. */
export async function findBrowser(tools: Tools): Promise<Browser> {
  for (const server of tools.servers) {
    const call: Call = async (tool, args) => {
      const { text, isError } = await tools.call(server, tool, args);
      if (isError) throw new Error(`${tool} failed: ${text}`);
      return text;
    };
    const names = await tools.listTools(server);
    if (names.includes("browser_snapshot")) return playwright(call);
    if (names.includes("take_snapshot")) return chromeDevtools(call);
  }
  throw new Error("The scripted agent needs Playwright MCP or chrome-devtools-mcp.");
}

function playwright(call: Call): Browser {
  return {
    look: async () => parsePlaywright(await call("browser_snapshot")),
    click: ({ id }) => call("browser_click", { target: id }),
    type: ({ id }, text) => call("browser_type", { target: id, text }),
    choose: ({ id }, option) => call("browser_select_option", { target: id, values: [option] }),
  };
}

async function chromeDevtools(call: Call): Promise<Browser> {
  const pageId = Number(/^(\d+): .*\[selected\]/m.exec(await call("list_pages"))?.[1]);
  const fill = ({ id }: Item, value: string): Promise<string> =>
    call("fill", { pageId, uid: id, value });
  return {
    look: async () => parseChromeDevtools(await call("take_snapshot", { pageId })),
    click: ({ id }) => call("click", { pageId, uid: id }),
    type: fill,
    choose: fill,
  };
}

/** Lines such as `- button "Ok" [ref=e7]` and `- generic [ref=e3]: Some text`, quoted as in YAML. */
function parsePlaywright(snapshot: string): Item[] {
  const unquote = (text: string): string => (/^".*"$/.test(text) ? String(JSON.parse(text)) : text);
  const lines = snapshot.matchAll(/^ *- '?(\w+)(?: (".*?"))?((?: \[.*?\])*)'?(?:: (.*)|:)?$/gm);
  return [...lines].flatMap(([, role = "", name = "", marks = "", text]) => {
    const id = /\[ref=(\w+)\]/.exec(marks)?.[1] ?? "";
    if (role === "cell") return { role: "", name: unquote(name), id };
    if (!["generic", "text", "paragraph"].includes(role)) return { role, name: unquote(name), id };
    return text ? { role: "", name: unquote(text), id } : [];
  });
}

/** Lines such as `uid=1_4 button "Ok"` and `uid=1_1 "Some text"`, with nothing escaped. */
function parseChromeDevtools(snapshot: string): Item[] {
  const lines = snapshot.matchAll(/^ *uid=(\S+) (?:"(.*)"$|(\w+)(?: "(.*?)")?)/gm);
  return [...lines].map(([, id = "", text, role = "", name = ""]) => ({
    role,
    name: text ?? name,
    id,
  }));
}
