/** The tools of all the task's MCP servers, as one list under names that any provider takes. */
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { CallToolResult, Tool } from "@modelcontextprotocol/sdk/types.js";
import { messageOf } from "../../../util/errors.js";
import { CALL_MS, listedTools } from "../mcp.js";

const NAME_LENGTH = 64;
const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

export interface Offered {
  server: string;
  tool: Tool;
}

export interface Outcome {
  ok: boolean;
  text: string;
  images: { data: string; mimeType: string }[];
}

export function failed(text: string): Outcome {
  return { ok: false, text, images: [] };
}

export class Toolbox {
  private readonly lists = new Map<string, Tool[]>();

  constructor(private readonly clients: Map<string, Client>) {}

  /** What the servers themselves say about using them. */
  get instructions(): string[] {
    return [...this.clients.values()].flatMap((client) => client.getInstructions() || []);
  }

  /** Asks anew each time, as not every server announces a change. */
  async list(): Promise<Map<string, Offered>> {
    const offered = new Map<string, Offered>();
    for (const [server, client] of this.clients) {
      // A server that has died keeps its list, so that a call tells the model what happened.
      const tools = await listedTools(client).catch(() => this.lists.get(server) ?? []);
      this.lists.set(server, tools);
      for (const tool of tools) offered.set(freeName(offered, server, tool.name), { server, tool });
    }
    return offered;
  }

  async call({ server, tool }: Offered, args: Record<string, unknown>): Promise<Outcome> {
    try {
      const request = { name: tool.name, arguments: args };
      const client = this.clients.get(server)!;
      const result = await client.callTool(request, undefined, { timeout: CALL_MS });
      return outcomeOf(result as CallToolResult);
    } catch (error) {
      return failed(messageOf(error));
    }
  }
}

/** The tool's own name where it can be, since prompts and descriptions speak of that. */
function freeName(taken: Map<string, unknown>, server: string, name: string): string {
  const fit = (text: string): string => text.replace(/[^\w-]/g, "_").slice(0, NAME_LENGTH);
  let free = fit(name);
  for (let count = 1; taken.has(free); count++) {
    free = fit(`${count > 1 ? count : ""}${server}__${name}`);
  }
  return free;
}

function outcomeOf({ content, structuredContent, isError }: CallToolResult): Outcome {
  const images: Outcome["images"] = [];
  const texts = content.map((block) => {
    if (block.type === "text") return block.text;
    if (block.type === "resource_link") return block.uri;
    if (block.type === "resource" && "text" in block.resource) return block.resource.text;
    if (block.type !== "image" || !IMAGE_TYPES.includes(block.mimeType)) {
      return `[${block.type} left out]`;
    }
    images.push(block);
    return "[The image follows.]";
  });
  if (structuredContent && !content.some(({ type }) => type === "text")) {
    texts.push(JSON.stringify(structuredContent));
  }
  return { ok: !isError, text: texts.join("\n") || "[No output.]", images };
}
