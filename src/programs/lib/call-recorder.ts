/** Turns the two byte streams of an MCP connection into call-log lines. It alters neither. */
import { randomUUID } from "node:crypto";
import type { CallLogLine } from "../../formats/logs.js";
import { isTable } from "../../util/hash.js";

interface Message {
  jsonrpc?: string;
  id?: string | number;
  method?: string;
  params?: { name?: string; arguments?: unknown };
  result?: unknown;
  error?: unknown;
}

type Listener = (chunk: Buffer) => void;

export function recordCalls(write: (line: CallLogLine) => void): {
  fromClient: Listener;
  fromServer: Listener;
} {
  /** By JSON-RPC id, which starts again when an agent restarts its server. Ours are unique. */
  const open = new Map<string, { id: string; start: number }>();
  return {
    fromClient: messages(({ id: rpcId, method, params }) => {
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
      const call = isReply(message) && open.get(String(message.id));
      if (!call) return;
      open.delete(String(message.id));
      const durationMs = Math.round((performance.now() - call.start) * 10) / 10;
      const [result, error] = [withoutMedia(message.result), message.error ?? undefined];
      write({ event: "result", id: call.id, result, error, durationMs });
    }),
  };
}

/** Servers also send requests, whose ids are a series of their own, and log lines that quote an id. */
function isReply({ jsonrpc, method, result, error }: Message): boolean {
  const isError = isTable(error) && typeof error.code === "number";
  return jsonrpc === "2.0" && method === undefined && (isTable(result) || isError);
}

/** Splits on bytes, so that a character cut between two chunks stays whole. */
function messages(handle: (message: Message) => void): Listener {
  let parts: Buffer[] = [];
  return (chunk) => {
    let start = 0;
    for (let end; (end = chunk.indexOf(0x0a, start)) !== -1; start = end + 1) {
      const line = Buffer.concat([...parts, chunk.subarray(start, end)]).toString();
      parts = [];
      for (const message of parse(line)) handle(message);
    }
    if (start < chunk.length) parts.push(chunk.subarray(start));
  };
}

function parse(line: string): Message[] {
  try {
    return [JSON.parse(line) as Message | Message[]].flat().filter(Boolean);
  } catch {
    return [];
  }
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
