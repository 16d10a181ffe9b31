/** Turns the two byte streams of an MCP connection into call-log lines. It alters neither. */
import { randomUUID } from "node:crypto";
import type { CallLogLine, ToolDefinition } from "../../formats/logs.js";
import { isReply, type Listener, type Message, messages, toolsIn } from "./json-rpc.js";

/** `hidden` holds the names of the tools that were taken out of the lists that the agent gets. */
export function recordCalls(
  write: (line: CallLogLine) => void,
  hidden = new Set<string>(),
): {
  fromClient: Listener;
  fromServer: Listener;
} {
  /** By JSON-RPC id, which starts again when an agent restarts its server. Ours are unique. */
  const open = new Map<string, { id: string; start: number }>();
  /** The open requests for the list of tools, each with whether it asks for a later page. */
  const listings = new Map<string, boolean>();
  let tools: ToolDefinition[] = [];
  let written = "";

  function noteTools(reply: Message, isLaterPage: boolean): void {
    const page = toolsIn(reply).map(({ name, description, inputSchema }) => ({
      name,
      description: typeof description === "string" ? description : undefined,
      inputSchema,
    }));
    tools = isLaterPage ? [...tools, ...page] : page;
    if ((reply.result as { nextCursor?: string }).nextCursor) return;
    const list = { tools, hidden: [...hidden] };
    if (JSON.stringify(list) === written) return;
    written = JSON.stringify(list);
    write({ event: "tools", at: new Date().toISOString(), ...list });
  }

  return {
    fromClient: messages(({ id: rpcId, method, params }) => {
      if (method === "tools/list") listings.set(String(rpcId), Boolean(params?.cursor));
      if (method !== "tools/call" || rpcId === undefined) return;
      const id = randomUUID();
      open.set(String(rpcId), { id, start: performance.now() });
      const at = new Date().toISOString();
      write({
        event: "call",
        id,
        tool: params?.name ?? "",
        arguments: params?.arguments ?? {},
        at,
      });
    }),
    fromServer: messages((message) => {
      if (!isReply(message)) return;
      const isLaterPage = listings.get(String(message.id));
      listings.delete(String(message.id));
      if (isLaterPage !== undefined && message.result) noteTools(message, isLaterPage);
      const call = open.get(String(message.id));
      if (!call) return;
      open.delete(String(message.id));
      const durationMs = Math.round((performance.now() - call.start) * 10) / 10;
      const [result, error] = [withoutMedia(message.result), message.error ?? undefined];
      write({ event: "result", id: call.id, result, error, durationMs });
    }),
  };
}

/** Screenshots would make up most of the log, and cannot be redacted. */
function withoutMedia(result: unknown): unknown {
  const content = (result as { content?: unknown } | undefined)?.content;
  if (!Array.isArray(content)) return result;
  const kept = content.map((block: { data?: unknown } | null) =>
    typeof block?.data === "string"
      ? { ...block, data: `[${block.data.length} characters left out]` }
      : block,
  );
  return { ...(result as object), content: kept };
}
