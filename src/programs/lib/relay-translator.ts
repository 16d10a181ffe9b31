/** Stands between an agent that speaks MCP with a handshake and a server that speaks only without. */
import type { CallToolRequest, JSONRPCMessage, JSONRPCRequest } from "@modelcontextprotocol/client";
import type { Progress, RequestOptions, Result, Transport } from "@modelcontextprotocol/client";
import { Client, INTERNAL_ERROR, ProtocolError } from "@modelcontextprotocol/client";
import * as z from "zod";
import { messageOf } from "../../util/errors.js";

export type Forward = (message: JSONRPCMessage) => void;

const VERSION = "2026-07-28";
/** The agent has its own limit. */
const NO_LIMIT_MS = 2 ** 31 - 1;

/** Answers the agent's `initialize`, and gives what takes its later messages. None, for another server. */
export async function translator(
  transport: Transport,
  { id, params }: JSONRPCRequest,
  toAgent: Forward,
): Promise<Forward | undefined> {
  const notify = (method: string, params?: Record<string, unknown>): void =>
    toAgent({ jsonrpc: "2.0", method, params });
  const onChanged = (): void => notify("notifications/tools/list_changed");
  const client = new Client(
    { name: "kernel-benchmarks", version: "1" },
    {
      versionNegotiation: { mode: { pin: VERSION } },
      listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged } },
    },
  );
  try {
    await client.connect(transport);
  } catch {
    // The server's refusal of the handshake says more.
    return undefined;
  }
  const result = {
    protocolVersion: params?.protocolVersion,
    capabilities: client.getServerCapabilities() ?? {},
    serverInfo: client.getServerVersion() ?? { name: "server", version: "unknown" },
    instructions: client.getInstructions(),
  };
  toAgent({ jsonrpc: "2.0", id, result });

  const running = new Map<unknown, AbortController>();
  return (message) => {
    if (!("method" in message)) return;
    if (!("id" in message)) return running.get(message.params?.requestId)?.abort();
    const { id } = message;
    const cancel = new AbortController();
    running.set(id, cancel);
    const progressToken = message.params?._meta?.progressToken;
    const onprogress = (progress: Progress): void =>
      notify("notifications/progress", { ...progress, progressToken });
    const options = { signal: cancel.signal, timeout: NO_LIMIT_MS };
    void ask(client, message, progressToken === undefined ? options : { ...options, onprogress })
      .then(
        (result) => toAgent({ jsonrpc: "2.0", id, result }),
        (error: unknown) => {
          const code = error instanceof ProtocolError ? error.code : INTERNAL_ERROR;
          toAgent({ jsonrpc: "2.0", id, error: { code, message: messageOf(error) } });
        },
      )
      .finally(() => running.delete(id));
  };
}

async function ask(
  client: Client,
  { method, params }: JSONRPCRequest,
  options: RequestOptions,
): Promise<Result> {
  // The new protocol has neither.
  if (method === "ping" || method === "logging/setLevel") return {};
  // The client learns from the list which of a call's arguments also go into headers.
  if (method === "tools/list") return client.listTools(params, options);
  if (method === "tools/call") return client.callTool(params as CallToolRequest["params"], options);
  return client.request({ method, params }, z.looseObject({}), options);
}
