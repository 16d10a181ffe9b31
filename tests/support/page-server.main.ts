/** An MCP server that drives the trial's browser over CDP. Its repository has page.cjs beside it. */
import { once } from "node:events";
import { createRequire } from "node:module";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { WebSocket } from "ws";
import { z } from "zod";

/** The fields of the three replies that are read. */
interface Result {
  targetInfos: { type: string; targetId: string }[];
  sessionId: string;
  result: { value?: string };
}

const socket = new WebSocket(process.env.CDP_URL!);
const opened = once(socket, "open");
const waiting = new Map<number, (result: Result) => void>();
socket.on("message", (data: Buffer) => {
  const { id, result } = JSON.parse(data.toString());
  waiting.get(id)?.(result);
});

async function send(method: string, params = {}, sessionId?: string): Promise<Result> {
  await opened;
  const id = waiting.size + 1;
  socket.send(JSON.stringify({ id, method, params, sessionId }));
  return new Promise((resolve) => waiting.set(id, resolve));
}

async function evaluate(expression: string): Promise<string> {
  const { targetInfos } = await send("Target.getTargets");
  const { targetId } = targetInfos.find(({ type }) => type === "page")!;
  const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
  return (await send("Runtime.evaluate", { expression }, sessionId))?.result.value ?? "";
}

async function visit(path: string): Promise<string> {
  await evaluate(`location.href = ${JSON.stringify(path)}`);
  const loaded = `location.pathname === ${JSON.stringify(path)} && document.readyState === "complete"`;
  for (;;) {
    const text = await evaluate(`${loaded} ? document.body.innerText : ""`);
    if (text) return text;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

const openProduct = createRequire(__filename)("./page.cjs");
const reply = (text: string) => ({ content: [{ type: "text" as const, text }] });
const server = new McpServer({ name: "pages", version: "1" });
server.registerTool("open_product", { inputSchema: { name: z.string() } }, async ({ name }) =>
  reply(await openProduct(name, visit)),
);
server.registerTool("visit", { inputSchema: { path: z.string() } }, async ({ path }) =>
  reply(await visit(path)),
);
process.stdin.on("end", () => process.exit());
void server.connect(new StdioServerTransport());
