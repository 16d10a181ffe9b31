/** MCP's stdio framing: one JSON-RPC message, or a batch of them, on each line. */
import { isTable } from "../../util/hash.js";

export interface Message {
  jsonrpc?: string;
  id?: string | number;
  method?: string;
  params?: { name?: string; arguments?: unknown; cursor?: string };
  result?: unknown;
  error?: unknown;
}

export type Listener = (chunk: Buffer) => void;

/** Splits on bytes, so that a character cut between two chunks stays whole. Lines keep their end. */
export function lines(handle: (line: Buffer) => void): Listener {
  let parts: Buffer[] = [];
  return (chunk) => {
    let start = 0;
    for (let end; (end = chunk.indexOf(0x0a, start)) !== -1; start = end + 1) {
      const line = Buffer.concat([...parts, chunk.subarray(start, end + 1)]);
      parts = [];
      handle(line);
    }
    if (start < chunk.length) parts.push(chunk.subarray(start));
  };
}

export function messagesIn(line: Buffer): Message[] {
  try {
    return [JSON.parse(line.toString()) as Message | Message[]].flat().filter(Boolean);
  } catch {
    return [];
  }
}

export function messages(handle: (message: Message) => void): Listener {
  return lines((line) => messagesIn(line).forEach(handle));
}

export function lineOf(message: Message): string {
  return `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;
}

/** Servers also send requests, whose ids are a series of their own, and log lines that quote an id. */
export function isReply({ jsonrpc, method, result, error }: Message): boolean {
  const isError = isTable(error) && typeof error.code === "number";
  return jsonrpc === "2.0" && method === undefined && (isTable(result) || isError);
}

/** The tools in a reply to `tools/list`. */
export function toolsIn({ result }: Message): ({ name: string } & Record<string, unknown>)[] {
  const tools: unknown[] = isTable(result) && Array.isArray(result.tools) ? result.tools : [];
  return tools.filter(isTable).map((tool) => ({ ...tool, name: String(tool.name) }));
}
