import { readFileSync } from "node:fs";
import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { connectOver, connectTo, type StdioServer } from "../mcp.js";

/** Ours are all stdio servers. A Harbor task may name one of its own by an address. */
type Entry = Omit<StdioServer, "name"> | { type: "http" | "sse"; url: string };

const TRANSPORTS = { http: StreamableHTTPClientTransport, sse: SSEClientTransport };

/** Connects to each server in a file of `mcpServers`, and keeps their order. */
export async function connectAll(file: string): Promise<Map<string, Client>> {
  const config = JSON.parse(readFileSync(file, "utf8")) as { mcpServers: Record<string, Entry> };
  const clients = Object.entries(config.mcpServers).map(async ([name, entry]) => {
    const client = await ("url" in entry
      ? connectOver(new TRANSPORTS[entry.type](new URL(entry.url)), name)
      : connectTo({ ...entry, name }));
    return [name, client] as const;
  });
  return new Map(await Promise.all(clients));
}
